//! Fine lines in Braille, where each cell takes the style of the last line through it.

use ratatui::style::Style;

use super::Canvas;

/// A place in cells. The middle of the first cell is (0.5, 0.5).
pub type Point = (f64, f64);

/// The bit of each dot, by its row and its column.
const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK: u32 = 0x2800;

pub struct Dots {
    width: usize,
    cells: Vec<(u8, Style)>,
}

impl Dots {
    pub fn new(width: u16, height: u16) -> Self {
        Self {
            width: width.into(),
            cells: vec![(0, Style::new()); usize::from(width) * usize::from(height)],
        }
    }

    /// Both ends are left open, so that a line between two edges of cells stays between them.
    pub fn line(&mut self, from: Point, to: Point, style: Style) {
        let (across, down) = (2.0 * (to.0 - from.0), 4.0 * (to.1 - from.1));
        let dots = across.abs().max(down.abs()).round();
        for share in (0..dots as usize).map(|dot| (dot as f64 + 0.5) / dots) {
            let (x, y) =
                ((2.0 * from.0 + share * across) as usize, (4.0 * from.1 + share * down) as usize);
            if let Some(cell) =
                self.cells.get_mut(y / 4 * self.width + x / 2).filter(|_| x / 2 < self.width)
            {
                *cell = (cell.0 | BITS[y % 4][x % 2], style);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (index, &(bits, style)) in self.cells.iter().enumerate().filter(|(_, cell)| cell.0 > 0)
        {
            let glyph = char::from_u32(BLANK + u32::from(bits)).unwrap_or(' ');
            canvas.put(index % self.width, index / self.width, glyph, style);
        }
    }
}
