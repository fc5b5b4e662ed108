//! The whole plan in half blocks: houses across, and days down.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;

use super::legend::LegendItem;
use crate::rat::{Board, Day, House, Overview, Parity, Patch, Spot};
use crate::tui::rat::picture::PictureFrame;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, pixels};
use crate::words::abridged;

/// The least columns between two houses' numbers, and half rows between two days'.
const LABEL_PITCH: usize = 8;
/// In percent of its usual strength: a day that a replay has not come to.
const UNREACHED: usize = 35;

/// What the picture says of the focus.
pub struct PictureFocus {
    pub spot: Spot,
    /// The indices of the days that a replay has shown. `None` while editing.
    pub reached: Option<std::ops::Range<usize>>,
}

pub fn draw(
    overview: Option<&Overview>,
    board: &Board,
    focus: &PictureFocus,
    frame: &PictureFrame,
    buffer: &mut Buffer,
) {
    axes(board, focus.spot, frame, buffer);
    let Some(overview) = overview else { return };
    let ([columns, rows], cursor) = (overview.size(), frame.pixel_of(focus.spot));
    let colour = |x: usize, y: usize| {
        let patch = overview.patch(x * columns / frame.width, y * rows / frame.height)?;
        let (role, strength) = ink(patch);
        Some(match &focus.reached {
            None if (x, y) == cursor => Role::Text.tint(100),
            Some(days) if !days.contains(&(y * frame.days / frame.height)) && y != cursor.1 => {
                role.tint((usize::from(strength) * UNREACHED / 100) as u8)
            }
            _ => role.tint(strength),
        })
    };
    pixels(|x, y| colour(x, y).filter(|_| y < frame.height), frame.area, buffer);
}

/// The strengths also choose the shades that stand for them without colour.
fn ink(patch: Patch) -> (Role, u8) {
    match patch {
        Patch::Clear => (Role::Text, 4),
        Patch::Free => (Role::Accent, 60),
        Patch::Only(_) => (Role::Second, 44),
        Patch::Trap => (Role::Danger, 100),
    }
}

fn colour(patch: Patch) -> Color {
    let (role, strength) = ink(patch);
    role.tint(strength)
}

pub fn legend(overview: &Overview, board: &Board) -> Vec<LegendItem> {
    let classes =
        Parity::BOTH.map(|began| overview.has(Patch::Only(began)).then(|| board.class_name(began)));
    let only = match classes {
        [Some(class), None] | [None, Some(class)] => {
            Some([format!("only if it began {class}"), format!("began {class}")])
        }
        [Some(_), Some(_)] => Some(["only one group".to_owned(), "one group".to_owned()]),
        [None, None] => None,
    };
    let words =
        |patch, words: [&str; 2]| overview.has(patch).then(|| (patch, words.map(str::to_owned)));
    let entries = [
        words(Patch::Free, ["may be here", "maybe"]),
        only.map(|words| (Patch::Only(Parity::Odd), words)),
        words(Patch::Trap, ["trap"; 2]),
    ];
    entries
        .into_iter()
        .flatten()
        .map(|(patch, words)| (vec![Span::styled("█", colour(patch))], words))
        .collect()
}

fn axes(board: &Board, focus: Spot, frame: &PictureFrame, buffer: &mut Buffer) {
    let Rect { x: left, y: top, .. } = frame.area;
    let (left, top) = (usize::from(left), usize::from(top));
    let (focus_x, focus_y) = frame.pixel_of(focus);
    let mut canvas = Canvas::new(buffer.area, buffer);
    for number in ticks(frame.houses, frame.width) {
        let (x, _) = frame.pixel_of(Spot { day: Day::FIRST, house: House::at(number - 1) });
        let name = abridged(&board.name(House::at(number - 1)), LABEL_PITCH - 1);
        if x + name.len() / 2 <= frame.width {
            canvas.centred(left + x, top - 1, &name, theme::MUTED);
        }
    }
    for number in ticks(frame.days, frame.height) {
        let (_, y) = frame.pixel_of(Spot { day: Day::at(number - 1), house: House::default() });
        canvas.right_aligned(left - 1, top + y / 2, &number.to_string(), theme::MUTED);
    }
    canvas.put(left + focus_x, top - 1, '▾', theme::KEY);
    canvas.put(left - 1, top + focus_y / 2, '▸', theme::KEY);
}

/// 1, and then round numbers up to `count` that stand well apart on an axis of so many pixels.
fn ticks(count: usize, pixels: usize) -> impl Iterator<Item = usize> {
    let mut steps = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step = steps.find(|step| step * pixels >= LABEL_PITCH * count).unwrap_or(count);
    std::iter::once(1).chain((step..=count).step_by(step).filter(|&number| number > 1))
}
