//! A window onto a long row or column.

use std::ops::Range;

/// The indices in view: up to `room` of `total`, from `offset` or as near to it as fits.
fn window(offset: usize, room: usize, total: usize) -> Range<usize> {
    let start = offset.min(total.saturating_sub(room));
    start..total.min(start + room)
}

/// The window nearest to `offset` that shows `focus`, and a little of what lies beyond it.
pub fn follow(offset: usize, room: usize, total: usize, focus: usize) -> Range<usize> {
    let margin = (room.saturating_sub(1) / 2).min(2);
    let earliest = (focus + margin + 1).saturating_sub(room.max(1));
    window(offset.min(focus.saturating_sub(margin)).max(earliest), room, total)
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
