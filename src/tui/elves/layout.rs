//! Where things go on the Elves tab. The views draw by it and the mouse aims by it.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};

use super::search::LiveSearch;
use crate::tui::areas::Areas;
use crate::tui::widgets::panel;
use crate::words::grouped;

/// Enough for the street to show nine elves, and so all who come to houses 1 to 9.
const STREET_HEIGHT: u16 = 15;

/// A part that there is no call or no room for is empty.
pub struct WatchParts {
    pub street: Rect,
    pub chart: Rect,
    pub records: Rect,
    pub record_rows: Rect,
}

impl WatchParts {
    /// A slow search shows the street: in place of the chart, or above it on a tall terminal.
    pub fn new(areas: &Areas, is_slow: bool) -> Self {
        let height = areas.main.height;
        let (street, records) = match (is_slow, height) {
            (false, _) => (0, (height / 3).max(5)),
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
        Self { street, chart, records, record_rows: panel("").inner(records) }
    }
}

/// The house that is being built: its totals, and under them a row for each prime.
pub struct BuildParts {
    pub totals: Rect,
    pub heading: Rect,
    pub rows: Rect,
}

impl BuildParts {
    pub fn new(areas: &Areas) -> Self {
        let inner = panel("").inner(areas.main);
        let totals = Constraint::Length(if inner.height >= 16 { 6 } else { 4 });
        let [totals, heading, rows] =
            inner.layout(&Layout::vertical([totals, Constraint::Length(1), Constraint::Fill(1)]));
        Self { totals, heading, rows }
    }
}

/// The rows of a panel that holds a table, under its heading.
pub fn table_rows(area: Rect) -> Rect {
    let [_, rows] = panel("")
        .inner(area)
        .layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
    rows
}

/// The houses on the street. It turns like a page, so that a house stays put while it is read.
pub struct StreetPage {
    /// Empty if there is no street.
    pub houses: Range<u64>,
    /// The columns from one house to the next.
    pub pitch: usize,
}

impl StreetPage {
    pub const LABEL_WIDTH: usize = 8;
    const MOST_HOUSES: usize = 14;

    pub fn new(search: &LiveSearch, area: Rect) -> Self {
        let (rule, current) = (search.puzzle().rule, search.progress().house);
        // The columns are sized by the record, which no house in view can pass.
        let widest = search
            .progress()
            .records
            .last()
            .map_or(0, |best| grouped(rule.presents(best.elf_sum)).len());
        let room = usize::from(panel("").inner(area).width).saturating_sub(Self::LABEL_WIDTH);
        let last_in_view = current + 2 * Self::MOST_HOUSES as u64;
        let pitch =
            (widest.max(grouped(last_in_view).len()).max(3) + 1).max(room / Self::MOST_HOUSES);
        let columns = (room / pitch).max(1) as u64;
        let first = current.saturating_sub(1) / columns * columns + 1;
        Self { houses: first..first + if area.is_empty() { 0 } else { columns }, pitch }
    }
}

pub const NEIGHBOUR_PITCH: usize = 6;
/// The bars of houses past this would be too long to label.
pub const LAST_WITH_NEIGHBOURS: u128 = 1_000_000_000_000;

/// The houses in the chart beside an inspected one. Empty if there is no chart.
pub fn neighbours(house: u128, areas: &Areas) -> Range<u128> {
    let chart = areas.side_with_chart().filter(|_| house <= LAST_WITH_NEIGHBOURS);
    let count = chart
        .map_or(0, |[_, chart]| usize::from(panel("").inner(chart).width) / NEIGHBOUR_PITCH)
        as u128;
    let first = house.saturating_sub(count / 2).max(1);
    first..first + count
}
