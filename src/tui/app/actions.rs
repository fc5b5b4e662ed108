//! Everything that the frame does itself, and the keys that do it.

use std::convert::identity;

use super::{App, Menu};
use crate::tui::KeyHelp;
use crate::tui::input::Key::{self, Char, Ctrl};
use crate::tui::keys::Topic::{Leaving, Moving, Playing, Sharing};
use crate::tui::keys::{Binding, DOWN, Keybindings, Keymap, UP};
use crate::tui::overlay::Overlay;
use crate::tui::scroll::Shift::{self, By, First, Last, Pages};

#[derive(Clone, Copy, PartialEq)]
pub enum AppAction {
    Quit,
    Suspend,
    Repaint,
    ShowTab(usize),
    CycleTab(isize),
    ToggleMenu(Menu),
    ToggleHelp,
    ListCommands,
    ScrollHelp(Shift),
    Save,
    Open,
    CopyCommand,
    CopyText,
    ClaimImpossible,
}

use AppAction::{CycleTab, ScrollHelp, ShowTab, ToggleHelp, ToggleMenu};

pub const COMMANDS_KEY: char = ':';
pub const GALLERY_KEY: char = '0';
pub const LIBRARY_KEY: char = '9';

const PAGE_KEYS: &[Binding<AppAction>] = &[
    Leaving
        .bind(
            &[(Char('1'), ShowTab(0)), (Char('2'), ShowTab(1)), (Char('3'), ShowTab(2))],
            "show that tab",
        )
        .each(&["the Rat tab", "the Pancakes tab", "the Elves tab"]),
    Leaving
        .bind(&[(Key::Tab, CycleTab(1)), (Key::BackTab, CycleTab(-1))], "next or previous tab")
        .each(&["next tab", "previous tab"]),
    Leaving.bind(&[(Char(GALLERY_KEY), ToggleMenu(Menu::Gallery))], "the gallery of puzzles"),
    Leaving.bind(&[(Char(LIBRARY_KEY), ToggleMenu(Menu::Library))], "all your own puzzles"),
    Leaving
        .bind(&[(Char(COMMANDS_KEY), AppAction::ListCommands)], "search every command")
        .footer("more"),
    Leaving.bind(&[(Char('?'), ToggleHelp)], "rules and keys").footer("help"),
];

const CLAIM_KEYS: &[Binding<AppAction>] = &[Playing
    .bind(&[(Char('!'), AppAction::ClaimImpossible)], "claim it cannot be won")
    .footer("no win")];

const SHARE_KEYS: &[Binding<AppAction>] = &[
    Sharing.bind(&[(Char('S'), AppAction::Save), (Ctrl('s'), AppAction::Save)], "save to a file"),
    Sharing.bind(&[(Char('y'), AppAction::CopyCommand)], "copy as a command"),
    Sharing.bind(&[(Char('Y'), AppAction::CopyText)], "copy as plain text"),
];

const OPEN_KEYS: &[Binding<AppAction>] =
    &[Sharing.bind(&[(Ctrl('o'), AppAction::Open)], "open a puzzle or graph")];

pub const QUIT_KEYS: &[Binding<AppAction>] =
    &[Leaving.bind(&[(Char('q'), AppAction::Quit)], "quit").footer("quit")];

/// These work even while the user is typing, or waiting.
pub const CONTROL_KEYS: &[Binding<AppAction>] = &[
    Leaving.bind(&[(Ctrl('c'), AppAction::Quit)], "quit, even from a form"),
    Leaving.bind(&[(Ctrl('z'), AppAction::Suspend)], "suspend"),
    Leaving.bind(&[(Ctrl('l'), AppAction::Repaint)], "repaint the screen"),
];

pub const HELP_KEYS: &[Binding<AppAction>] = &[
    Moving.bind(&[(UP, ScrollHelp(By(-1))), (DOWN, ScrollHelp(By(1)))], "scroll").footer("scroll"),
    Moving.bind(
        &[(Key::PageUp, ScrollHelp(Pages(-1))), (Key::PageDown, ScrollHelp(Pages(1)))],
        "page",
    ),
    Moving.bind(&[(Key::Home, ScrollHelp(First)), (Key::End, ScrollHelp(Last))], "top, end"),
    Leaving.bind(&[(Key::Esc, ToggleHelp)], "close the help").footer("back"),
];

impl App {
    /// Every key that works on the present page.
    pub fn keys(&self) -> Vec<KeyHelp> {
        [self.page_keys(), self.frame_keymap(self.work_keymap()).help()].concat()
    }

    pub(super) fn is_typing(&self) -> bool {
        self.overlay.as_ref().is_some_and(Overlay::takes_text)
    }

    /// The user's own keys, except in a form or a question, whose keys are fixed.
    pub(super) fn bindings(&self) -> Keybindings {
        let is_fixed = self.overlay.as_ref().is_some_and(|overlay| !overlay.is_news());
        if is_fixed { Keybindings::default() } else { self.settings.keys.clone() }
    }

    /// The keys of whatever takes the input that the frame does not.
    pub(super) fn page_keys(&self) -> Vec<KeyHelp> {
        match (&self.overlay, self.menu) {
            (Some(overlay), _) => overlay.keys(),
            (None, Some(Menu::Gallery)) => self.gallery.keys(),
            (None, Some(Menu::Library)) => self.library.keys(),
            (None, None) => self.page().map(|page| page.keys()).unwrap_or_default(),
        }
    }

    /// The frame's keys, with the help's own while that is open.
    pub(super) fn keymap(&self) -> Keymap<AppAction> {
        self.frame_keymap(self.work_keymap()).with_if(self.help.is_some(), HELP_KEYS, identity)
    }

    /// The keys that act on the user's work.
    pub(super) fn work_keymap(&self) -> Keymap<AppAction> {
        let is_free = self.fits() && self.overlay.is_none();
        let may_be_impossible = match self.menu {
            None => self.page().is_some_and(|page| page.is_open_to_claim()),
            Some(Menu::Gallery) => self.gallery.chosen().puzzle.kind().may_be_impossible(),
            Some(Menu::Library) => false,
        };
        Keymap::new()
            .with_if(is_free && may_be_impossible, CLAIM_KEYS, identity)
            .with_if(is_free && self.menu.is_none(), SHARE_KEYS, identity)
            .with_if(is_free, OPEN_KEYS, identity)
    }

    /// Adds the keys that move between pages, and that leave.
    pub(super) fn frame_keymap(&self, keymap: Keymap<AppAction>) -> Keymap<AppAction> {
        keymap
            .with_if(self.overlay.as_ref().is_none_or(Overlay::is_news), PAGE_KEYS, identity)
            .with_if(!self.is_typing(), QUIT_KEYS, identity)
            .with(CONTROL_KEYS, identity)
    }
}
