//! What the screen shows.

use super::Bounds;

/// The X server's frame buffer, in the XWD format.
pub struct Picture(Vec<u8>);

impl Picture {
    pub(super) fn from_xwd(file: Vec<u8>) -> Self {
        Self(file)
    }

    /// The smallest rectangle that holds every pixel of this colour, within `area`.
    pub fn bounds_of(&self, [red, green, blue]: [u8; 3], area: Bounds) -> Option<Bounds> {
        const PALETTE_ENTRY_BYTES: usize = 12;
        let (header_bytes, row_bytes, palette_entries) = (self.field(0), self.field(12), self.field(19));
        let rows = self.0[header_bytes + palette_entries * PALETTE_ENTRY_BYTES..].chunks(row_bytes);
        let pixels = rows.zip(0..).flat_map(|(row, y)| row.chunks(4).zip(0..).map(move |(pixel, x)| (pixel, x, y)));
        let found = pixels.filter(|(pixel, ..)| pixel[..3] == [blue, green, red]);
        let found = found.map(|(_, x, y)| Bounds { left: x, top: y, right: x + 1, bottom: y + 1 });
        found.filter(|&pixel| area.contains(pixel)).reduce(Bounds::union)
    }

    fn field(&self, index: usize) -> usize {
        u32::from_be_bytes(self.0.as_chunks().0[index]) as usize
    }
}
