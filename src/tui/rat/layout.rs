//! Where things go on the Rat tab. The views draw by it and the mouse aims by it.

use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect, Size};

use super::map::name_width;
use super::strip::CARD_MARGIN;
use crate::rat::{Board, Day, House, MAX_DAYS, Shape, Spot};
use crate::tui::scroll;
use crate::words::digits;

/// For the count at the end of each row, with its heading beside the houses' names.
const TALLY_WIDTH: usize = " left ".len();
/// The columns of `▸ Day `, and of the pointer and a gap where the word is left out.
const LABEL_WIDTHS: [usize; 2] = [6, 2];

// The columns from one house to the next.
const WIDEST_PITCH: usize = 14;
const WIDEST_CELLS_PITCH: usize = 7;
const SHORT_NAME_PITCH: usize = 7;
const EASY_PITCH: usize = 5;
const LEAST_PITCH: usize = 3;
/// Numbers of two digits then take turns on two rows.
const TIGHT_PITCH: usize = 2;

/// A grid with the moves drawn in shows at least this many days, if it can.
const LEAST_DAYS: usize = 5;
const TALLEST_ROW: usize = 7;
/// A grid at least this tall has a blank row above and below its houses.
const AIRY_HEIGHT: u16 = 16;

/// How closely the plan is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// The layered graph: a row for each day, and the night's moves between rows.
    Moves,
    /// A line for each day, under the street or the maps.
    Cells,
    /// A picture of the whole plan.
    Whole,
}

impl Zoom {
    pub const fn next(self) -> Self {
        match self {
            Self::Moves => Self::Cells,
            Self::Cells => Self::Whole,
            Self::Whole => Self::Moves,
        }
    }
}

/// What stands above the columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// Drawn houses of this width.
    Street(usize),
    /// The houses' names, on so many rows in turn.
    Names(usize),
}

impl Heading {
    /// The rows of a house's roof, and of its walls.
    pub const fn house_rows(width: usize) -> [usize; 2] {
        match width {
            ..=4 => [1, 1],
            5..=8 => [2, 2],
            _ => [3, 3],
        }
    }

    const fn height(self) -> usize {
        match self {
            Self::Street(width) => Self::house_rows(width)[0] + Self::house_rows(width)[1],
            Self::Names(rows) => rows,
        }
    }
}

/// What a grid must show.
#[derive(Clone, Copy)]
pub struct GridNeeds<'a> {
    pub panel: Rect,
    pub board: &'a Board,
    pub plan_days: usize,
    /// The rows of the board's map. `None` on a line.
    pub map_height: Option<u16>,
    pub focus: Spot,
    /// The first day and house that were in view.
    pub scroll: Spot,
}

/// The day-by-house grid, and what stands above it. Coordinates count from the corner of `area`.
pub struct Grid {
    pub area: Rect,
    pub zoom: Zoom,
    /// How many houses the board has.
    pub size: usize,
    /// The indices of the days in view.
    pub days: Range<usize>,
    /// The indices of the houses in view.
    pub houses: Range<usize>,
    /// The columns from one house to the next, and the rows from one day to the next.
    pub pitch: usize,
    pub row_height: usize,
    /// The columns of the day labels. The cells start where they end.
    pub labels: Range<usize>,
    /// Whether a label has room for the word `Day`.
    pub has_long_labels: bool,
    /// Where the count at the end of each row stops, and the row of its heading.
    pub tally_end: usize,
    pub tally_y: usize,
    pub has_tally_heading: bool,
    pub heading: Heading,
    pub heading_rows: Range<usize>,
    /// The row of the first day in view.
    top: usize,
}

/// How a row's width is shared out.
struct Columns {
    label_width: usize,
    tally_width: usize,
    has_long_labels: bool,
    pitch: usize,
}

