//! Free drawing in one area, with `usize` coordinates that are clipped and never overflow.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

pub struct Canvas<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, buffer: &'a mut Buffer) -> Self {
        Self { area: area.intersection(buffer.area), buffer }
    }

    /// Coordinates count from the area's corner. The style replaces whatever was there.
    pub fn put(&mut self, x: usize, y: usize, glyph: char, style: Style) {
        if x < self.area.width.into() && y < self.area.height.into() {
            let cell = &mut self.buffer[(self.area.x + x as u16, self.area.y + y as u16)];
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// For text whose characters are each one column wide.
    pub fn text(&mut self, x: usize, y: usize, text: &str, style: Style) {
        (x..).zip(text.chars()).for_each(|(x, glyph)| self.put(x, y, glyph, style));
    }

    pub fn centred(&mut self, centre: usize, y: usize, text: &str, style: Style) {
        self.text(centre.saturating_sub(text.chars().count() / 2), y, text, style);
    }

    /// Puts the text's last character just before `end`.
    pub fn right_aligned(&mut self, end: usize, y: usize, text: &str, style: Style) {
        self.text(end.saturating_sub(text.chars().count()), y, text, style);
    }
}
