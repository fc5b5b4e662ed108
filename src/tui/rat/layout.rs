//! Where things go on the Rat tab. The views draw by it and the mouse aims by it.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect, Size};

use super::map::name_width;
use crate::rat::{Day, House, MAX_DAYS, Plan, Puzzle, Spot, line};
use crate::tui::scroll;
use crate::words::digits;

const TALLY_WIDTH: usize = 6;
const WIDEST_PITCH: usize = 14;
const SHORT_NAME_PITCH: usize = 7;
const TILE_HEIGHT: usize = 3;

/// How big the houses are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Tiny,
    Small,
    Medium,
    Large,
}

impl Scale {
    /// The rows of a house, down to the ground that it stands on.
    pub const fn height(self) -> usize {
        match self {
            Self::Tiny => 3,
            Self::Small | Self::Medium => 4,
            Self::Large => 6,
        }
    }
}

/// The street or the maps, and the day-by-house grid under them. Coordinates count from the corner of `area`.
pub struct Grid {
    pub area: Rect,
    /// How many houses the board has.
    pub size: usize,
    /// The indices of the days in view.
    pub days: Range<usize>,
    /// The indices of the houses in view.
    pub houses: Range<usize>,
    /// `None` where maps take the place of the street.
    pub scale: Option<Scale>,
    /// The columns from one house to the next.
    pub pitch: usize,
    /// 1, or 3 when each cell is drawn as a tile.
    pub row_height: usize,
    /// The columns of the day labels. The cells start where they end.
    pub labels: Range<usize>,
    /// Where the count at the end of each row stops, if there is room for it.
    pub tally_end: Option<usize>,
    /// The top row of the roofs, with any sky above it. Without a street, the first row under the
    /// maps and their captions.
    pub roof_y: usize,
    pub legend: Rect,
}

impl Grid {
    /// Scrolls from `scroll` only as far as it must to show `focus`.
    pub fn new(
        panel: Rect,
        puzzle: &Puzzle,
        plan: &Plan,
        map_height: Option<u16>,
        focus: Spot,
        scroll: Spot,
    ) -> Self {
        let [area, legend] = above_legend(panel);
        let (width, height) = (usize::from(area.width), usize::from(area.height));

        let size = puzzle.board().size();
        let label_width =
            "▸ Day ".chars().count() + digits(plan.days().max(focus.day.number()) + height).max(2);
        let room = width.saturating_sub(label_width);
        // Long names are shortened before houses are scrolled out of sight.
        let fair_share = (room.saturating_sub(TALLY_WIDTH) / size).max(SHORT_NAME_PITCH);
        let least_pitch = (name_width(puzzle.board()) + 1).clamp(3, fair_share);
        // The counts give way when that is all it takes to show the whole street.
        let is_tight = (size * least_pitch..size * least_pitch + TALLY_WIDTH).contains(&room);
        let tally_width = if is_tight { 0 } else { TALLY_WIDTH };
        let room = room.saturating_sub(tally_width);

        let widest = (room / size).clamp(least_pitch, WIDEST_PITCH);
        let scale = match (widest, height) {
            (10.., 32..) => Scale::Large,
            (6.., 17..) => Scale::Medium,
            (_, 12..) => Scale::Small,
            _ => Scale::Tiny,
        };
        let (scale, roof_y) = match map_height {
            Some(rows) => (None, usize::from(rows) + 1),
            None => (Some(scale), usize::from(height >= 20)),
        };
        let body = height.saturating_sub(roof_y + scale.map_or(0, Scale::height) + 1);
        let worth_seeing = line::fewest_days(size, puzzle.traps()).max(6) + 1;
        let has_tiles = map_height.is_none() && widest >= 6 && body / TILE_HEIGHT >= worth_seeing;
        let (pitch, row_height) = match (has_tiles, scale) {
            (true, _) => (widest & !1, TILE_HEIGHT),
            (false, Some(Scale::Large)) => (10, 1),
            (false, _) => (widest.min(7).max(least_pitch), 1),
        };

        let houses = scroll::follow(scroll.house.index(), room / pitch, size, focus.house.index());
        let day_room = body / row_height;
        let total_days = (plan.days().max(focus.day.number()) + 2).max(day_room).min(MAX_DAYS);
        let days = scroll::follow(scroll.day.index(), day_room, total_days, focus.day.index());
        let used = label_width + houses.len() * pitch + tally_width;
        let left = width.saturating_sub(used) / 2;
        Self {
            area,
            size,
            days,
            houses,
            scale,
            pitch,
            row_height,
            labels: left..left + label_width,
            tally_end: (tally_width > 0).then(|| left + used - 1),
            roof_y,
            legend: legend.inner(Margin::new(1, 0)),
        }
    }

    /// The first day and house in view.
    pub fn corner(&self) -> Spot {
        Spot { day: Day::at(self.days.start), house: House::at(self.houses.start) }
    }

    pub fn visible_houses(&self) -> impl Iterator<Item = House> + use<> {
        self.houses.clone().map(House::at)
    }

    /// The columns that the cells take up.
    pub fn cells(&self) -> Range<usize> {
        self.labels.end..self.labels.end + self.houses.len() * self.pitch
    }

    /// The middle column of a house that is in view.
    pub fn x(&self, house: House) -> usize {
        self.labels.end
            + house.index().saturating_sub(self.houses.start) * self.pitch
            + self.pitch / 2
    }

    /// The middle row of a day that is in view.
    pub fn y(&self, day: Day) -> usize {
        self.numbers_y()
            + 1
            + (day.index() - self.days.start) * self.row_height
            + self.row_height / 2
    }

    pub fn numbers_y(&self) -> usize {
        self.roof_y + self.scale.map_or(0, Scale::height)
    }

    /// The cell at a point on the screen. A drawn house stands for its cell on `street_day`.
    pub fn spot_at(&self, at: Position, street_day: Day) -> Option<Spot> {
        if !self.area.contains(at) {
            return None;
        }
        let (x, y) = (usize::from(at.x - self.area.x), usize::from(at.y - self.area.y));
        let house = self.houses.clone().nth(x.checked_sub(self.labels.end)? / self.pitch)?;
        let day = match y.checked_sub(self.numbers_y() + 1) {
            Some(row) => Day::at(self.days.clone().nth(row / self.row_height)?),
            None => (y >= self.roof_y).then_some(street_day)?,
        };
        Some(Spot { day, house: House::at(house) })
    }
}

/// The main panel's picture, and the legend under it.
fn above_legend(panel: Rect) -> [Rect; 2] {
    let inner = panel.inner(Margin::new(1, 1));
    let legend_rows = Constraint::Length(if inner.width >= 110 { 1 } else { 2 });
    let rows = Layout::vertical([Constraint::Fill(1), legend_rows]);
    inner.layout(&rows.spacing(u16::from(inner.height >= 16)))
}

/// The room for a map above a few days of the grid, and the most that it may take: for one that
/// `is_watched`, all but a single day.
pub fn map_rooms(panel: Rect, is_watched: bool) -> [Size; 2] {
    let [Rect { width, height, .. }, _] = above_legend(panel);
    // The captions and the houses' names take a row each.
    let most = height.saturating_sub(3);
    let usual = (height - height / 3).min(most.saturating_sub(height / 5));
    [usual, if is_watched { most } else { usual }].map(|rows| Size::new(width, rows))
}