impl GridNeeds<'_> {
    /// The richest form that fits the plan. A picture is only for a plan that `is_finished`, since
    /// it is no place to edit one.
    pub fn richest_zoom(&self, is_finished: bool) -> Zoom {
        let fits = |grid: Grid| grid.houses.len() == grid.size;
        let moves = Grid::new(self, Zoom::Moves);
        match self.map_height {
            Some(_) => Zoom::Cells,
            None if moves.days.len() > self.plan_days && fits(moves) => Zoom::Moves,
            None if is_finished && !fits(Grid::new(self, Zoom::Cells)) => Zoom::Whole,
            None => Zoom::Cells,
        }
    }

    /// Labels are cut short, and then numbers staggered, before houses are scrolled out of sight.
    fn columns(&self, area: Rect, zoom: Zoom) -> Columns {
        let (size, width) = (self.board.size(), usize::from(area.width));
        let day_digits =
            digits(self.plan_days.max(self.focus.day.number()) + usize::from(area.height)).max(2);
        // Beside a street, the counts can do without room for their heading.
        let least_tally = if self.map_height.is_none() { digits(size) + 1 } else { TALLY_WIDTH };
        let share = |label: usize| width.saturating_sub(label + day_digits + least_tally) / size;
        let [long, short] = LABEL_WIDTHS;
        let least =
            (name_width(self.board) + 1).clamp(LEAST_PITCH, share(long).max(SHORT_NAME_PITCH));
        let (widest, scrolled) = match zoom {
            Zoom::Moves => (WIDEST_PITCH, least.max(EASY_PITCH)),
            Zoom::Cells | Zoom::Whole => (WIDEST_CELLS_PITCH.max(least), least),
        };
        let tight = if zoom == Zoom::Cells && least == LEAST_PITCH { TIGHT_PITCH } else { least };
        let tries = [(long, least), (short, least), (long, tight), (short, tight)];
        let fitting = tries.into_iter().find(|&(label, pitch)| share(label) >= pitch);
        let (label, pitch) =
            fitting.map_or((long, scrolled), |(label, _)| (label, share(label).min(widest)));
        let spare = width.saturating_sub(label + day_digits + size * pitch);
        let tally_width = if fitting.is_some() { spare.min(TALLY_WIDTH) } else { TALLY_WIDTH };
        Columns {
            label_width: label + day_digits,
            tally_width,
            has_long_labels: label == long,
            pitch,
        }
    }

    fn heading(&self, pitch: usize, height: usize) -> Heading {
        let least_width = digits(self.board.size());
        let widest = match height {
            ..24 => 3,
            24..38 => 5,
            _ => 9,
        };
        match self.board.shape() {
            _ if pitch == TIGHT_PITCH => Heading::Names(name_width(self.board).min(2)),
            Shape::Line(_) if pitch == LEAST_PITCH => Heading::Street(2),
            Shape::Line(_) => {
                Heading::Street((((pitch - 3) | 1).clamp(3, widest)).max(least_width))
            }
            _ => Heading::Names(1),
        }
    }
}

impl Grid {
    /// Scrolls only as far as it must to show the focus.
    pub fn new(needs: &GridNeeds, zoom: Zoom) -> Self {
        let GridNeeds { plan_days, focus, scroll, .. } = *needs;
        let (area, size) = (inner(needs.panel), needs.board.size());
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let Columns { label_width, tally_width, has_long_labels, pitch } =
            needs.columns(area, zoom);
        let room = width.saturating_sub(label_width + tally_width);
        let houses = scroll::follow(scroll.house.index(), room / pitch, size, focus.house.index());
        let used = label_width + houses.len() * pitch + tally_width;
        let left = width.saturating_sub(used) / 2;

        let heading = needs.heading(pitch, height);
        let gap = usize::from(area.height >= AIRY_HEIGHT);
        let (heading_top, below) = match (needs.map_height, zoom) {
            (Some(rows), Zoom::Cells) => (usize::from(rows + 2 * CARD_MARGIN.vertical), 0),
            _ => (gap, gap),
        };
        let heading_rows = heading_top..heading_top + heading.height();
        let body = height.saturating_sub(heading_rows.end + below);
        let row_height = match zoom {
            Zoom::Moves => (body.saturating_sub(1) / plan_days.max(LEAST_DAYS - 1))
                .clamp(2, (pitch * 3 / 5).clamp(2, TALLEST_ROW)),
            Zoom::Cells | Zoom::Whole => 1,
        };
        let reach = usize::from(row_height == TALLEST_ROW);
        let day_room = body.saturating_sub(2 * reach).div_ceil(row_height);
        let total_days = (plan_days.max(focus.day.number()) + 1).max(day_room).min(MAX_DAYS);
        Self {
            area,
            zoom,
            size,
            days: scroll::follow(scroll.day.index(), day_room, total_days, focus.day.index()),
            houses,
            pitch,
            row_height,
            labels: left..left + label_width,
            has_long_labels,
            tally_end: left + used - usize::from(tally_width == TALLY_WIDTH),
            tally_y: heading_rows.end + below - 1,
            has_tally_heading: below > 0 || tally_width >= TALLY_WIDTH - 1,
            heading,
            top: heading_rows.end + below + reach,
            heading_rows,
        }
    }

