//! Windows onto, and places in, a long row or column.

use std::ops::Range;

use super::Direction;

/// A move of a cursor along a row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    By(isize),
    Pages(isize),
    First,
    Last,
}

impl Shift {
    /// How far a notch of the wheel scrolls some text. `None` if it turned sideways.
    pub fn of_wheel(direction: Direction) -> Option<Self> {
        const ROWS: isize = 3;
        match direction {
            Direction::Up => Some(Self::By(-ROWS)),
            Direction::Down => Some(Self::By(ROWS)),
            Direction::Left | Direction::Right => None,
        }
    }

    /// Where the cursor goes from `index`, among `total` places with `page` in view.
    pub fn apply(self, index: usize, page: usize, total: usize) -> usize {
        let target = match self {
            Self::By(places) => index.saturating_add_signed(places),
            Self::Pages(pages) => index.saturating_add_signed(pages * page as isize),
            Self::First => 0,
            Self::Last => usize::MAX,
        };
        target.min(total.saturating_sub(1))
    }
}

/// The indices in view: up to `room` of `total`, from `offset` or as near to it as fits.
pub fn window(offset: usize, room: usize, total: usize) -> Range<usize> {
    let start = offset.min(total.saturating_sub(room));
    start..total.min(start + room)
}

/// The window nearest to `offset` that shows `focus`, and a little of what lies beyond it.
pub fn follow(offset: usize, room: usize, total: usize, focus: usize) -> Range<usize> {
    let margin = (room.saturating_sub(1) / 2).min(2);
    let earliest = (focus + margin + 1).saturating_sub(room.max(1));
    window(offset.min(focus.saturating_sub(margin)).max(earliest), room, total)
}

/// The index that is `by` places from `index` among `count`, going round at the ends.
pub fn around(index: usize, by: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(by) % count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_is_always_in_view() {
        for (offset, room, focus) in (0..12 * 12 * 12).map(|n| (n / 144, n / 12 % 12 + 1, n % 12)) {
            assert!(follow(offset, room, 12, focus).contains(&focus));
        }
    }
}
