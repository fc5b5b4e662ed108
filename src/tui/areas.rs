//! How every tab divides its room.

use ratatui::layout::{Constraint, Layout, Rect};

/// The side panel keeps this many rows for its text.
const TEXT_HEIGHT: u16 = 20;
pub const LEAST_CHART_HEIGHT: u16 = 9;

/// The puzzle, a panel of words beside it, and a line under both.
#[derive(Clone, Copy, Default)]
pub struct Areas {
    pub main: Rect,
    pub side: Rect,
    pub status: Rect,
}

impl Areas {
    pub fn new(area: Rect) -> Self {
        let [panels, status] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let side = if area.width < 76 { 26 } else { (area.width / 10 * 3).clamp(29, 52) };
        let [main, side] =
            panels.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]));
        Self { main, side, status }
    }

    /// The side panel's text, and under it a chart if the terminal is tall enough for one.
    pub fn side_with_chart(&self) -> Option<[Rect; 2]> {
        let parts = Layout::vertical([Constraint::Length(TEXT_HEIGHT), Constraint::Fill(1)]);
        (self.side.height >= TEXT_HEIGHT + LEAST_CHART_HEIGHT).then(|| self.side.layout(&parts))
    }

    /// The two panels as one.
    pub fn both(&self) -> Rect {
        self.main.union(self.side)
    }
}
