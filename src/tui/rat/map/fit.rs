//! A board's layout fitted to some cells of the screen, in as much detail as they allow.

use ratatui::layout::Size;

use super::cells::{Detail, Footprint, Map, ROW};
use crate::rat::layout::{BoardLayout, Point, Spacing};

/// How many columns a row is worth, from a true picture to a flattened one.
const STRETCHES: [f64; 4] = [ROW, 3.2, 4.5, 7.0];

impl Map {
    pub fn fit(layout: &BoardLayout, name_width: usize, room: Size) -> Self {
        let attempt = |detail, rows_between, stretch, slack| {
            let mut map = Self::scaled(layout, detail, name_width, stretch, room)?;
            map.spread_out(rows_between, slack, room).then_some(map)
        };
        let (stretches, slack) = match layout.spacing {
            Spacing::Lattice => (&STRETCHES[..1], 0),
            Spacing::Figure => (&STRETCHES[..], 0),
            Spacing::Loose => (&STRETCHES[1..], 2),
        };
        let spacings =
            [(Detail::Tile, 1), (Detail::Named, 1), (Detail::Named, 0), (Detail::Symbol, 0)];
        let roomy = spacings.into_iter().find_map(|(detail, rows_between)| {
            // A figure spaces itself, except that its edges need room to cross between tiles.
            let rows_between = match (layout.spacing, detail) {
                (Spacing::Figure, Detail::Tile) => 2,
                (Spacing::Figure, _) => 0,
                _ => rows_between,
            };
            let slack = if detail == Detail::Tile { slack / 2 } else { slack };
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
        let (points, has_rows) = (Vec::new(), layout.spacing == Spacing::Lattice);
        let mut map = Self { points, size: room, detail, name_width, is_airy: false, has_rows };
        let Footprint { left, right, above } = map.footprint();
        let free = |cells: u16, taken: usize| match usize::from(cells).checked_sub(taken + 1) {
            None if detail == Detail::Crowded => Some(0.0),
            free => free.map(|free| free as f64),
        };
        let mut across = free(room.width, left + right)? / layout.span.0.max(1e-9);
        let mut down = free(room.height, 2 * above)? / layout.span.1.max(1e-9);
        let width = (left + right + 1) as f64;
        (across, down) = match (layout.spacing, detail) {
            (Spacing::Lattice, Detail::Crowded) => {
                across = across.min(3.0 * down).min(2.0);
                (if across > 1.0 { across.floor() } else { across }, down.min(1.0))
            }
            (Spacing::Lattice, Detail::Symbol) => {
                down = down.min(across / 2.0).clamp(down.min(1.0), 2.0).floor();
                (across.min(2.0 * down).floor(), down)
            }
            (Spacing::Lattice, Detail::Named) => {
                (across.min(width + 1.0).floor(), down.min(2.0).floor())
            }
            (Spacing::Lattice, Detail::Tile) => {
                (across.min(width + 3.0).floor(), down.min(4.0).floor())
            }
            _ => {
                down = down.min(across / ROW * 1.5).min(if above > 0 { 6.0 } else { 4.0 });
                (across.min(down * stretch), down)
            }
        };
        map.is_airy =
            detail > Detail::Crowded && (layout.spacing != Spacing::Lattice || down >= 2.0);
        let point = |&(x, y): &Point| (left as f64 + x * across, above as f64 + y * down);
        map.points = layout.points.iter().map(point).collect();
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
