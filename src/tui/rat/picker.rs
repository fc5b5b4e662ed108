//! The choices in the form for a new puzzle, and its picture of the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::view::thumbnail;
use crate::rat::{Board, MoveRule, Shape, notation};
use crate::tui::form::{Fields, Picker};
use crate::tui::theme;
use crate::words::{counted, shortened};

/// A larger board would take more than a frame to lay out, and would be a blot.
const MOST_TO_DRAW: usize = 400;
/// A longer text is a pasted graph.
const LONGEST_NOTATION: usize = 200;

pub const BOARDS: Picker = Picker {
    choices: &[
        ("Line", "8"),
        ("Ring", "ring:9"),
        ("Grid", "grid:4x4"),
        ("Kings", "kings:3x3"),
        ("Cube", "cube:3"),
        ("Tree", "tree:4"),
        ("Spider", "spider:3,3,3"),
    ],
    resize: Some(resized),
};

pub const TRAPS: Picker = Picker::of(&[
    ("1", "1"),
    ("2", "2"),
    ("3", "3"),
    ("4", "4"),
    ("5", "5"),
    ("6", "6"),
    ("The fewest", "fewest"),
]);
pub const STAY: Picker = Picker::of(&[("It must move", "no"), ("It may stay", "yes")]);
pub const STEPS: Picker =
    Picker::of(&[("Next door", ""), ("One or two", "1,2"), ("Rightwards", "+1,+2")]);
pub const START: Picker = Picker::of(&[("Anywhere", ""), ("Even", "even"), ("Odd", "odd")]);

/// A grid grows by a column and a row in turn.
fn resized(text: &str, by: isize) -> Option<String> {
    let step = |count: usize| count.checked_add_signed(by).filter(|&count| count > 0);
    let sides = |rows, columns| {
        if (columns <= rows) == (by > 0) {
            Some((rows, step(columns)?))
        } else {
            Some((step(rows)?, columns))
        }
    };
    let shape = match notation::shape(text).ok()? {
        Shape::Line(houses) => Shape::Line(step(houses)?),
        Shape::Ring(houses) => Shape::Ring(step(houses)?),
        Shape::Grid(rows, columns) => {
            sides(rows, columns).map(|(rows, columns)| Shape::Grid(rows, columns))?
        }
        Shape::Kings(rows, columns) => {
            sides(rows, columns).map(|(rows, columns)| Shape::Kings(rows, columns))?
        }
        Shape::Cube(dimensions) => Shape::Cube(step(dimensions)?),
        Shape::Tree(levels) => Shape::Tree(step(levels)?),
        Shape::Spider(legs) => Shape::Spider(legs.into_iter().map(step).collect::<Option<_>>()?),
        Shape::Graph(_) => return None,
    };
    shape.size().map(|_| shape.to_string())
}

/// The board in the form's first field, as far as it has been typed.
pub fn preview(form: &Fields, area: Rect, buffer: &mut Buffer) {
    let text = form.fields[0].text.value();
    let Some(shape) =
        (text.len() <= LONGEST_NOTATION).then(|| notation::shape(text).ok()).flatten()
    else {
        return;
    };
    let houses = shape.size().unwrap_or_default();
    let [picture, caption] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    let board =
        (houses <= MOST_TO_DRAW).then(|| Board::new(shape, MoveRule::default()).ok()).flatten();
    if let Some(board) = board.as_ref().filter(|_| !picture.is_empty()) {
        thumbnail::draw(board, picture, buffer);
    }
    let title = board.map_or_else(|| counted(houses, "house"), |board| board.to_string());
    Line::styled(shortened(&title, caption.width.into()), theme::STRONG)
        .centered()
        .render(caption, buffer);
}
