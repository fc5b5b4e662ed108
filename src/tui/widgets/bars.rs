//! Upright bars, each with its value above it and its label below.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::Canvas;
use crate::tui::theme;

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub struct Bar {
    pub label: String,
    pub value: String,
    /// The height, from 0 to 1.
    pub share: f64,
    pub style: Style,
    pub chosen: bool,
}

pub struct Bars<'a> {
    pub bars: &'a [Bar],
    /// The columns from one bar to the next, one of which is a gap.
    pub pitch: usize,
}

impl Widget for Bars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(room) = usize::from(area.height).checked_sub(2) else { return };
        let mut canvas = Canvas::new(area, buffer);
        for (left, bar) in (0..).step_by(self.pitch).zip(self.bars) {
            let eighths = (bar.share.clamp(0.0, 1.0) * (8 * room) as f64).ceil() as usize;
            let (rows, end) = (eighths.div_ceil(8), left + self.pitch - 1);
            for row in 0..rows {
                let glyph = EIGHTHS[(eighths - 8 * row).min(8) - 1];
                (left..end).for_each(|x| canvas.put(x, room - row, glyph, bar.style));
            }
            let (value, label) = if bar.chosen {
                (theme::STRONG, theme::STRONG.underlined())
            } else {
                (theme::TEXT, theme::QUIET)
            };
            let width = self.pitch - 1;
            canvas.text(left, room - rows, &format!("{:^width$}", bar.value), value);
            canvas.text(left, room + 1, &format!("{:^width$}", bar.label), label);
        }
    }
}
