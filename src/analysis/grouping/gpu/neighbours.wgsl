// `Index::neighbours`, with a workgroup for each row. Every sum is an integer, so the order of threads cannot matter.

struct Search {
    floor: u32,
    limit: u32,
    // The lengths of one workgroup's parts of `scores` and `close`.
    rows: u32,
    most_met: u32,
}

struct Walk {
    start: u32,
    end: u32,
    weight: u32,
}

// A posting's weight, or a neighbour's score.
struct Weighted {
    row: u32,
    weight: u32,
}

@group(0) @binding(0) var<uniform> search: Search;
@group(0) @binding(1) var<storage> row_starts: array<u32>;
@group(0) @binding(2) var<storage> walks: array<Walk>;
@group(0) @binding(3) var<storage> postings: array<Weighted>;
@group(0) @binding(4) var<storage> tile: array<u32>;
// All 0 before and after a dispatch.
@group(0) @binding(5) var<storage, read_write> scores: array<atomic<u32>>;
@group(0) @binding(6) var<storage, read_write> close: array<Weighted>;
// For each row of the tile: the number of its neighbours, then room for `limit` of them.
@group(0) @binding(7) var<storage, read_write> answers: array<u32>;

// Threads that differ in x read neighbouring postings of one walk.
const LANES = 16u;
const WALKERS = 8u;

var<workgroup> close_count: atomic<u32>;

@compute @workgroup_size(LANES, WALKERS)
fn main(
    @builtin(workgroup_id) group: vec3u,
    @builtin(local_invocation_id) thread: vec3u,
    @builtin(local_invocation_index) thread_index: u32,
) {
    let owner = tile[group.x];
    let own_scores = group.x * search.rows;
    let own_close = group.x * search.most_met;
    let own_answer = group.x * (search.limit + 1);

    for (var step = row_starts[owner] + thread.y; step < row_starts[owner + 1]; step += WALKERS) {
        let walk = walks[step];
        for (var place = walk.start + thread.x; place < walk.end; place += LANES) {
            let posting = postings[place];
            atomicAdd(&scores[own_scores + posting.row], walk.weight * posting.weight);
        }
    }
    storageBarrier();

    // The same walk again. The first thread to reach a score takes it, and leaves 0 for the others.
    for (var step = row_starts[owner] + thread.y; step < row_starts[owner + 1]; step += WALKERS) {
        let walk = walks[step];
        for (var place = walk.start + thread.x; place < walk.end; place += LANES) {
            let other = postings[place].row;
            let score = atomicExchange(&scores[own_scores + other], 0u);
            if score >= search.floor && other != owner {
                close[own_close + atomicAdd(&close_count, 1u)] = Weighted(other, score);
            }
        }
    }
    storageBarrier();
    workgroupBarrier();

    // A neighbour's place in the answer is the number of better ones.
    let count = atomicLoad(&close_count);
    for (var place = thread_index; place < count; place += LANES * WALKERS) {
        let one = close[own_close + place];
        var better = 0u;
        for (var rival = 0u; rival < count && better < search.limit; rival++) {
            let other = close[own_close + rival];
            better += u32(other.weight > one.weight || (other.weight == one.weight && other.row < one.row));
        }
        if better < search.limit {
            answers[own_answer + 1 + better] = one.row;
        }
    }
    if thread_index == 0 {
        answers[own_answer] = min(count, search.limit);
    }
}
