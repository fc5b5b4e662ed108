//! A small drawing of a puzzle: a board, some stacks or a street.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::sketch;
use crate::pancakes::Breakfast;
use crate::store::Work;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, houses};
use crate::words::fitted;

pub fn draw(puzzle: &Work, area: Rect, buffer: &mut Buffer) {
    match puzzle {
        _ if area.is_empty() => {}
        Work::Rat(work) => sketch::draw(work.puzzle.board(), area, buffer),
        Work::Pancakes(game) => stacks(game.breakfast(), area, buffer),
        Work::Elves(work) => street(work.puzzle.target(), area, buffer),
    }
}

/// A pancake to a row if they fit, and otherwise to scale.
fn stacks(breakfast: &Breakfast, area: Rect, buffer: &mut Buffer) {
    let (width, plate) = (usize::from(area.width), usize::from(area.height) - 1);
    let (count, tallest) = (breakfast.stacks().len(), breakfast.tallest() as usize);
    let pitch = (width / count).clamp(2, 2 * plate.max(2)).min(11);
    let mut canvas = Canvas::new(area, buffer);
    for (index, &stack) in breakfast.stacks().iter().enumerate() {
        let centre = width.saturating_sub(pitch * count) / 2 + pitch * index + pitch / 2;
        let rows = (stack as usize * plate.min(tallest)).div_ceil(tallest);
        let pancake = "▄".repeat((pitch - 2) | 1);
        (plate - rows..plate).for_each(|y| canvas.centred(centre, y, &pancake, theme::GOLD));
        canvas.centred(centre, plate, &stack.to_string(), theme::STRONG);
    }
}

fn street(target: u128, area: Rect, buffer: &mut Buffer) {
    // Small houses, unless there is room for a few large ones.
    let heights = [Constraint::Length(1), Constraint::Max(if area.width < 36 { 2 } else { 6 })];
    let [sign, row] = area.layout(&Layout::vertical(heights).flex(Flex::Center));
    let is_last = |house: usize, count: usize| house + 1 == count;
    houses::draw(
        |at, of| Some(if is_last(at, of) { theme::MAGENTA } else { theme::BLUE }),
        row,
        buffer,
    );
    let wish = format!("{} ↓", fitted(target, usize::from(area.width).saturating_sub(3)));
    Line::styled(wish + " ", theme::MAGENTA).right_aligned().render(sign, buffer);
}
