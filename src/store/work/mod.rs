//! What the store needs of each puzzle, in order to keep work on it.

mod elves;
mod pancakes;
mod rat;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::elves::ElvesWork;
pub use self::rat::RatWork;
use super::section::Section;
use super::{Document, Kind, ParseError};

/// A puzzle and a list of *entries*: the days of a plan, the moves of a game, or the one place
/// that a search has reached. The undo history stores only the entries that a change touched.
///
/// It must be cheap to clone. The default is what a tab opens on for a new user.
pub(crate) trait Work: Clone + Default + PartialEq + Send + Sync + 'static {
    const KIND: Kind;

    /// The puzzle as the library stores it.
    type StoredPuzzle: Serialize + DeserializeOwned;
    type Entry: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// `None` for a document of another kind.
    fn of(document: &Document) -> Option<&Self>;

    fn document(&self) -> Document;

    fn has_same_puzzle(&self, other: &Self) -> bool;

    fn stored_puzzle(&self) -> Self::StoredPuzzle;

    /// With nothing done on it. `None` if it is no puzzle.
    fn from_stored_puzzle(stored: Self::StoredPuzzle) -> Option<Self>;

    fn entries(&self) -> &[Self::Entry];

    /// The same puzzle with other entries. `None` if they break its rules.
    fn with_entries(&self, entries: Vec<Self::Entry>) -> Option<Self>;

    /// About how much memory the puzzle takes.
    fn puzzle_bytes(&self) -> usize;

    /// About how much memory these take.
    fn entry_bytes(entries: &[Self::Entry]) -> usize {
        size_of_val(entries)
    }

    /// The puzzle, in a phrase.
    fn title(&self) -> String;

    /// The same, for a row of a list.
    fn short_title(&self) -> String {
        self.title()
    }

    /// How far the work goes: its days, its minutes or its houses.
    fn extent(&self) -> u64;

    /// What has been done, cut short after about `most` bytes.
    fn excerpt(&self, most: usize) -> String;

    /// Reads its table in a puzzle file.
    fn from_table(section: &Section) -> Result<Self, ParseError>;

    /// Its table in a puzzle file.
    fn to_table(&self) -> toml::Table;

    /// What follows `ratgrid KIND` in the command that opens it.
    fn arguments(&self) -> Vec<String>;
}

/// A flag and its value, if it has one. A value that could pass for a flag is joined to its own.
fn option(flag: &str, value: Option<impl ToString>) -> Vec<String> {
    match value.map(|value| value.to_string()) {
        Some(value) if value.starts_with('-') => vec![format!("{flag}={value}")],
        Some(value) => vec![flag.to_owned(), value],
        None => Vec::new(),
    }
}
