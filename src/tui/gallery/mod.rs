//! The gallery: named puzzles as a list, or on a large terminal as cards with pictures.

mod actions;
mod layout;

mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::actions::{GalleryAction, keymap};
use self::layout::GalleryAreas;

use super::keys::Keybindings;
use super::scroll::Shift;
use super::{Direction, Input, KeyHelp};
use crate::store::gallery::{Entry, Results, Score, entries};
use crate::store::{Document, SavedPuzzle};

pub const TITLE: &str = "Gallery";

const PAR_RULE: &str = "Par is the best that can be done, as the solvers have just proved. Where it would give the answer away, it shows as ? until you have a result.";
const HELP_RULE: &str = "Hints, replays of a solution, the cost curve and the exact answer are help. Once you have had help with a puzzle, your later results on it say so.";

pub const RULES: &[&str] = &[
    "The puzzles get harder as they go, but you may play them in any order. Each opens where you left it.",
    PAR_RULE,
    "Some of the rat's puzzles cannot be won. You can claim that, here or on its tab.",
    "★ par\n✓ won, but it can be done sooner\n○ begun\n· not begun",
    HELP_RULE,
];

/// Draws a puzzle as its tab would.
pub type DrawThumbnail<'a> = &'a dyn Fn(&Document, Rect, &mut Buffer);

#[derive(Default)]
pub struct Gallery {
    /// An index into [`entries`].
    chosen: usize,
    /// The first row of the list in view.
    scroll: usize,
    /// Whether the chosen puzzle was sent to its tab, and the cursor has stayed on it since.
    is_being_played: bool,
    has_been_shown: bool,
    /// Those that have been worked out so far, in the order of the entries.
    pub pars: Vec<Score>,
    /// For each entry, whether there is work on it.
    begun: Vec<bool>,
    area: Rect,
}

/// What the gallery asks of the frame.
#[derive(Clone, Copy, PartialEq)]
pub enum GalleryChoice {
    Play,
    Leave,
}

impl Gallery {
    pub fn chosen(&self) -> &'static Entry {
        &entries()[self.chosen]
    }

    pub fn has_been_shown(&self) -> bool {
        self.has_been_shown
    }

    /// At first, and after a puzzle is finished, the cursor goes on to the next that is not.
    pub fn show(&mut self, results: &Results) {
        if std::mem::take(&mut self.is_being_played) || !self.has_been_shown() {
            let is_open = |&index: &usize| results.on(&entries()[index]).best().is_none();
            self.chosen = (self.chosen..entries().len()).find(is_open).unwrap_or(self.chosen);
        }
        self.has_been_shown = true;
    }

    pub fn place(&mut self, area: Rect) {
        self.area = area;
        self.follow_focus();
    }

    pub fn keys(&self) -> Vec<KeyHelp> {
        keymap(self.parts().has_cards()).help()
    }

    pub fn handle(&mut self, input: Input) -> Option<GalleryChoice> {
        let parts = self.parts();
        let action = match input {
            Input::Key(key) => keymap(parts.has_cards()).action(key)?,
            Input::Click(at) => match parts.entry_at(at)? {
                index if index == self.chosen => GalleryAction::End(GalleryChoice::Play),
                index => GalleryAction::Point(index),
            },
            Input::Wheel(Direction::Up | Direction::Left) => GalleryAction::Shift(Shift::By(-1)),
            Input::Wheel(_) => GalleryAction::Shift(Shift::By(1)),
            Input::Paste(_) | Input::Resize(_) | Input::Background(_) => return None,
        };
        self.chosen = match action {
            GalleryAction::Shift(shift) => {
                shift.apply(self.chosen, parts.slots.len(), entries().len())
            }
            GalleryAction::ShiftChapter(by) => layout::in_other_chapter(self.chosen, by),
            GalleryAction::Point(index) => {
                self.chosen = index;
                return None;
            }
            GalleryAction::End(choice) => {
                self.is_being_played = choice == GalleryChoice::Play;
                return Some(choice);
            }
        };
        self.follow_focus();
        None
    }

    pub fn note_begun(&mut self, puzzles: &[SavedPuzzle]) {
        let is_begun =
            |id| puzzles.iter().any(|saved| saved.id == id && !saved.versions.is_empty());
        self.begun = entries().iter().map(|entry| is_begun(entry.puzzle.puzzle_id())).collect();
    }

    pub fn draw(
        &self,
        results: &Results,
        keys: &Keybindings,
        thumbnail: DrawThumbnail,
        buffer: &mut Buffer,
    ) {
        view::draw(self, results, keys, thumbnail, buffer);
    }

    fn parts(&self) -> GalleryAreas {
        GalleryAreas::new(self.area, self.scroll, None)
    }

    fn follow_focus(&mut self) {
        self.scroll = GalleryAreas::new(self.area, self.scroll, Some(self.chosen)).scroll;
    }
}
