//! A board's layout fitted to some cells of the screen, in as much detail as they allow.

use ratatui::layout::Size;

use super::cells::{Detail, Footprint, Map, ROW};
use crate::rat::layout::{BoardLayout, Point, Spacing};
use crate::tui::rat::strip::CARD_MARGIN;

/// How many columns a row is worth, from a true picture to a flattened one.
const STRETCHES: [f64; 4] = [ROW, 3.2, 4.5, 7.0];
const LEAST_HEIGHT_FOR_MARGIN: u16 = 15;
/// The columns and rows of a chessboard's square, the largest first.
const SQUARES: [(u16, u16); 6] = [(11, 5), (7, 3), (5, 2), (4, 2), (3, 1), (2, 1)];

impl Map {
    /// The largest squares that fit. A map that `is_shared` with other days takes the next if that
    /// shows two of them and still has numbers.
    pub fn chessboard(
        layout: &BoardLayout,
        name_width: usize,
        room: Size,
        is_shared: bool,
    ) -> Option<Self> {
        let (columns, rows) = (layout.span.0 as u16 + 1, layout.span.1 as u16 + 1);
        let fits = |(width, height), across: u16| {
            columns <= across / width && rows <= room.height / height
        };
        let half = room.width.saturating_sub(2 * CARD_MARGIN.horizontal + 1) / 2;
        let twice =
            SQUARES.into_iter().find(|&square| is_shared && square.1 > 1 && fits(square, half));
        let (width, height) =
            twice.or(SQUARES.into_iter().find(|&square| fits(square, room.width)))?;
        let middle = |place: f64, size: u16| place * f64::from(size) + f64::from(size / 2);
        Some(Self {
            points: layout
                .points
                .iter()
                .map(|&(x, y)| (middle(x, width), middle(y, height)))
                .collect(),
            size: Size::new(columns * width, rows * height),
            detail: Detail::Square(Size::new(width, height)),
            name_width,
            is_airy: false,
            has_rows: true,
        })
    }

    /// With a blank row above and below, where there are rows to spare.
    pub fn fit(layout: &BoardLayout, name_width: usize, room: Size) -> Self {
        let margin = u16::from(room.height >= LEAST_HEIGHT_FOR_MARGIN);
        let mut map =
            Self::fill(layout, name_width, Size::new(room.width, room.height - 2 * margin));
        map.points.iter_mut().for_each(|(_, y)| *y += f64::from(margin));
        map.size.height += 2 * margin;
        map
    }

    fn fill(layout: &BoardLayout, name_width: usize, room: Size) -> Self {
        let attempt = |detail, rows_between, stretch, slack| {
            let mut map = Self::scaled(layout, detail, name_width, stretch, room)?;
            map.spread_out(rows_between, slack, room).then_some(map)
        };
        let (stretches, slack) = match layout.spacing {
            Spacing::Lattice | Spacing::Levels => (&STRETCHES[..1], 0),
            Spacing::Figure => (&STRETCHES[..], 0),
            Spacing::Loose => (&STRETCHES[1..], 2),
        };
        let spacings =
            [(Detail::Roomy, 1), (Detail::Named, 1), (Detail::Named, 0), (Detail::Symbol, 0)];
        let roomy = spacings.into_iter().find_map(|(detail, rows_between)| {
            // A figure spaces itself, but is not flattened just to give its houses more room.
            let (stretches, rows_between) = match (layout.spacing, detail) {
                (Spacing::Figure, Detail::Roomy) => (&stretches[..1], rows_between),
                (Spacing::Figure, _) => (stretches, 0),
                _ => (stretches, rows_between),
            };
            stretches.iter().find_map(|&stretch| attempt(detail, rows_between, stretch, slack))
        });
        let crowded = || Self::scaled(layout, Detail::Crowded, name_width, STRETCHES[1], room);
        let mut map = roomy.or_else(crowded).expect("a crowded map always fits");
        map.trim();
        map
    }

    /// As large as the room and good looks allow, whether or not houses overlap.
    fn scaled(
        layout: &BoardLayout,
        detail: Detail,
        name_width: usize,
        stretch: f64,
        room: Size,
    ) -> Option<Self> {
        let (points, has_rows) = (Vec::new(), layout.spacing.has_rows());
        let mut map = Self { points, size: room, detail, name_width, is_airy: false, has_rows };
        let Footprint { left, right } = map.footprint();
        let free = |cells: u16, taken: usize| match usize::from(cells).checked_sub(taken + 1) {
            None if detail == Detail::Crowded => Some(0.0),
            free => free.map(|free| free as f64),
        };
        let mut across = free(room.width, left + right)? / layout.span.0.max(1e-9);
        let mut down = free(room.height, 0)? / layout.span.1.max(1e-9);
        let width = (left + right + 1) as f64;
        (across, down) = match (layout.spacing, detail) {
            (Spacing::Levels, Detail::Crowded) if down >= 2.0 => {
                (across.min(2.0), down.min(3.0).floor())
            }
            (Spacing::Lattice | Spacing::Levels, Detail::Crowded) => {
                across = across.min(3.0 * down).min(2.0);
                (if across > 1.0 { across.floor() } else { across }, down.min(1.0))
            }
            (Spacing::Lattice | Spacing::Levels, Detail::Symbol) => {
                down = down.min(3.0).floor();
                (across.min(2.0 * down).floor(), down)
            }
            (Spacing::Lattice | Spacing::Levels, Detail::Named) => {
                (across.min(width + 1.0).floor(), down.min(3.0).floor())
            }
            (Spacing::Lattice | Spacing::Levels, Detail::Roomy) => {
                (across.min(width + 7.0).floor(), down.min(7.0).floor())
            }
            _ => {
                down = down.min(across / ROW * 1.5).min(6.0);
                (across.min(down * stretch), down)
            }
        };
        map.is_airy = if has_rows { down >= 2.0 } else { detail != Detail::Crowded };
        let point = |&(x, y): &Point| (left as f64 + x * across, y * down);
        map.points = layout.points.iter().map(point).collect();
        Some(map)
    }

    /// Gives each house cells of its own, moving it by up to `slack` rows, or the like in columns.
    /// False if some house finds none.
    fn spread_out(&mut self, rows_between: usize, slack: isize, room: Size) -> bool {
        let Footprint { left, right } = self.footprint();
        let (width, height) = (usize::from(room.width), usize::from(room.height));
        // Neighbours may share the columns of their brackets, but roomy ones leave space for an edge.
        let reach = if self.detail == Detail::Roomy { left + right + 1 } else { left + right - 1 };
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
                x >= left && x + right < width && y < height && !barred[y * width + x]
            };
            let Some((x, y)) = moves.iter().filter_map(moved).find(is_free) else { return false };
            for row in y.saturating_sub(rows_between)..height.min(y + rows_between + 1) {
                barred[row * width..][x.saturating_sub(reach)..width.min(x + reach + 1)].fill(true);
            }
            self.points[house.index()] = (x as f64, y as f64);
        }
        true
    }

    /// Shrinks the size to what is drawn.
    fn trim(&mut self) {
        let Footprint { right, .. } = self.footprint();
        let cells = self.houses().map(|house| self.cell(house));
        let (x, y) = cells.fold((0, 0), |(a, b), (x, y)| (x.max(a), y.max(b)));
        self.size = Size::new((x + right + 1) as u16, (y + 1) as u16);
    }
}
