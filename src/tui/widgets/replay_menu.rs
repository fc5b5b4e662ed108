//! The panel beside a replay: the choice of replays, and under it the step's sentence.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Need::Essential;
use super::{Prose, side_panel};
use crate::tui::theme;

/// Without this many rows besides the list, the sentence needs the rows that the list would take.
const LEAST_ROWS_BESIDE_LIST: usize = 13;

pub struct ReplayMenu {
    /// Never empty.
    pub titles: Vec<String>,
    pub shown: usize,
}

impl ReplayMenu {
    /// The index of the title under a click.
    pub fn title_at(&self, area: Rect, at: Position) -> Option<usize> {
        let inner = side_panel("").inner(area);
        let row = usize::from(at.y.checked_sub(inner.y)?);
        (self.is_listed(area) && inner.contains(at) && row < self.titles.len()).then_some(row)
    }

    /// `more` may add to the text, given the panel's height.
    pub fn draw(
        &self,
        sentence: &str,
        more: impl FnOnce(&mut Prose, u16),
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let block = side_panel("");
        let inner = block.inner(area);
        block.render(area, buffer);

        let mut prose = Prose::new(inner.width);
        if self.is_listed(area) {
            for (index, title) in self.titles.iter().enumerate() {
                let (pointer, style) =
                    if index == self.shown { ('▸', theme::KEY) } else { (' ', theme::MUTED) };
                prose.line(Essential, Line::styled(format!("{pointer} {title}"), style));
            }
            prose.line(Essential, Line::default());
        } else {
            prose.text(Essential, theme::KEY, &self.titles[self.shown]);
        }
        prose.text(Essential, theme::TEXT, sentence);
        more(&mut prose, inner.height);
        prose.render(inner, buffer);
    }

    fn is_listed(&self, area: Rect) -> bool {
        self.titles.len() > 1
            && usize::from(area.height) >= self.titles.len() + LEAST_ROWS_BESIDE_LIST
    }
}
