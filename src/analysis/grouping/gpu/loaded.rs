//! An index in a GPU's memory, searched a tile of rows at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use bytemuck::cast_slice;
use rayon::prelude::*;
use wgpu::{Buffer, BufferUsages, SubmissionIndex};

use super::Gpu;
use crate::analysis::grouping::index::{Index, Row, row};

/// A dispatch must be short, or the system takes the GPU for hung and the screen freezes.
pub(super) const TILE_ROWS: usize = 8192;
const PATIENCE: Duration = Duration::from_mins(1);

pub struct Loaded<'a> {
    gpu: &'a Gpu,
    index: &'a Index,
    bindings: wgpu::BindGroup,
    tile: Buffer,
    answers: Buffer,
    /// The length of one row's answer.
    answer_words: usize,
}

/// A tile that the GPU is working on.
struct Pending {
    /// `None` if the device refused the work.
    submission: Option<SubmissionIndex>,
    reading: Buffer,
    rows: usize,
}

impl<'a> Loaded<'a> {
    pub(super) fn new(gpu: &'a Gpu, index: &'a Index) -> Self {
        let answer_words = index.search.limit + 1;
        let filled = |usage, words: &[u32]| {
            let buffer = buffer(gpu, usage | BufferUsages::COPY_DST, words.len());
            gpu.queue.write_buffer(&buffer, 0, cast_slice(words));
            buffer
        };
        let tile = buffer(gpu, BufferUsages::STORAGE | BufferUsages::COPY_DST, TILE_ROWS);
        let answers = buffer(gpu, BufferUsages::STORAGE | BufferUsages::COPY_SRC, TILE_ROWS * answer_words);
        // In the order of the shader's bindings.
        let buffers = [
            &filled(BufferUsages::UNIFORM, &[index.search.floor, row(index.search.limit)]),
            &filled(BufferUsages::STORAGE, &index.row_starts),
            &filled(BufferUsages::STORAGE, index.walks.as_flattened()),
            &filled(BufferUsages::STORAGE, index.postings.as_flattened()),
            &tile,
            &answers,
        ];
        let entry = |(binding, buffer)| wgpu::BindGroupEntry { binding, resource: Buffer::as_entire_binding(buffer) };
        let bindings = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &gpu.pipeline.get_bind_group_layout(0),
            entries: &(0..).zip(buffers).map(entry).collect::<Vec<_>>(),
        });
        Self { gpu, index, bindings, tile, answers, answer_words }
    }

    /// As [`Index::neighbours`], or `None` if the device fails. The CPU searches the few crowded rows.
    pub fn neighbours(&self, rows: &[Row]) -> Option<Vec<Vec<Row>>> {
        let answers = self.answers(rows)?;
        let crowded: Vec<_> =
            rows.iter().zip(&answers).filter(|(_, near)| near.is_none()).map(|(&row, _)| row).collect();
        let mut redone = self.index.neighbours(&crowded).into_iter();
        answers.into_iter().map(|near| near.or_else(|| redone.next())).collect()
    }

    /// The shader's own answers. It has none for a row that meets more rows than its table holds.
    pub(super) fn answers(&self, rows: &[Row]) -> Option<Vec<Option<Vec<Row>>>> {
        let mut answers = Vec::with_capacity(rows.len());
        let mut tiles = rows.chunks(TILE_ROWS).map(|tile| self.submit(tile)).peekable();
        while let Some(tile) = tiles.next() {
            // Starts the next tile, so that the GPU works while this one is read.
            tiles.peek();
            let view = self.read(&tile)?;
            let words = &cast_slice::<_, u32>(&view)[..tile.rows * self.answer_words];
            let unpacked = |answer: &[u32]| answer[1..].get(..answer[0] as usize).map(<[_]>::to_vec);
            answers.par_extend(words.par_chunks(self.answer_words).with_min_len(512).map(unpacked));
        }
        Some(answers)
    }

    fn submit(&self, tile: &[Row]) -> Pending {
        let words = tile.len() * self.answer_words;
        let reading = buffer(self.gpu, BufferUsages::MAP_READ | BufferUsages::COPY_DST, words);
        self.gpu.queue.write_buffer(&self.tile, 0, cast_slice(tile));
        let mut encoder = self.gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        {
            let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
            pass.set_pipeline(&self.gpu.pipeline);
            pass.set_bind_group(0, &self.bindings, &[]);
            pass.dispatch_workgroups(row(tile.len()), 1, 1);
        }
        encoder.copy_buffer_to_buffer(&self.answers, 0, &reading, 0, bytes(words));
        // A failed mapping shows when the buffer is read.
        encoder.map_buffer_on_submit(&reading, wgpu::MapMode::Read, .., drop);
        Pending { submission: self.gpu.queue.submit([encoder.finish()]), reading, rows: tile.len() }
    }

    fn read(&self, tile: &Pending) -> Option<wgpu::BufferView> {
        let wait = wgpu::PollType::Wait { submission_index: Some(tile.submission.clone()?), timeout: Some(PATIENCE) };
        // wgpu panics when the device is lost during the wait.
        catch_unwind(AssertUnwindSafe(|| self.gpu.device.poll(wait))).ok()?.ok()?;
        self.gpu.is_sound().then(|| tile.reading.get_mapped_range(..).ok())?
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
