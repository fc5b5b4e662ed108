//! Everything that the frame does itself, and the keys that do it.

use std::convert::identity;

use ratatui::layout::Size;

use super::App;
use crate::store::Kind;
use crate::tui::input::Key::{self, Char, Ctrl};
use crate::tui::keys::{Binding, DOWN, Keymap, UP, bind};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Quit,
    Suspend,
    Repaint,
    ShowTab(usize),
    CycleTab(isize),
    ToggleGallery,
    ToggleHelp,
    ScrollHelp(isize),
    Resize(Size),
    Save,
    Open,
    CopyCommand,
    CopyText,
    ClaimImpossible,
}

const PAGE_KEYS: &[Binding<Action>] = &[
    bind(
        &[
            (Char('1'), Action::ShowTab(0)),
            (Char('2'), Action::ShowTab(1)),
            (Char('3'), Action::ShowTab(2)),
        ],
        "show that tab",
    ),
    bind(
        &[(Key::Tab, Action::CycleTab(1)), (Key::BackTab, Action::CycleTab(-1))],
        "next or previous tab",
    ),
    bind(&[(Char('0'), Action::ToggleGallery)], "the gallery of puzzles"),
    bind(&[(Char('?'), Action::ToggleHelp)], "rules and keys"),
];

const CLAIM_KEYS: &[Binding<Action>] =
    &[bind(&[(Char('!'), Action::ClaimImpossible)], "claim it cannot be won").footer("no win")];

const SHARE_KEYS: &[Binding<Action>] = &[
    bind(&[(Char('S'), Action::Save), (Ctrl('s'), Action::Save)], "save to a file").footer("save"),
    bind(&[(Char('y'), Action::CopyCommand)], "copy as a command").footer("share"),
    bind(&[(Char('Y'), Action::CopyText)], "copy as plain text"),
];

const OPEN_KEYS: &[Binding<Action>] = &[bind(&[(Ctrl('o'), Action::Open)], "open a saved puzzle")];

const QUIT_KEYS: &[Binding<Action>] = &[bind(&[(Char('q'), Action::Quit)], "quit").footer("quit")];

/// These work even while the user is typing.
const CONTROL_KEYS: &[Binding<Action>] = &[
    bind(&[(Ctrl('c'), Action::Quit)], "quit, even from a form"),
    bind(&[(Ctrl('z'), Action::Suspend)], "suspend"),
    bind(&[(Ctrl('l'), Action::Repaint)], "repaint the screen"),
];

pub const HELP_KEYS: &[Binding<Action>] = &[
    bind(&[(UP, Action::ScrollHelp(-1)), (DOWN, Action::ScrollHelp(1))], "scroll").footer("scroll"),
    bind(
        &[(Key::PageUp, Action::ScrollHelp(-10)), (Key::PageDown, Action::ScrollHelp(10))],
        "page",
    ),
    bind(&[(Key::Home, Action::ScrollHelp(-999)), (Key::End, Action::ScrollHelp(999))], "top, end"),
    bind(&[(Key::Esc, Action::ToggleHelp)], "close the help").footer("back"),
];

impl App {
    /// The frame's keys, with the help's own while that is open.
    pub(super) fn keymap(&self) -> Keymap<Action> {
        let keymap = self.frame_keymap(self.work_keymap());
        keymap.with(only_if(self.help.is_some(), HELP_KEYS), identity)
    }

    /// The keys that act on the user's work.
    pub(super) fn work_keymap(&self) -> Keymap<Action> {
        let is_free = self.fits() && !self.is_held();
        Keymap::new()
            .with(only_if(is_free && self.kind_in_view() == Kind::Rat, CLAIM_KEYS), identity)
            .with(only_if(is_free && !self.shows_gallery, SHARE_KEYS), identity)
            .with(only_if(is_free, OPEN_KEYS), identity)
    }

    /// Adds the keys that move between pages, and that leave.
    pub(super) fn frame_keymap(&self, keymap: Keymap<Action>) -> Keymap<Action> {
        keymap
            .with(only_if(!self.is_held(), PAGE_KEYS), identity)
            .with(only_if(!self.is_typing(), QUIT_KEYS), identity)
            .with(CONTROL_KEYS, identity)
    }
}

fn only_if<T>(applies: bool, rows: &[T]) -> &[T] {
    if applies { rows } else { &[] }
}
