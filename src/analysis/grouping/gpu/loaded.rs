//! An index in a GPU's memory, searched a tile of rows at a time.

use std::time::Duration;

use bytemuck::cast_slice;
use wgpu::{Buffer, BufferUsages};

use super::Gpu;
use crate::analysis::grouping::index::{Index, Row, row};

/// A dispatch must be short, or the system takes the GPU for hung and the screen freezes.
const MAX_TILE_ROWS: usize = 1024;
/// Each row of a tile needs a score for every row of the index. Every device allows a buffer of this size.
const MAX_SCORES: usize = (128 << 20) / size_of::<u32>();
/// Answers are read back once for this many tiles, as each reading stalls the GPU.
const TILES_PER_READING: usize = 32;
const PATIENCE: Duration = Duration::from_mins(1);

pub struct Loaded<'a> {
    gpu: &'a Gpu,
    bindings: wgpu::BindGroup,
    tile: Buffer,
    answers: Buffer,
    tile_rows: usize,
    /// The length of one row's answer.
    answer_words: usize,
}

impl<'a> Loaded<'a> {
    pub(super) fn new(gpu: &'a Gpu, index: &Index) -> Self {
        let (rows, most_met, search) = (index.rows(), index.most_met(), index.search);
        let tile_rows = (MAX_SCORES / rows.max(2 * most_met).max(1)).min(rows).clamp(1, MAX_TILE_ROWS);
        let answer_words = search.limit + 1;
        let filled = |usage, words: &[u32]| {
            let buffer = buffer(gpu, usage | BufferUsages::COPY_DST, words.len());
            gpu.queue.write_buffer(&buffer, 0, cast_slice(words));
            buffer
        };
        let tile = buffer(gpu, BufferUsages::STORAGE | BufferUsages::COPY_DST, tile_rows);
        let answers = buffer(gpu, BufferUsages::STORAGE | BufferUsages::COPY_SRC, tile_rows * answer_words);
        // In the order of the shader's bindings.
        let buffers = [
            &filled(BufferUsages::UNIFORM, &[search.floor, row(search.limit), row(rows), row(most_met)]),
            &filled(BufferUsages::STORAGE, &index.row_starts),
            &filled(BufferUsages::STORAGE, index.walks.as_flattened()),
            &filled(BufferUsages::STORAGE, index.postings.as_flattened()),
            &tile,
            &buffer(gpu, BufferUsages::STORAGE, tile_rows * rows),
            &buffer(gpu, BufferUsages::STORAGE, tile_rows * most_met * 2),
            &answers,
        ];
        let entry = |(binding, buffer)| wgpu::BindGroupEntry { binding, resource: Buffer::as_entire_binding(buffer) };
        let bindings = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &gpu.pipeline.get_bind_group_layout(0),
            entries: &(0..).zip(buffers).map(entry).collect::<Vec<_>>(),
        });
        Self { gpu, bindings, tile, answers, tile_rows, answer_words }
    }

    /// As [`Index::neighbours`], or `None` if the device fails.
    pub fn neighbours(&self, rows: &[Row]) -> Option<Vec<Vec<Row>>> {
        let mut neighbours = Vec::with_capacity(rows.len());
        for rows in rows.chunks(TILES_PER_READING * self.tile_rows) {
            let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
            let reading = buffer(self.gpu, usage, rows.len() * self.answer_words);
            for (number, tile) in rows.chunks(self.tile_rows).enumerate() {
                self.submit(tile, &reading, number * self.tile_rows);
            }
            for answer in self.read(&reading)?.chunks(self.answer_words).take(rows.len()) {
                neighbours.push(answer.get(1..=answer[0] as usize)?.to_vec());
            }
        }
        Some(neighbours)
    }

    /// Searches the rows of `tile`, and puts their answers in `reading` after those of `rows_before` rows.
    fn submit(&self, tile: &[Row], reading: &Buffer, rows_before: usize) {
        self.gpu.queue.write_buffer(&self.tile, 0, cast_slice(tile));
        let mut encoder = self.gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        {
            let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
            pass.set_pipeline(&self.gpu.pipeline);
            pass.set_bind_group(0, &self.bindings, &[]);
            pass.dispatch_workgroups(row(tile.len()), 1, 1);
        }
        let [offset, size] = [rows_before, tile.len()].map(|rows| bytes(rows * self.answer_words));
        encoder.copy_buffer_to_buffer(&self.answers, 0, reading, offset, size);
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn read(&self, reading: &Buffer) -> Option<Vec<u32>> {
        let (sender, receiver) = std::sync::mpsc::channel();
        reading.map_async(wgpu::MapMode::Read, .., move |outcome| sender.send(outcome.is_ok()).unwrap_or_default());
        self.gpu.device.poll(wgpu::PollType::Wait { submission_index: None, timeout: Some(PATIENCE) }).ok()?;
        if !(receiver.try_recv().ok()? && self.gpu.is_sound()) {
            return None;
        }
        Some(cast_slice(&reading.get_mapped_range(..).ok()?).to_vec())
    }
}

/// A buffer of zeros. One that is bound must hold at least one item, and the largest item has four words.
fn buffer(gpu: &Gpu, usage: BufferUsages, words: usize) -> Buffer {
    let size = bytes(words.max(4));
    gpu.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

fn bytes(words: usize) -> u64 {
    (words * size_of::<u32>()) as u64
}
