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
    /// How much of that height is a second quantity, hatched on top of the first.
    pub hatched: f64,
    /// Drawn above the value, or in its place if that is left out.
    pub mark: Option<char>,
    pub style: Style,
    pub chosen: bool,
}

/// Texts too wide for their bars are left out, except for the chosen bar's.
pub struct Bars<'a> {
    pub bars: &'a [Bar],
    /// The columns from one bar to the next, one of which is a gap.
    pub pitch: usize,
}

impl Bars<'_> {
    pub const HATCH: (char, Style) = ('▓', theme::MAGENTA);
}

impl Widget for Bars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let text_rows = if self.bars.iter().any(|bar| bar.mark.is_some()) { 3 } else { 2 };
        let Some(room) = usize::from(area.height).checked_sub(text_rows) else { return };
        let floor = usize::from(area.height) - 2;
        let mut canvas = Canvas::new(area, buffer);
        let width = self.pitch - 1;
        let in_eighths = |share: f64| (share.clamp(0.0, 1.0) * (8 * room) as f64).ceil() as usize;
        let bars = || (0..).step_by(self.pitch).zip(self.bars);
        for (left, bar) in bars() {
            let (eighths, solid) = (in_eighths(bar.share), in_eighths(bar.share - bar.hatched));
            for row in 0..eighths.div_ceil(8) {
                let glyph = EIGHTHS[(eighths - 8 * row).min(8) - 1];
                let is_hatched =
                    bar.hatched > 0.0 && (8 * row + 4 > solid || 8 * row + 8 >= eighths);
                let (glyph, style) = match (is_hatched, glyph) {
                    (true, '█') => Self::HATCH,
                    (true, _) => (glyph, Self::HATCH.1),
                    (false, _) => (glyph, bar.style),
                };
                (left..left + width).for_each(|x| canvas.put(x, floor - row, glyph, style));
            }
        }
        for (left, bar) in bars() {
            let styles = if bar.chosen {
                [theme::STRONG, theme::STRONG.underlined()]
            } else {
                [theme::TEXT, theme::QUIET]
            };
            let rows = [floor - in_eighths(bar.share).div_ceil(8), floor + 1];
            if let Some(mark) = bar.mark {
                let has_value = bar.value.len() <= width || bar.chosen;
                canvas.put(
                    left + width / 2,
                    rows[0] - usize::from(has_value),
                    mark,
                    bar.style.bold(),
                );
            }
            for ((text, style), y) in [&bar.value, &bar.label].into_iter().zip(styles).zip(rows) {
                let length = text.chars().count();
                if length <= width || bar.chosen {
                    let x = (left + width / 2).saturating_sub(length / 2);
                    canvas.text(
                        x.min(usize::from(area.width).saturating_sub(length)),
                        y,
                        text,
                        style,
                    );
                }
            }
        }
    }
}
