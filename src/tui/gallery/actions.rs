//! Everything the user can do in the gallery, and the keys that do it.

use std::convert::identity;

use super::Choice;
use crate::tui::Key;
use crate::tui::keys::{Binding, DOWN, Keymap, LEFT, RIGHT, SPACE, UP, bind};
use crate::tui::scroll::Shift::{self, By, First, Last, Pages};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Shift(Shift),
    ShiftChapter(isize),
    /// Chooses without scrolling, so that a second click lands on the same puzzle.
    Point(usize),
    End(Choice),
}

const LIST_KEYS: &[Binding<Action>] = &[
    bind(&[(UP, Action::Shift(By(-1))), (DOWN, Action::Shift(By(1)))], "choose a puzzle")
        .footer("puzzle"),
    bind(&[(LEFT, Action::ShiftChapter(-1)), (RIGHT, Action::ShiftChapter(1))], "choose a chapter")
        .footer("chapter"),
];

/// Among cards a chapter is a row, so the arrows change places.
const CARD_KEYS: &[Binding<Action>] = &[
    bind(&[(LEFT, Action::Shift(By(-1))), (RIGHT, Action::Shift(By(1)))], "choose a puzzle")
        .footer("puzzle"),
    bind(&[(UP, Action::ShiftChapter(-1)), (DOWN, Action::ShiftChapter(1))], "choose a chapter")
        .footer("chapter"),
];

const KEYS: &[Binding<Action>] = &[
    bind(
        &[(Key::Enter, Action::End(Choice::Play)), (SPACE, Action::End(Choice::Play))],
        "play that puzzle",
    )
    .footer("play"),
    bind(&[(Key::Esc, Action::End(Choice::Leave))], "back to the tab").footer("back"),
    bind(
        &[(Key::PageUp, Action::Shift(Pages(-1))), (Key::PageDown, Action::Shift(Pages(1)))],
        "a screen of puzzles",
    ),
    bind(
        &[(Key::Home, Action::Shift(First)), (Key::End, Action::Shift(Last))],
        "first, last puzzle",
    ),
];

pub fn keymap(has_cards: bool) -> Keymap<Action> {
    Keymap::new().with(if has_cards { CARD_KEYS } else { LIST_KEYS }, identity).with(KEYS, identity)
}
