//! Where things go on the chart. The view draws by it and the mouse aims by it.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::rat::{Family, Member, line};
use crate::tui::areas::Areas;
use crate::tui::widgets::panel;
use crate::words::digits;

const WIDEST_BAR: usize = 9;

/// The parts of the chart of days against size.
pub struct ChartParts {
    pub bars: Rect,
    pub note: Rect,
    pub heading: Rect,
    pub rows: Rect,
    /// The columns from one bar to the next.
    pub pitch: usize,
}

impl ChartParts {
    pub fn new(areas: &Areas, family: &Family, chosen: Member) -> Self {
        let (main, side) = (panel("").inner(areas.main), panel("").inner(areas.side));
        let note_height = Constraint::Length(if main.height >= 16 { 4 } else { 3 });
        let [bars, note] =
            main.layout(&Layout::vertical([Constraint::Fill(1), note_height]).spacing(1));
        let [heading, rows] =
            side.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        // Wide enough for the largest number that can be in view.
        let (width, last) = (usize::from(bars.width), chosen + usize::from(bars.width) / 3);
        let largest = match family.traps().filter(|_| family.is_of_lines()) {
            Some(traps) => last.max(line::fewest_days(last, traps)),
            None => last.max(999),
        };
        let roomy = (width / family.largest().min(30)).min(WIDEST_BAR);
        let pitch = (digits(largest) + 1).max(roomy).max(3);
        Self { bars, note, heading, rows, pitch }
    }
}
