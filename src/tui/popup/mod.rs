//! What the frame lays over a tab: a file's path, copied text, or a claim being judged.

mod claim;
mod copied;
mod file;
mod fold;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

pub use self::claim::Claim;
pub use self::copied::Copied;
pub use self::file::FileQuestion;
use super::{Input, KeyHelp};
use crate::store::Work;

/// It takes all input until it ends.
pub trait Popup {
    fn keys(&self) -> Vec<KeyHelp>;

    /// While this holds, the frame leaves `q` to the popup.
    fn is_typing(&self) -> bool {
        false
    }

    fn handle(&mut self, input: Input, area: Rect) -> Option<Event>;

    /// Collects background results.
    fn poll(&mut self) -> Option<Event> {
        None
    }

    fn next_tick(&self) -> Option<Duration> {
        None
    }

    fn draw(&self, area: Rect, frame: &mut Frame);
}

/// What a popup tells the frame. A path is as the user typed it.
#[derive(Clone)]
pub enum Event {
    Closed,
    Saved {
        path: String,
    },
    Opened {
        path: String,
        work: Box<Work>,
    },
    /// The popup stays, to show the verdict.
    Judged {
        puzzle: Box<Work>,
        is_impossible: bool,
    },
}
