//! An atlas fitted to some cells of the screen, in as much detail as they allow.

use ratatui::layout::{Position, Size};

use super::atlas::{Atlas, Order, Point};
use crate::rat::House;
use crate::tui::Direction;

/// How many columns a row is worth, from a true picture to a flattened one.
const STRETCHES: [f64; 4] = [2.2, 3.2, 4.5, 7.0];

/// How much is drawn of each house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Its symbol, in a cell that it may have to share.
    Crowded,
    Symbol,
    /// Its symbol and then its name.
    Named,
    /// A box, with its name on top.
    Tile,
}

pub struct Map {
    /// Each house's cell. Fractions tell apart the houses that share one.
    points: Vec<Point>,
    pub size: Size,
    pub detail: Detail,
    /// The columns that a name may take.
    pub name_width: usize,
    /// Whether houses are far enough apart for edges to show between them.
    pub is_airy: bool,
}

/// The cells that a house takes, around the cell of its symbol.
#[derive(Clone, Copy)]
struct Footprint {
    left: usize,
    right: usize,
    above: usize,
}

impl Map {
    pub fn fit(atlas: &Atlas, name_width: usize, room: Size) -> Self {
        let attempt = |detail, rows_between, stretch, slack| {
            let mut map = Self::scaled(atlas, detail, name_width, stretch, room)?;
            map.spread_out(rows_between, slack, room).then_some(map)
        };
        let (stretches, slack) = match atlas.order {
            Order::Lattice => (&STRETCHES[..1], 0),
            Order::Figure => (&STRETCHES[..], 0),
            Order::Loose => (&STRETCHES[1..], 2),
        };
        let spacings =
            [(Detail::Tile, 1), (Detail::Named, 1), (Detail::Named, 0), (Detail::Symbol, 0)];
        let roomy = spacings.into_iter().find_map(|(detail, rows_between)| {
            // A figure spaces itself, except that its edges need room to cross between tiles.
            let rows_between = match (atlas.order, detail) {
                (Order::Figure, Detail::Tile) => 2,
                (Order::Figure, _) => 0,
                _ => rows_between,
            };
            let slack = if detail == Detail::Tile { slack / 2 } else { slack };
            stretches.iter().find_map(|&stretch| attempt(detail, rows_between, stretch, slack))
        });
        let crowded = || Self::scaled(atlas, Detail::Crowded, name_width, STRETCHES[1], room);
        let mut map = roomy.or_else(crowded).expect("a crowded map always fits");
        map.trim();
        map
    }

    /// The cell of a house's symbol.
    pub fn cell(&self, house: House) -> (usize, usize) {
        let (x, y) = self.points[house.index()];
        (x.round() as usize, y.round() as usize)
    }

    /// How far a tile's sides are from its middle.
    pub fn tile_reach(&self) -> usize {
        (self.name_width / 2 + 1).max(2)
    }

    /// The columns that a house takes to the left and the right of its symbol, and the rows above.
    pub fn margins(&self) -> (usize, usize, usize) {
        let Footprint { left, right, above } = self.footprint();
        (left, right, above)
    }

    /// The house that is drawn at a cell, or beside it.
    pub fn house_at(&self, at: Position) -> Option<House> {
        let Footprint { left, right, above } = self.footprint();
        let (x, y) = (usize::from(at.x), usize::from(at.y));
        let covers = |house: &House| {
            let (column, row) = self.cell(*house);
            x + left >= column && x <= column + right && y.abs_diff(row) <= above
        };
        self.houses().filter(covers).min_by_key(|&house| self.cell(house).0.abs_diff(x))
    }

    /// The nearest house that way, those that are more nearly straight ahead counting as nearer.
    pub fn neighbour(&self, house: House, direction: Direction) -> Option<House> {
        let (x0, y0) = self.points[house.index()];
        let cost = |other: House| {
            let (x, y) = self.points[other.index()];
            let (across, down) = (x - x0, (y - y0) * STRETCHES[0]);
            let (ahead, aside) = match direction {
                Direction::Left => (-across, down),
                Direction::Right => (across, down),
                Direction::Up => (-down, across),
                Direction::Down => (down, across),
            };
            (ahead > 1e-6).then(|| (ahead + 2.0 * aside.abs(), other))
        };
        self.houses().filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
    }

    fn houses(&self) -> impl Iterator<Item = House> + use<> {
        (0..self.points.len()).map(House::at)
    }

