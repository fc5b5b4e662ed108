//! Where things go on the Elves tab. The views draw by it and the mouse aims by it.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Position, Rect};

use crate::tui::areas::Areas;
use crate::tui::widgets::panel;

/// Enough for the street to show nine elves, and so all who come to houses 1 to 9.
const STREET_HEIGHT: u16 = 15;

/// A part that there is no call or no room for is empty.
pub struct Parts {
    pub street: Rect,
    pub chart: Rect,
    pub records: Rect,
    pub record_rows: Rect,
}

impl Parts {
    /// A slow search shows the street: in place of the chart, or above it on a tall terminal.
    pub fn new(areas: &Areas, is_slow: bool) -> Self {
        let height = areas.main.height;
        let (street, records) = match (is_slow, height) {
            (false, _) => (0, (height / 3 + 1).max(5)),
            (true, 38..) => (STREET_HEIGHT + 1, height / 4),
            (true, 20..) => {
                let street = (height * 3 / 5).max(STREET_HEIGHT);
                (street, height - street)
            }
            (true, _) => (height, 0),
        };
        let heights =
            [Constraint::Length(street), Constraint::Fill(1), Constraint::Length(records)];
        let [street, chart, records] = areas.main.layout(&Layout::vertical(heights));
        Self { street, chart, records, record_rows: table_rows(records) }
    }
}

/// The rows of a panel that holds a table, under its heading.
pub fn table_rows(area: Rect) -> Rect {
    let [_, rows] = panel("")
        .inner(area)
        .layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
    rows
}

/// How many rows of a table the one under a click is from the chosen one.
pub fn distance_to(
    at: Position,
    rows: Rect,
    in_view: &Range<usize>,
    chosen: usize,
) -> Option<isize> {
    let row = rows.contains(at).then(|| in_view.clone().nth((at.y - rows.y).into()))??;
    Some(row as isize - chosen as isize)
}
