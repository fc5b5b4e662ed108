//! A place in a list that scrolls, with the keys and clicks that move it.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::keys::Topic::Moving;
use super::keys::{Binding, DOWN, UP};
use super::scroll::Shift::{self, By, First, Last, Pages};
use super::{Direction, Input, Key, scroll, theme};

pub const KEYS: &[Binding<Shift>] = &[Moving
    .bind(&[(UP, By(-1)), (DOWN, By(1))], "move in the list")
    .each(&["previous row", "next row"])
    .footer("choose")];

pub const MORE_KEYS: &[Binding<Shift>] = &[
    Moving
        .bind(&[(Key::PageUp, Pages(-1)), (Key::PageDown, Pages(1))], "a screen of rows")
        .each(&["a screen of rows up", "a screen of rows down"]),
    Moving
        .bind(&[(Key::Home, First), (Key::End, Last)], "first, last row")
        .each(&["first row", "last row"]),
];

#[derive(Default)]
pub struct ListCursor {
    chosen: usize,
    in_view: Range<usize>,
    length: usize,
    /// Where the rows are drawn.
    area: Rect,
}

impl ListCursor {
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn in_view(&self) -> Range<usize> {
        self.in_view.clone()
    }

    /// The rows out of view, for [`beyond_edges`](super::widgets::beyond_edges).
    pub fn hidden(&self) -> [(char, usize); 2] {
        [('↑', self.in_view.start), ('↓', self.length - self.in_view.end)]
    }

    /// The pointer before a row, and the row's style.
    pub fn mark(&self, index: usize) -> (char, Style) {
        if index == self.chosen { ('▸', theme::SELECTED) } else { (' ', theme::TEXT) }
    }

    /// It takes effect, as far as the list allows, at the next [`Self::fit`].
    pub fn choose(&mut self, index: usize) {
        self.chosen = index;
    }

    pub fn shift(&mut self, shift: Shift) {
        self.chosen = shift.apply(self.chosen, self.in_view.len(), self.length);
    }

    /// Scrolls a list of `length` rows in `area` to the chosen one.
    pub fn fit(&mut self, length: usize, area: Rect) {
        self.chosen = self.chosen.min(length.saturating_sub(1));
        self.in_view = scroll::follow(self.in_view.start, area.height.into(), length, self.chosen);
        self.length = length;
        self.area = area;
    }

    /// Takes the wheel and clicks on the rows, and returns any other input. A click on the row
    /// that is already chosen comes back as Enter.
    pub fn handle_pointer(&mut self, input: Input) -> Option<Input> {
        match input {
            Input::Wheel(Direction::Up) => self.shift(By(-1)),
            Input::Wheel(Direction::Down) => self.shift(By(1)),
            Input::Click(at) => match self.row_at(at) {
                Some(row) if row == self.chosen => return Some(Input::Key(Key::Enter)),
                Some(row) => self.chosen = row,
                None => return Some(input),
            },
            _ => return Some(input),
        }
        None
    }

    fn row_at(&self, at: Position) -> Option<usize> {
        self.area.contains(at).then(|| self.in_view().nth((at.y - self.area.y).into()))?
    }
}
