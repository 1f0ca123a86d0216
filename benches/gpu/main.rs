//! Times pair scoring on a graphics card beside the CPU, on made-up news, and fails if their answers differ.
//!
//! The arguments are the numbers of articles. `docs/speed.md` has today's figures.

#![allow(clippy::unwrap_used, reason = "a failed step should end the benchmark")]

#[path = "../speed/news.rs"]
mod news;
#[path = "../speed/vocabulary.rs"]
mod vocabulary;

use std::env;
use std::time::Instant;

use newsloupe::analysis::grouping::gpu::{Adapters, Gpu};
use newsloupe::analysis::grouping::index::Index;
use newsloupe::analysis::grouping::{Document, Profile, copies, group, stories};
use newsloupe::model::{Device, Grouping};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use self::news::{Article, News};

const SIZES: [usize; 2] = [4000, 100_000];
const REPEATS: usize = 5;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let start = Instant::now();
    let Ok((name, opening)) = Gpu::open(Adapters::Hardware).map(|gpu| (gpu.name(), start.elapsed())) else {
        return println!("This machine has no graphics card, so no GPU time was measured.");
    };
    println!("{name} opened in {opening:.0?}. The CPU has {} threads.", rayon::current_num_threads());

    let sizes: Vec<_> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    for size in if sizes.is_empty() { SIZES.into() } else { sizes } {
        let profile =
            |Article { title, text }: &_| Profile::of(Document { title, text, published: None, source: None });
        let profiles: Vec<_> = News::new(size as u64).take(size).par_iter().map(profile).collect();
        let borrowed: Vec<_> = profiles.iter().collect();
        println!("\n| {size} articles | One CPU thread | All threads | GPU, with the upload |");
        println!("| --- | --- | --- | --- |");
        time_scoring("Pair scoring for stories", &stories::index(&borrowed), size);
        time_scoring("Shingle comparison for copies", &copies::index(&borrowed), size);
        time_grouping(&profiles);
    }
}

fn time_scoring(work: &str, index: &Index, size: usize) {
    let rows: Vec<_> = (0..).take(size).collect();
    let expected = index.neighbours(&rows);
    let one_thread = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let on_one_thread = milliseconds(&expected, || one_thread.install(|| index.neighbours(&rows)));
    let on_all_threads = milliseconds(&expected, || index.neighbours(&rows));
    // Opened just before its work, as `auto` opens it.
    let gpu = Gpu::open(Adapters::Hardware).unwrap();
    let on_gpu = milliseconds(&expected, || gpu.neighbours(index, &rows).unwrap());
    let times = [on_one_thread, on_all_threads, on_gpu];
    println!("| {work} | {} |", times.map(|time| format!("{time:.1} ms")).join(" | "));
}

fn time_grouping(profiles: &[Profile]) {
    let on = |device| group(profiles, Grouping::Stories, device).unwrap();
    let expected = on(Device::Cpu);
    let [cpu, gpu, auto] =
        [Device::Cpu, Device::Gpu, Device::Auto].map(|device| milliseconds(&expected, || on(device)));
    println!("\nAll of grouping, opening the device included: cpu {cpu:.0} ms, gpu {gpu:.0} ms, auto {auto:.0} ms.");
}

/// The median time of `work`, which must give the expected answer each time.
fn milliseconds<T: PartialEq>(expected: &T, work: impl Fn() -> T) -> f64 {
    let mut times = [(); REPEATS].map(|()| {
        let start = Instant::now();
        let answer = work();
        let time = start.elapsed();
        assert!(answer == *expected, "the answer differs from the CPU's");
        time
    });
    times.sort();
    times[REPEATS / 2].as_secs_f64() * 1e3
}
