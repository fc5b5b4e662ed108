//! How every tab divides its room.

use ratatui::layout::{Constraint, Layout, Rect};

/// The puzzle, a panel of words beside it, and a line under both.
pub struct Areas {
    pub main: Rect,
    pub side: Rect,
    pub status: Rect,
}

impl Areas {
    pub fn new(area: Rect) -> Self {
        let [panels, status] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let side = if area.width < 76 { 26 } else { (area.width / 10 * 3).clamp(31, 60) };
        let [main, side] =
            panels.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]));
        Self { main, side, status }
    }

    /// The two panels as one.
    pub fn both(&self) -> Rect {
        self.main.union(self.side)
    }
}
