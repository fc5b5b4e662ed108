//! A row of drawn houses, as large as the room allows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::theme::{self, Role};
use crate::tui::widgets::Canvas;

const WINDOW: char = '▄';

/// Largest first. The rows of a drawing are all as wide as each other.
#[rustfmt::skip]
const DRAWINGS: [&[&str]; 3] = [
    &[
        "  ▟█████▙  ",
        " ▟███████▙ ",
        "▟█████████▙",
        " █▄▄███▄▄█ ",
        " █████████ ",
        " ███   ███ ",
    ],
    &[
        " ▟███▙ ",
        "▟█████▙",
        " █▄█▄█ ",
        " ██ ██ ",
    ],
    &[
        "▟█▙",
        "█▄█",
    ],
];

/// Stands the houses on the foot of `area`. `colour` is given a house's index and the number of
/// houses; a house without a colour is only a shadow.
pub fn draw(colour: impl Fn(usize, usize) -> Option<Style>, area: Rect, buffer: &mut Buffer) {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let Some(drawing) = DRAWINGS.into_iter().find(|drawing| drawing.len() <= height) else {
        return;
    };
    let house_width = drawing[0].chars().count();
    let count = (width + 2) / (house_width + 2);
    let mut canvas = Canvas::new(area, buffer);
    for house in 0..count {
        let left = house * (width - house_width) / (count - 1).max(1);
        for (y, row) in (height - drawing.len()..).zip(drawing) {
            for (x, glyph) in (left..).zip(row.chars()).filter(|&(_, glyph)| glyph != ' ') {
                match colour(house, count) {
                    Some(_) if glyph == WINDOW => canvas.put(x, y, glyph, Role::Warning.tinted(90)),
                    Some(style) => canvas.put(x, y, glyph, style),
                    None => canvas.put(x, y, '█', theme::FAINT),
                }
            }
        }
    }
}