    /// The first day and house in view.
    pub fn corner(&self) -> Spot {
        Spot { day: Day::at(self.days.start), house: House::at(self.houses.start) }
    }

    pub fn visible_houses(&self) -> impl Iterator<Item = House> + use<> {
        self.houses.clone().map(House::at)
    }

    /// How far a cell's fill goes from its middle, across and down.
    pub fn reach(&self) -> (usize, usize) {
        let across = match (self.zoom, self.pitch) {
            (_, ..4) => 0,
            (Zoom::Moves, 13..) => 3,
            (Zoom::Moves, 9..) => 2,
            _ => 1,
        };
        (across, usize::from(self.row_height == TALLEST_ROW))
    }

    /// The middle column of a house that is in view.
    pub fn x(&self, house: House) -> usize {
        self.labels.end
            + house.index().saturating_sub(self.houses.start) * self.pitch
            + self.pitch / 2
    }

    /// The middle row of a day that is in view.
    pub fn y(&self, day: Day) -> usize {
        self.top + (day.index() - self.days.start) * self.row_height
    }

    /// The cell at a point on the screen. A drawn house stands for its cell on `street_day`.
    pub fn spot_at(&self, at: Position, street_day: Day) -> Option<Spot> {
        if !self.area.contains(at) {
            return None;
        }
        let (x, y) = (usize::from(at.x - self.area.x), usize::from(at.y - self.area.y));
        let house = self.houses.clone().nth(x.checked_sub(self.labels.end)? / self.pitch)?;
        let day = if self.heading_rows.contains(&y) {
            street_day
        } else {
            let row = (y + (self.row_height - 1) / 2).checked_sub(self.top)? / self.row_height;
            Day::at(self.days.clone().nth(row)?)
        };
        Some(Spot { day, house: House::at(house) })
    }
}

/// The main panel between its title and its legend.
pub fn inner(panel: Rect) -> Rect {
    let inner = panel.inner(Margin::new(0, 1));
    Rect { width: inner.width.saturating_sub(1), ..inner }
}

/// The room for a board's map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapRoom {
    pub usual: Size,
    /// For a map that would otherwise lose its names.
    pub larger: Size,
    /// Whether other days' maps may stand beside it.
    pub is_shared: bool,
}

impl MapRoom {
    /// Above a few days of the grid. A crowded map that `is_watched` may leave only two.
    pub fn above_grid(panel: Rect, is_watched: bool) -> Self {
        let Size { width, height } = Self::whole(panel).usual;
        // The houses' names take a row.
        let above = |days: u16| Size::new(width, height.saturating_sub(1 + days));
        let usual = above((height / 4).max(2));
        Self { usual, larger: if is_watched { above(2) } else { usual }, is_shared: true }
    }

    /// For a map that has the panel to itself.
    pub fn whole(panel: Rect) -> Self {
        let Rect { width, height, .. } = inner(panel).inner(CARD_MARGIN);
        let usual = Size::new(width.saturating_sub(1), height);
        Self { usual, larger: usual, is_shared: false }
    }
}
