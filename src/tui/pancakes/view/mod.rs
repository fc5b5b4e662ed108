//! Draws the Pancakes tab, a file for each part. Nothing here changes state.

mod cases;
mod curve;
mod diners;
mod live;
mod options;
mod plates;
mod proof;
mod replay;
mod table;
mod tree;
mod verdict;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::layout::PlayParts;
use super::{PancakesMode, PancakesTab};
use crate::pancakes::Breakfast;
use crate::tui::keys::Keybindings;
use crate::tui::theme;
use crate::tui::widgets::Canvas;
use crate::words::compact;

pub fn draw(tab: &PancakesTab, keys: &Keybindings, buffer: &mut Buffer) {
    let (areas, play) = (&tab.areas, &tab.play);
    match &tab.mode {
        PancakesMode::Replay(replay) => replay::draw(replay, areas, buffer),
        PancakesMode::Bound(replay) => proof::draw(replay, play.breakfast(), areas, buffer),
        PancakesMode::Tree(tree) => tree::draw(tree, areas, buffer),
        PancakesMode::Cases(cases) => cases::draw(cases, areas, buffer),
        PancakesMode::Curve => {
            curve::draw(&tab.curve, play.breakfast(), &tab.curve_counter(), areas, buffer)
        }
        PancakesMode::Play => {
            table::draw(play, &tab.play_counter(), areas, buffer);
            let side = options::draw(play, areas, buffer);
            live::draw(play, PlayParts::new(areas).timeline.is_empty(), keys, side, buffer);
            table::prompt(play).render(areas.status, buffer);
        }
    }
}

/// A pancake to a row if they fit, and otherwise to scale.
pub fn thumbnail(breakfast: &Breakfast, area: Rect, buffer: &mut Buffer) {
    let (width, plate) = (usize::from(area.width), usize::from(area.height) - 1);
    let (count, tallest) = (breakfast.stacks().len(), breakfast.tallest() as usize);
    let pitch = (width / count).clamp(2, 2 * plate.max(2)).min(11);
    let mut canvas = Canvas::new(area, buffer);
    for (index, &stack) in breakfast.stacks().iter().enumerate().take(width / pitch) {
        let centre = width.saturating_sub(pitch * count) / 2 + pitch * index + pitch / 2;
        let rows = (stack as usize * plate.min(tallest)).div_ceil(tallest);
        let pancake = "▄".repeat((pitch - 2) | 1);
        (plate - rows..plate).for_each(|y| canvas.centred(centre, y, &pancake, theme::PANCAKE));
        let label = Some(compact(stack.into())).filter(|it| it.len() < pitch).unwrap_or_default();
        canvas.centred(centre, plate, &label, theme::STRONG);
    }
}
