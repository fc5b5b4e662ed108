//! Free drawing in one area, with `usize` coordinates that are clipped and never overflow.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

pub struct Canvas<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, buffer: &'a mut Buffer) -> Self {
        Self { area: area.intersection(buffer.area), buffer }
    }

    /// Coordinates count from the area's corner. The style replaces whatever was there, but for a
    /// fill, which stays unless the style has its own.
    pub fn put(&mut self, x: usize, y: usize, glyph: char, style: Style) {
        if x < self.area.width.into() && y < self.area.height.into() {
            let cell = &mut self.buffer[(self.area.x + x as u16, self.area.y + y as u16)];
            cell.set_char(glyph).set_style(on_fill(style));
        }
    }

    pub fn fill(
        &mut self,
        columns: RangeInclusive<usize>,
        rows: RangeInclusive<usize>,
        glyph: char,
        style: Style,
    ) {
        for y in rows {
            columns.clone().for_each(|x| self.put(x, y, glyph, style));
        }
    }

    pub fn text(&mut self, x: usize, y: usize, text: &str, style: Style) {
        let room = usize::from(self.area.width).saturating_sub(x);
        if room > 0 && y < self.area.height.into() {
            let (x, y) = (self.area.x + x as u16, self.area.y + y as u16);
            self.buffer.set_stringn(x, y, text, room, on_fill(style));
        }
    }

    pub fn centred(&mut self, centre: usize, y: usize, text: &str, style: Style) {
        self.text(centre.saturating_sub(text.width() / 2), y, text, style);
    }

    /// Puts the text's last character just before `end`.
    pub fn right_aligned(&mut self, end: usize, y: usize, text: &str, style: Style) {
        self.text(end.saturating_sub(text.width()), y, text, style);
    }
}

fn on_fill(style: Style) -> Style {
    Style { bg: None, ..Style::reset() }.patch(style)
}
