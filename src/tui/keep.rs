//! What the frame asks of a tab in order to save, share and score its work.

use crate::store::{Bookmark, Kind, Work};

/// A tab is only ever handed work of its own kind.
pub trait Keep {
    fn kind(&self) -> Kind;

    /// Called after every input and tick, so it must be cheap.
    fn work(&self) -> Work;

    /// Takes up other work, as a change that can be undone. `done` is as in `opened a file`.
    fn open(&mut self, work: Work, done: &str);

    /// Puts work from earlier runs, oldest first, where undo will come to it.
    fn recall(&mut self, shelf: &[Work]);

    /// Fills in the tab's own part of a bookmark.
    fn mark(&self, bookmark: &mut Bookmark);

    fn return_to(&mut self, bookmark: Bookmark);

    /// The puzzle, if there is one, to which the tab is giving away some of the solution.
    fn helps_with(&self) -> Option<Work>;

    /// The grid or schedule on screen, for a forum post.
    fn plain_text(&self) -> String;
}