    /// With room for the cursor's brackets.
    fn footprint(&self) -> Footprint {
        match self.detail {
            Detail::Crowded | Detail::Symbol => Footprint { left: 1, right: 1, above: 0 },
            Detail::Named => Footprint { left: 1, right: self.name_width + 1, above: 0 },
            Detail::Tile => {
                Footprint { left: self.tile_reach(), right: self.tile_reach(), above: 1 }
            }
        }
    }

    /// As large as the room and good looks allow, whether or not houses overlap.
    fn scaled(
        atlas: &Atlas,
        detail: Detail,
        name_width: usize,
        stretch: f64,
        room: Size,
    ) -> Option<Self> {
        let mut map = Self { points: Vec::new(), size: room, detail, name_width, is_airy: false };
        let Footprint { left, right, above } = map.footprint();
        let free = |cells: u16, taken: usize| match usize::from(cells).checked_sub(taken + 1) {
            None if detail == Detail::Crowded => Some(0.0),
            free => free.map(|free| free as f64),
        };
        let mut across = free(room.width, left + right)? / atlas.span.0.max(1e-9);
        let mut down = free(room.height, 2 * above)? / atlas.span.1.max(1e-9);
        let width = (left + right + 1) as f64;
        (across, down) = match (atlas.order, detail) {
            (Order::Lattice, Detail::Crowded) => {
                across = across.min(3.0 * down).min(2.0);
                (if across > 1.0 { across.floor() } else { across }, down.min(1.0))
            }
            (Order::Lattice, Detail::Symbol) => {
                down = down.min(across / 2.0).clamp(down.min(1.0), 2.0).floor();
                (across.min(2.0 * down).floor(), down)
            }
            (Order::Lattice, Detail::Named) => {
                (across.min(width + 1.0).floor(), down.min(2.0).floor())
            }
            (Order::Lattice, Detail::Tile) => {
                (across.min(width + 3.0).floor(), down.min(4.0).floor())
            }
            _ => {
                down = down.min(across / STRETCHES[0] * 1.5).min(if above > 0 { 6.0 } else { 4.0 });
                (across.min(down * stretch), down)
            }
        };
        map.is_airy = detail > Detail::Crowded && (atlas.order != Order::Lattice || down >= 2.0);
        let point = |&(x, y): &Point| (left as f64 + x * across, above as f64 + y * down);
        map.points = atlas.points.iter().map(point).collect();
        Some(map)
    }

    /// Gives each house cells of its own, moving it by up to `slack` rows, or the like in columns.
    /// False if some house finds none.
    fn spread_out(&mut self, rows_between: usize, slack: isize, room: Size) -> bool {
        let Footprint { left, right, above } = self.footprint();
        let (width, height) = (usize::from(room.width), usize::from(room.height));
        // Neighbours may share the columns of their brackets, but tiles stand apart.
        let reach = if self.detail == Detail::Tile { left + right + 1 } else { left + right - 1 };
        let mut moves: Vec<_> =
            (-slack..=slack).flat_map(|y| (-4 * slack..=4 * slack).map(move |x| (x, y))).collect();
        moves.sort_by_key(|(x, y)| x * x + 9 * y * y);
        // The cells where no further house may have its symbol.
        let mut barred = vec![false; width * height];
        for house in self.houses() {
            let (x, y) = self.cell(house);
            let moved =
                |&(across, down)| x.checked_add_signed(across).zip(y.checked_add_signed(down));
            let is_free = |&(x, y): &(usize, usize)| {
                x >= left
                    && x + right < width
                    && y >= above
                    && y + above < height
                    && !barred[y * width + x]
            };
            let Some((x, y)) = moves.iter().filter_map(moved).find(is_free) else { return false };
            let rows = 2 * above + rows_between;
            for row in y.saturating_sub(rows)..height.min(y + rows + 1) {
                barred[row * width..][x.saturating_sub(reach)..width.min(x + reach + 1)].fill(true);
            }
            self.points[house.index()] = (x as f64, y as f64);
        }
        true
    }

    /// Shrinks the size to what is drawn.
    fn trim(&mut self) {
        let Footprint { right, above, .. } = self.footprint();
        let cells = self.houses().map(|house| self.cell(house));
        let (x, y) = cells.fold((0, 0), |(a, b), (x, y)| (x.max(a), y.max(b)));
        self.size = Size::new((x + right + 1) as u16, (y + above + 1) as u16);
    }
}
