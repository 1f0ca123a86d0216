// `Index::neighbours`, with a workgroup for each row. Every sum is an integer, so the order of threads cannot matter.

struct Search {
    floor: u32,
    limit: u32,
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
// For each row of the tile: the number of its neighbours or `CROWDED`, then room for `limit` of them.
@group(0) @binding(5) var<storage, read_write> answers: array<u32>;

const CROWDED = 0xffffffffu;
const NO_ROW = 0xffffffffu;

// Threads that differ in x read neighbouring postings of one walk.
const LANES = 16u;
const WALKERS = 8u;
const THREADS = LANES * WALKERS;
// The table fits the 16 KiB that every device gives a workgroup.
const SLOTS = 15u * THREADS;
// Each thread may add one more row before it sees the count, and a search must still end at a free slot.
const MOST_MET = SLOTS - 2u * THREADS;

// A hash table of the rows that were met, and afterwards a list of the close ones.
var<workgroup> rows: array<atomic<u32>, SLOTS>;
var<workgroup> scores: array<atomic<u32>, SLOTS>;
var<workgroup> met_count: atomic<u32>;
var<workgroup> close_count: atomic<u32>;

@compute @workgroup_size(LANES, WALKERS)
fn main(
    @builtin(workgroup_id) group: vec3u,
    @builtin(local_invocation_id) position: vec3u,
    @builtin(local_invocation_index) thread: u32,
) {
    let owner = tile[group.x];
    clear(thread);
    workgroupBarrier();

    for (var step = row_starts[owner] + position.y; step < row_starts[owner + 1]; step += WALKERS) {
        let walk = walks[step];
        for (var place = walk.start + position.x; place < walk.end; place += LANES) {
            let posting = postings[place];
            add(posting.row, walk.weight * posting.weight);
        }
    }
    workgroupBarrier();

    // The list overwrites the table one stretch behind the reading.
    for (var stretch = 0u; stretch < SLOTS; stretch += THREADS) {
        let met = entry(stretch + thread);
        workgroupBarrier();
        if met.weight >= search.floor && met.row != owner {
            let place = atomicAdd(&close_count, 1u);
            atomicStore(&rows[place], met.row);
            atomicStore(&scores[place], met.weight);
        }
    }
    workgroupBarrier();

    answer(group.x * (search.limit + 1), thread);
}

fn clear(thread: u32) {
    for (var slot = thread; slot < SLOTS; slot += THREADS) {
        atomicStore(&rows[slot], NO_ROW);
        atomicStore(&scores[slot], 0u);
    }
    atomicStore(&met_count, 0u);
    atomicStore(&close_count, 0u);
}

fn add(row: u32, score: u32) {
    var slot = (((row * 2654435761u) >> 16u) * SLOTS) >> 16u;
    while atomicLoad(&met_count) <= MOST_MET {
        let claim = atomicCompareExchangeWeak(&rows[slot], NO_ROW, row);
        if claim.exchanged {
            atomicAdd(&met_count, 1u);
        }
        if claim.exchanged || claim.old_value == row {
            atomicAdd(&scores[slot], score);
            return;
        }
        // A weak exchange may fail on a free slot, which is then tried again.
        slot = (slot + u32(claim.old_value != NO_ROW)) % SLOTS;
    }
}

// A neighbour's place in the answer is the number of better ones.
fn answer(start: u32, thread: u32) {
    let count = atomicLoad(&close_count);
    for (var place = thread; place < count; place += THREADS) {
        let one = entry(place);
        var better = 0u;
        for (var rival = 0u; rival < count && better < search.limit; rival++) {
            let other = entry(rival);
            better += u32(other.weight > one.weight || (other.weight == one.weight && other.row < one.row));
        }
        if better < search.limit {
            answers[start + 1 + better] = one.row;
        }
    }
    if thread == 0 {
        answers[start] = select(min(count, search.limit), CROWDED, atomicLoad(&met_count) > MOST_MET);
    }
}

fn entry(slot: u32) -> Weighted {
    return Weighted(atomicLoad(&rows[slot]), atomicLoad(&scores[slot]));
}
