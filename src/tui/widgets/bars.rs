//! Upright bars, each with its value above it and its label below.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::Canvas;
use crate::tui::theme::{self, Role};

#[derive(Default)]
pub struct Bar {
    pub label: String,
    pub value: String,
    /// The height, from 0 to 1.
    pub share: f64,
    /// How much of that height is a second quantity, shaded under the first.
    pub hatched: f64,
    /// Drawn above the value, or in its place if that is left out.
    pub mark: Option<char>,
    pub style: Style,
    pub chosen: bool,
}

/// Values too wide for their bars are left out, and wide labels are thinned. The chosen bar keeps
/// both.
pub struct Bars<'a> {
    pub bars: &'a [Bar],
    /// The columns from one bar to the next, one of which is a gap.
    pub pitch: usize,
}

impl Bars<'_> {
    pub const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    pub const HATCH: (char, Style) = ('█', Role::Second.tinted(65));

    /// Draws one bar standing on row `floor`, and returns the first free row above it.
    fn column(&self, index: usize, room: usize, floor: usize, canvas: &mut Canvas) -> usize {
        let bar = &self.bars[index];
        let in_eighths = |share: f64| (share.clamp(0.0, 1.0) * (8 * room) as f64).round() as usize;
        let eighths = in_eighths(bar.share).max(usize::from(bar.share > 0.0 && room > 0));
        let rows = eighths.div_ceil(8);
        // Hatching comes only in whole rows, so it goes below and the solid top gives the height.
        let hatched_rows = ((in_eighths(bar.hatched) + 4) / 8)
            .max(usize::from(bar.hatched > 0.0))
            .min(rows.saturating_sub(usize::from(bar.hatched < bar.share)));
        for row in 0..rows {
            let (glyph, style) = if row >= hatched_rows {
                (Self::EIGHTHS[(eighths - 8 * row).min(8) - 1], bar.style)
            } else {
                Self::HATCH
            };
            (0..self.pitch - 1)
                .for_each(|x| canvas.put(index * self.pitch + x, floor - row, glyph, style));
        }
        floor - rows
    }

    /// The columns of a text centred on a bar, and kept inside `width`.
    fn span(&self, index: usize, text: &str, width: u16) -> Range<usize> {
        let centred = (index * self.pitch + (self.pitch - 1) / 2).saturating_sub(text.len() / 2);
        let start = centred.min(usize::from(width).saturating_sub(text.len()));
        start..start + text.len()
    }
}

impl Widget for Bars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let text_rows = if self.bars.iter().any(|bar| bar.mark.is_some()) { 3 } else { 2 };
        let Some(room) = usize::from(area.height).checked_sub(text_rows) else { return };
        let floor = usize::from(area.height) - 2;
        let mut canvas = Canvas::new(area, buffer);
        let tops: Vec<_> = (0..self.bars.len())
            .map(|index| self.column(index, room, floor, &mut canvas))
            .collect();

        let mut chosen_first: Vec<_> = self.bars.iter().enumerate().collect();
        chosen_first.sort_by_key(|(_, bar)| !bar.chosen);
        let mut labelled: Vec<Range<usize>> = Vec::new();
        for (index, bar) in chosen_first {
            let has_value = bar.value.len() < self.pitch || bar.chosen;
            if has_value {
                let style = if bar.chosen { theme::SELECTED } else { theme::TEXT };
                canvas.text(
                    self.span(index, &bar.value, area.width).start,
                    tops[index],
                    &bar.value,
                    style,
                );
            }
            if let Some(mark) = bar.mark {
                canvas.put(
                    self.span(index, " ", area.width).start,
                    tops[index] - usize::from(has_value),
                    mark,
                    bar.style.bold(),
                );
            }
            let label = self.span(index, &bar.label, area.width);
            if labelled.iter().all(|other| label.end < other.start || other.end < label.start) {
                let style = if bar.chosen { theme::SELECTED } else { theme::MUTED };
                canvas.text(label.start, floor + 1, &bar.label, style);
                labelled.push(label);
            }
        }
    }
}
