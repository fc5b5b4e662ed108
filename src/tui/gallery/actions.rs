//! Everything the user can do in the gallery, and the keys that do it.

use std::convert::identity;

use super::GalleryChoice;
use crate::tui::Key;
use crate::tui::keys::{Binding, DOWN, Keymap, LEFT, RIGHT, SPACE, UP, bind};
use crate::tui::scroll::Shift::{self, By, First, Last, Pages};

#[derive(Clone, Copy, PartialEq)]
pub enum GalleryAction {
    Shift(Shift),
    ShiftChapter(isize),
    /// Chooses without scrolling, so that a second click lands on the same puzzle.
    Point(usize),
    End(GalleryChoice),
}

const LIST_KEYS: &[Binding<GalleryAction>] = &[
    bind(
        &[(UP, GalleryAction::Shift(By(-1))), (DOWN, GalleryAction::Shift(By(1)))],
        "choose a puzzle",
    )
    .footer("puzzle"),
    bind(
        &[(LEFT, GalleryAction::ShiftChapter(-1)), (RIGHT, GalleryAction::ShiftChapter(1))],
        "choose a chapter",
    )
    .footer("chapter"),
];

/// Among cards a chapter is a row, so the arrows change places.
const CARD_KEYS: &[Binding<GalleryAction>] = &[
    bind(
        &[(LEFT, GalleryAction::Shift(By(-1))), (RIGHT, GalleryAction::Shift(By(1)))],
        "choose a puzzle",
    )
    .footer("puzzle"),
    bind(
        &[(UP, GalleryAction::ShiftChapter(-1)), (DOWN, GalleryAction::ShiftChapter(1))],
        "choose a chapter",
    )
    .footer("chapter"),
];

const KEYS: &[Binding<GalleryAction>] = &[
    bind(
        &[
            (Key::Enter, GalleryAction::End(GalleryChoice::Play)),
            (SPACE, GalleryAction::End(GalleryChoice::Play)),
        ],
        "play that puzzle",
    )
    .footer("play"),
    bind(&[(Key::Esc, GalleryAction::End(GalleryChoice::Leave))], "back to the tab").footer("back"),
    bind(
        &[
            (Key::PageUp, GalleryAction::Shift(Pages(-1))),
            (Key::PageDown, GalleryAction::Shift(Pages(1))),
        ],
        "a screen of puzzles",
    ),
    bind(
        &[(Key::Home, GalleryAction::Shift(First)), (Key::End, GalleryAction::Shift(Last))],
        "first, last puzzle",
    ),
];

pub fn keymap(has_cards: bool) -> Keymap<GalleryAction> {
    Keymap::of(if has_cards { CARD_KEYS } else { LIST_KEYS }).with(KEYS, identity)
}
