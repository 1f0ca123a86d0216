//! Chooses the processor that searches an index. The choice changes only the time taken.

use std::time::{Duration, Instant};

use super::gpu::{Adapters, Gpu, GpuError};
use super::index::{Index, Row};
use crate::model::Device;

/// This many rows are timed on each processor.
const TRIAL_ROWS: usize = 2048;
/// Opening a GPU and compiling its shader takes over half of this, so it would not pay for less work.
const MIN_WORK_FOR_GPU: Duration = Duration::from_secs(1);

pub(super) enum Scorer {
    Cpu,
    Gpu(Gpu),
    Fastest,
}

impl Scorer {
    pub(super) fn new(device: Device) -> Result<Self, GpuError> {
        Ok(match device {
            Device::Auto => Self::Fastest,
            Device::Cpu => Self::Cpu,
            Device::Gpu => Self::Gpu(Gpu::open(Adapters::Any)?),
        })
    }

    /// As [`Index::neighbours`]. The CPU does the work of a GPU that is too small or is lost.
    pub(super) fn neighbours(&self, index: &Index, rows: &[Row]) -> Vec<Vec<Row>> {
        match self {
            Self::Cpu => index.neighbours(rows),
            Self::Gpu(gpu) => gpu.neighbours(index, rows).unwrap_or_else(|| index.neighbours(rows)),
            Self::Fastest => race(index, rows, MIN_WORK_FOR_GPU, Adapters::Hardware),
        }
    }
}

/// Gives the GPU the work only if a trial on this very index shows it to be faster, and right.
pub(super) fn race(index: &Index, rows: &[Row], min_work: Duration, adapters: Adapters) -> Vec<Vec<Row>> {
    let (trial, rest) = rows.split_at(rows.len().min(TRIAL_ROWS));
    let (mut neighbours, cpu_time) = timed(|| index.neighbours(trial));
    let on_gpu = || {
        let gpu = Gpu::open(adapters).ok()?;
        let loaded = gpu.load(index)?;
        let (answer, gpu_time) = timed(|| loaded.neighbours(trial));
        (answer? == neighbours && gpu_time < cpu_time).then(|| loaded.neighbours(rest))?
    };
    let is_worth_a_trial = cpu_time.mul_f64(rest.len() as f64 / TRIAL_ROWS as f64) > min_work;
    let rest = is_worth_a_trial.then(on_gpu).flatten().unwrap_or_else(|| index.neighbours(rest));
    neighbours.extend(rest);
    neighbours
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}
