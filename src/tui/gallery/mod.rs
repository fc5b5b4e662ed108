//! The gallery: named puzzles as a list, or on a large terminal as cards with pictures.

mod actions;
mod layout;
mod pars;
mod view;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::actions::{Action, keymap};
use self::layout::Parts;
use self::pars::Pars;
use super::scroll::Shift;
use super::{Direction, Input, KeyHelp};
use crate::store::Keeper;
use crate::store::gallery::{Entry, Results, entries};

const PAR_RULE: &str = "Par is the best that can be done, as the solvers have just proved. Where it would give the answer away, it shows as ? until you have a result.";
const HELP_RULE: &str = "Hints, replays of a solution, the cost curve and the exact answer are help. Once you have had help with a puzzle, your later results on it say so.";

pub const RULES: &[&str] = &[
    "The puzzles get harder as they go, but you may play them in any order. Each opens where you left it.",
    PAR_RULE,
    "Some of the rat's puzzles cannot be won. Press ! to claim that, here or on its tab.",
    "★ par\n✓ won, but it can be done sooner\n○ begun\n· not begun",
    HELP_RULE,
];

#[derive(Default)]
pub struct Gallery {
    /// An index into [`entries`].
    chosen: usize,
    /// The first row of the list in view.
    scroll: usize,
    /// Whether the chosen puzzle was sent to its tab, and the cursor has stayed on it since.
    is_being_played: bool,
    /// Worked out from when the gallery is first shown.
    pars: Option<Pars>,
    area: Rect,
}

/// What the gallery asks of the frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Play,
    Leave,
}

impl Gallery {
    pub fn chosen(&self) -> &'static Entry {
        &entries()[self.chosen]
    }

    pub fn has_been_shown(&self) -> bool {
        self.pars.is_some()
    }

    /// At first, and after a puzzle is finished, the cursor goes on to the next that is not.
    pub fn show(&mut self, results: &Results) {
        if std::mem::take(&mut self.is_being_played) || !self.has_been_shown() {
            let is_open = |&index: &usize| results.on(&entries()[index]).best().is_none();
            self.chosen = (self.chosen..entries().len()).find(is_open).unwrap_or(self.chosen);
        }
        self.pars.get_or_insert_with(Pars::start);
        self.follow_focus();
    }

    pub fn place(&mut self, area: Rect) {
        self.area = area;
        if self.has_been_shown() {
            self.follow_focus();
        }
    }

    pub fn keys(&self) -> Vec<KeyHelp> {
        keymap(self.parts().has_cards()).help()
    }

    pub fn handle(&mut self, input: Input) -> Option<Choice> {
        let parts = self.parts();
        let action = match input {
            Input::Key(key) => keymap(parts.has_cards()).action(key)?,
            Input::Click(at) => match parts.entry_at(at)? {
                index if index == self.chosen => Action::End(Choice::Play),
                index => Action::Point(index),
            },
            Input::Wheel(Direction::Up | Direction::Left) => Action::Shift(Shift::By(-1)),
            Input::Wheel(_) => Action::Shift(Shift::By(1)),
            Input::Paste(_) | Input::Resize(_) => return None,
        };
        self.chosen = match action {
            Action::Shift(shift) => shift.apply(self.chosen, parts.slots.len(), entries().len()),
            Action::ShiftChapter(by) => layout::in_other_chapter(self.chosen, by),
            Action::Point(index) => {
                self.chosen = index;
                return None;
            }
            Action::End(choice) => {
                self.is_being_played = choice == Choice::Play;
                return Some(choice);
            }
        };
        self.follow_focus();
        None
    }

    pub fn collect_pars(&mut self) {
        self.pars.iter_mut().for_each(Pars::collect);
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.pars.as_ref()?.next_tick()
    }

    pub fn draw(&self, keeper: &Keeper, buffer: &mut Buffer) {
        view::draw(self, keeper, buffer);
    }

    fn parts(&self) -> Parts {
        Parts::new(self.area, self.scroll, None)
    }

    fn follow_focus(&mut self) {
        self.scroll = Parts::new(self.area, self.scroll, Some(self.chosen)).scroll;
    }
}
