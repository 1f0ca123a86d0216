//! The real shader, on whatever adapter the machine has: with no graphics card, Mesa's lavapipe.

use std::time::Duration;

use super::*;
use crate::analysis::grouping::index::Search;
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
        assert_eq!(gpu.neighbours(&index, &rows), Some(index.neighbours(&rows)));
    }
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
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default())).unwrap();
    let limits = wgpu::Limits { max_storage_buffer_binding_size: 1024, ..adapter.limits() };
    let gpu = Gpu::on(&adapter, limits).unwrap();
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
