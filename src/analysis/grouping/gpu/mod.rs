//! Searches an index on a graphics card, through Vulkan, Metal or DirectX.

mod loaded;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use loaded::Loaded;
use pollster::block_on;

use super::index::{Index, Row};
use crate::message;
use crate::model::{Explain, Message};

/// Loaded once and used in turns: NVIDIA's driver stops loading after some 30 times, and can hang when several threads
/// open and close devices at once.
static DRIVERS: LazyLock<Mutex<wgpu::Instance>> =
    LazyLock::new(|| Mutex::new(wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle())));

/// A GPU was asked for, and none could be opened.
#[derive(Debug, thiserror::Error)]
#[error("no graphics adapter can run compute shaders")]
pub struct GpuError;

impl Explain for GpuError {
    fn explain(&self) -> Message {
        message!("grouping-no-gpu")
    }
}

/// Which adapters will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Adapters {
    Any,
    /// Not those that imitate a GPU on the CPU.
    Hardware,
}

/// An open device with the shader compiled.
pub struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: wgpu::ComputePipeline,
    has_failed: Arc<AtomicBool>,
    /// Last, so that it ends after the device has closed.
    _turn: MutexGuard<'static, wgpu::Instance>,
}

impl Gpu {
    /// Waits until no other is open.
    pub fn open(adapters: Adapters) -> Result<Self, GpuError> {
        Self::open_within(adapters, |offered| offered)
    }

    fn open_within(adapters: Adapters, limits: fn(wgpu::Limits) -> wgpu::Limits) -> Result<Self, GpuError> {
        let drivers = DRIVERS.lock().unwrap_or_else(PoisonError::into_inner);
        let power_preference = wgpu::PowerPreference::HighPerformance;
        let options = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
        let adapter = block_on(drivers.request_adapter(&options)).map_err(|_| GpuError)?;
        if adapters == Adapters::Hardware && adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            return Err(GpuError);
        }
        let descriptor = wgpu::DeviceDescriptor { required_limits: limits(adapter.limits()), ..Default::default() };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).map_err(|_| GpuError)?;

        // Without a handler, wgpu panics on an error such as running out of memory.
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_failed);
        device.on_uncaptured_error(Arc::new(move |_| flag.store(true, Ordering::Relaxed)));
        let flag = Arc::clone(&has_failed);
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));

        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: None,
            module: &device.create_shader_module(wgpu::include_wgsl!("neighbours.wgsl")),
            entry_point: None,
            // The shader clears its own table, with all its threads.
            compilation_options: wgpu::PipelineCompilationOptions {
                zero_initialize_workgroup_memory: false,
                ..Default::default()
            },
            cache: None,
        });
        Ok(Self { device, queue, pipeline, has_failed, _turn: drivers })
    }

    pub fn name(&self) -> String {
        self.device.adapter_info().name
    }

    /// As [`Index::neighbours`], or `None` if the device is too small or fails.
    pub fn neighbours(&self, index: &Index, rows: &[Row]) -> Option<Vec<Vec<Row>>> {
        self.load(index)?.neighbours(rows)
    }

    pub(super) fn load<'a>(&'a self, index: &'a Index) -> Option<Loaded<'a>> {
        let loaded = Loaded::new(self, index);
        self.is_sound().then_some(loaded)
    }

    fn is_sound(&self) -> bool {
        !self.has_failed.load(Ordering::Relaxed)
    }
}
