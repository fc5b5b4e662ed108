//! The cells that each house takes on a map, and which house a click or an arrow means.

use ratatui::layout::{Position, Size};

use crate::rat::House;
use crate::rat::layout::Point;
use crate::tui::Direction;

/// How many columns look as long as a row.
pub const ROW: f64 = 2.2;

/// How much is drawn of each house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Its symbol, in a cell that it may have to share.
    Crowded,
    Symbol,
    /// Its symbol and then its name.
    Named,
    /// The same, with room around them.
    Roomy,
    /// A square of this size on a chessboard.
    Square(Size),
}

pub struct Map {
    /// Each house's cell. Fractions tell apart the houses that share one.
    pub(super) points: Vec<Point>,
    pub size: Size,
    pub detail: Detail,
    /// The columns that a name may take.
    pub name_width: usize,
    /// Whether houses are far enough apart for edges to show between them.
    pub is_airy: bool,
    /// Whether the houses stand in rows, which up and down then never skip.
    pub(super) has_rows: bool,
}

/// The columns that a house takes on each side of its middle.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub left: usize,
    pub right: usize,
}

impl Map {
    /// The cell in the middle of a house.
    pub fn cell(&self, house: House) -> (usize, usize) {
        let (x, y) = self.points[house.index()];
        (x.round() as usize, y.round() as usize)
    }

    pub fn has_names(&self) -> bool {
        matches!(
            self.detail,
            Detail::Named | Detail::Roomy | Detail::Square(Size { height: 2.., .. })
        )
    }

    /// The columns before a house's symbol, after it, and after its name.
    pub fn padding(&self) -> usize {
        usize::from(self.detail == Detail::Roomy)
    }

    /// The house that is drawn at a cell, or beside it.
    pub fn house_at(&self, at: Position) -> Option<House> {
        let Footprint { left, right } = self.footprint();
        let height =
            if let Detail::Square(size) = self.detail { usize::from(size.height) } else { 1 };
        let (x, y) = (usize::from(at.x), usize::from(at.y));
        let covers = |house: &House| {
            let (column, row) = self.cell(*house);
            x + left >= column && x <= column + right && y / height == row / height
        };
        self.houses().filter(covers).min_by_key(|&house| self.cell(house).0.abs_diff(x))
    }

    /// The nearest house that way, those that are more nearly straight ahead counting as nearer.
    pub fn neighbour(&self, house: House, direction: Direction) -> Option<House> {
        let (x0, y0) = self.points[house.index()];
        let changes_row = self.has_rows && matches!(direction, Direction::Up | Direction::Down);
        let aside_weight = if changes_row { 1e-6 } else { 2.0 };
        let cost = |other: House| {
            let (x, y) = self.points[other.index()];
            let (across, down) = (x - x0, (y - y0) * ROW);
            let (ahead, aside) = match direction {
                Direction::Left => (-across, down),
                Direction::Right => (across, down),
                Direction::Up => (-down, across),
                Direction::Down => (down, across),
            };
            (ahead > 1e-6).then(|| (ahead + aside_weight * aside.abs(), other))
        };
        self.houses().filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
    }

    pub(super) fn houses(&self) -> impl Iterator<Item = House> + use<> {
        (0..self.points.len()).map(House::at)
    }

    /// With room for the cursor's brackets.
    pub fn footprint(&self) -> Footprint {
        match self.detail {
            Detail::Crowded | Detail::Symbol => Footprint { left: 1, right: 1 },
            Detail::Named | Detail::Roomy => {
                let width = self.name_width + 1 + 3 * self.padding();
                Footprint { left: width / 2 + 1, right: width.div_ceil(2) }
            }
            Detail::Square(Size { width, .. }) => {
                Footprint { left: usize::from(width / 2), right: usize::from((width - 1) / 2) }
            }
        }
    }
}
