//! Everything the user can do in the gallery, and the keys that do it.

use std::convert::identity;

use super::GalleryChoice;
use crate::tui::Key;
use crate::tui::keys::Topic::{Choosing, Leaving, Moving};
use crate::tui::keys::{Binding, DOWN, Keymap, LEFT, RIGHT, SPACE, UP};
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
    Choosing
        .bind(
            &[(UP, GalleryAction::Shift(By(-1))), (DOWN, GalleryAction::Shift(By(1)))],
            "choose a puzzle",
        )
        .each(&["previous puzzle", "next puzzle"])
        .footer("puzzle"),
    Choosing
        .bind(
            &[(LEFT, GalleryAction::ShiftChapter(-1)), (RIGHT, GalleryAction::ShiftChapter(1))],
            "choose a chapter",
        )
        .each(&["previous chapter", "next chapter"]),
];

/// Among cards a chapter is a row, so the arrows change places.
const CARD_KEYS: &[Binding<GalleryAction>] = &[
    Choosing
        .bind(
            &[(LEFT, GalleryAction::Shift(By(-1))), (RIGHT, GalleryAction::Shift(By(1)))],
            "choose a puzzle",
        )
        .each(&["previous puzzle", "next puzzle"])
        .footer("puzzle"),
    Choosing
        .bind(
            &[(UP, GalleryAction::ShiftChapter(-1)), (DOWN, GalleryAction::ShiftChapter(1))],
            "choose a chapter",
        )
        .each(&["previous chapter", "next chapter"]),
];

const KEYS: &[Binding<GalleryAction>] = &[
    Choosing
        .bind(
            &[
                (Key::Enter, GalleryAction::End(GalleryChoice::Play)),
                (SPACE, GalleryAction::End(GalleryChoice::Play)),
            ],
            "play that puzzle",
        )
        .footer("play"),
    Leaving
        .bind(&[(Key::Esc, GalleryAction::End(GalleryChoice::Leave))], "back to the tab")
        .footer("back"),
    Moving
        .bind(
            &[
                (Key::PageUp, GalleryAction::Shift(Pages(-1))),
                (Key::PageDown, GalleryAction::Shift(Pages(1))),
            ],
            "a screen of puzzles",
        )
        .each(&["a screen of puzzles up", "a screen of puzzles down"]),
    Moving
        .bind(
            &[(Key::Home, GalleryAction::Shift(First)), (Key::End, GalleryAction::Shift(Last))],
            "first, last puzzle",
        )
        .each(&["first puzzle", "last puzzle"]),
];

pub fn keymap(has_cards: bool) -> Keymap<GalleryAction> {
    Keymap::of(if has_cards { CARD_KEYS } else { LIST_KEYS }).with(KEYS, identity)
}
