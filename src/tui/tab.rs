//! What the frame asks of each puzzle's tab.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::areas::Areas;
use super::effects::{AppMessage, Effects};
use super::form::Form;
use super::job::Jobs;
use super::keys::Topic::Playing;
use super::keys::{Binding, Keybindings, Keymap};
use super::list::ListCursor;
use super::player::{Control, Player};
use super::scroll::Shift;
use super::{Direction, Key};
use crate::ascii;
use crate::store::{Bookmark, UndoRedo, Work};
use crate::task::{Stopped, Task};

pub const HISTORY_KEYS: &[Binding<UndoRedo>] = &[
    Playing.bind(&[(Key::Char('u'), UndoRedo::Undo)], "undo").footer("undo"),
    Playing.bind(&[(Key::Char('U'), UndoRedo::Redo)], "redo"),
];

/// What a key does. The frame carries out all but the tab's own.
#[derive(Clone, Copy)]
pub enum TabCommand<Action> {
    Own(Action),
    History(UndoRedo),
    List(Shift),
    Player(Control),
}

/// For a view that shows how far a job has got.
pub type RunningJobs = Jobs<AppMessage>;

/// What a view may know besides its own state.
pub struct Scene<'a> {
    pub jobs: &'a RunningJobs,
    /// For a sentence that names a key.
    pub keys: &'a Keybindings,
    pub is_ascii: bool,
    pub has_motion: bool,
}

impl Scene<'_> {
    /// Text that may have a power in it, as this terminal can show it.
    pub fn written(&self, text: impl ToString) -> String {
        if self.is_ascii { ascii::with_carets(&text.to_string()) } else { text.to_string() }
    }
}

/// Makes some text, on a background thread.
pub type TextJob = Box<dyn FnOnce(&Task) -> Result<String, Stopped> + Send>;

/// A tab holds its own state and nothing else. It changes the user's work only by asking the frame,
/// which records the change and hands the new work to [`Tab::load`].
pub trait Tab: Sized + 'static {
    type Work: Work;
    /// What the command line may say besides the work.
    type Options: Send;
    /// What the user can do.
    type Action: Copy;
    /// What its jobs and forms answer.
    type Message: Send;

    const TITLE: &str;
    /// The puzzle in a few paragraphs, for the help.
    const RULES: &[&str];

    fn new(work: Self::Work, options: Self::Options) -> Self;

    /// Takes up the work as it is after a change, an undo or a redo.
    fn load(&mut self, work: Self::Work, effects: &mut Effects<Self>);

    /// The user has come to this work afresh: at the start, or from a file or a list.
    fn open(&mut self, _effects: &mut Effects<Self>) {}

    /// The keys of its present mode, the most useful first.
    fn commands(&self) -> Keymap<TabCommand<Self::Action>>;

    /// Whether the user could now say that the puzzle cannot be won.
    fn is_open_to_claim(&self) -> bool {
        false
    }

    /// Shows why it cannot.
    fn explain(&mut self, _effects: &mut Effects<Self>) {}

    fn click(&self, _at: Position) -> Option<Self::Action> {
        None
    }

    fn wheel(&self, _direction: Direction) -> Option<Self::Action> {
        None
    }

    /// The form that reads pasted text, in its first field.
    fn paste_form(&self) -> Form<Self::Message>;

    fn update(&mut self, action: Self::Action, effects: &mut Effects<Self>);

    fn receive(&mut self, message: Self::Message, effects: &mut Effects<Self>);

    /// Follows every change: scrolls to the cursor, and starts jobs for whatever the view lacks.
    fn arrange(&mut self, areas: Areas, effects: &mut Effects<Self>);

    /// The status line is drawn over by a notice, or by the player.
    fn view(&self, scene: &Scene, buffer: &mut Buffer);

    /// The list that has the arrows, if one does.
    fn list(&mut self) -> Option<&mut ListCursor> {
        None
    }

    /// The player of the replay on screen, if there is one.
    fn player(&self) -> Option<&Player> {
        None
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        None
    }

    /// How often it needs [`Tab::tick`], seen or not, for something that moves by itself.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _elapsed: Duration) {}

    /// Fills in the tab's own part of a bookmark.
    fn mark(&self, bookmark: &mut Bookmark);

    fn return_to(&mut self, bookmark: Bookmark);

    /// The grid or schedule on screen, for a forum post.
    fn plain_text(&self) -> TextJob;

    /// A small picture of a puzzle, for the gallery and the list of puzzles.
    fn thumbnail(work: &Self::Work, area: Rect, buffer: &mut Buffer);
}
