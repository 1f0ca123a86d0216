//! The real shader, on whatever adapter the machine has: with no graphics card, Mesa's lavapipe.

use std::thread;
use std::time::Duration;

use super::loaded::TILE_ROWS;
use super::*;
use crate::analysis::grouping::index::{Search, row};
use crate::analysis::grouping::scorer::{Scorer, race};

/// Rows whose few keys and weights make many ties, with one key that all of them have.
fn crowded(rows: u32, search: Search) -> (Index, Vec<Row>) {
    let keys = |owner: u32| {
        let scattered = move |key: u32| (owner + 1).wrapping_mul(key + 7).wrapping_mul(2_654_435_761) >> 16;
        (0..owner % 20).map(move |key| (key * 1000 + scattered(key) % (1 + key * 9), [1, 2, 9000][key as usize % 3]))
    };
    (Index::new((0..rows).map(keys), search), (0..rows).collect())
}

const SEARCH: Search = Search { reach: 40, floor: 2, limit: 12 };

#[test]
fn the_shader_finds_the_same_neighbours_as_the_cpu() {
    let gpu = Gpu::open(Adapters::Any).unwrap();
    let searches = [SEARCH, Search { reach: 1, floor: 1, limit: 64 }, Search { reach: 500, floor: 1, limit: 3 }];
    for (rows, search) in [(0, SEARCH), (1, SEARCH), (2500, SEARCH)].into_iter().chain(searches.map(|one| (300, one))) {
        let (index, rows) = crowded(rows, search);
        let expected = index.neighbours(&rows).into_iter().map(Some).collect();
        assert_eq!(gpu.load(&index).unwrap().answers(&rows), Some(expected));
    }
}

#[test]
fn the_cpu_searches_the_rows_that_meet_too_many_for_the_shader() {
    let gpu = Gpu::open(Adapters::Any).unwrap();
    let (index, rows) = crowded(4000, Search { reach: 1000, floor: 10_000, ..SEARCH });
    let rows: Vec<_> = rows.into_iter().step_by(33).collect();
    let loaded = gpu.load(&index).unwrap();
    let answers = loaded.answers(&rows).unwrap();
    assert!(answers.iter().any(Option::is_none) && answers.iter().flatten().any(|near| !near.is_empty()));
    assert_eq!(loaded.neighbours(&rows), Some(index.neighbours(&rows)));
}

#[test]
fn the_answers_of_several_tiles_come_in_order() {
    let (index, rows) = crowded(row(TILE_ROWS + 100), Search { reach: 1, floor: 1, limit: 2 });
    assert_eq!(Gpu::open(Adapters::Any).unwrap().neighbours(&index, &rows), Some(index.neighbours(&rows)));
}

#[test]
fn the_cpu_finishes_the_work_of_a_lost_device() {
    let (index, rows) = crowded(100, SEARCH);
    let gpu = Gpu::open(Adapters::Any).unwrap();
    let loaded = gpu.load(&index).unwrap();
    gpu.device.destroy();
    assert_eq!(loaded.neighbours(&rows), None);
    assert_eq!(Scorer::Gpu(gpu).neighbours(&index, &rows), index.neighbours(&rows));
}

#[test]
fn the_cpu_does_the_work_that_a_device_is_too_small_for() {
    let limits = |offered| wgpu::Limits { max_storage_buffer_binding_size: 1024, ..offered };
    let gpu = Gpu::open_within(Adapters::Any, limits).unwrap();
    let (index, rows) = crowded(100, SEARCH);
    assert_eq!(gpu.neighbours(&index, &rows), None);
    assert_eq!(Scorer::Gpu(gpu).neighbours(&index, &rows), index.neighbours(&rows));
}

#[test]
fn a_race_gives_the_same_neighbours_whoever_wins() {
    let (index, rows) = crowded(2200, Search { reach: 4, ..SEARCH });
    for adapters in [Adapters::Any, Adapters::Hardware] {
        assert_eq!(race(&index, &rows, Duration::ZERO, adapters), index.neighbours(&rows));
    }
}

#[test]
fn threads_take_turns_with_the_device() {
    let (index, rows) = crowded(100, SEARCH);
    let is_open = AtomicBool::new(false);
    let search = || {
        let gpu = Gpu::open(Adapters::Any).unwrap();
        assert!(!is_open.swap(true, Ordering::Relaxed));
        assert_eq!(gpu.neighbours(&index, &rows), Some(index.neighbours(&rows)));
        is_open.store(false, Ordering::Relaxed);
    };
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(search);
        }
    });
}

#[test]
fn a_device_opens_time_after_time() {
    assert!((0..40).all(|_| Gpu::open(Adapters::Any).is_ok()));
}
