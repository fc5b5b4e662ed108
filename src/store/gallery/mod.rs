//! The gallery: named puzzles in teaching order, and how well the user has done on each.

mod results;
mod score;

use std::convert::Infallible;
use std::sync::LazyLock;

pub(crate) use self::results::{Record, Results};
pub use self::score::Score;
use super::section::Section;
use super::{Document, ParseError, toml_file};

/// One of the gallery's puzzles.
pub struct Entry {
    /// Results are stored under this, so it must always mean the same puzzle.
    pub id: String,
    /// The name of its chapter.
    pub chapter: String,
    /// What the gallery calls it.
    pub name: String,
    /// What makes it interesting.
    pub about: String,
    /// Whether its par would give the answer away, and so waits until the user has a result.
    pub hides_par: bool,
    /// With nothing done on it.
    pub puzzle: Document,
}

impl Entry {
    /// Whether the user is not told if it can be won.
    pub fn is_open_question(&self) -> bool {
        self.hides_par && self.puzzle.kind().may_be_impossible()
    }
}

/// Every puzzle, in order.
pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        read(include_str!("puzzles.toml")).expect("the tests read the built-in puzzles")
    });
    &ENTRIES
}

/// The entry for a document's puzzle. However a puzzle was reached, work on it counts.
pub fn entry_for(document: &Document) -> Option<&'static Entry> {
    entries().iter().find(|entry| entry.puzzle.has_same_puzzle(document))
}

fn read(text: &str) -> Result<Vec<Entry>, ParseError> {
    let words =
        |section: &Section, key| section.required(key, |text| Ok::<_, Infallible>(text.to_owned()));
    let mut entries = Vec::new();
    for chapter in toml_file::read(text)?.tables("chapter")? {
        for puzzle in chapter.tables("puzzle")? {
            entries.push(Entry {
                id: words(puzzle, "id")?,
                chapter: words(chapter, "name")?,
                name: words(puzzle, "name")?,
                about: words(puzzle, "about")?,
                hides_par: chapter.flag("hides-par")?,
                puzzle: Document::named_in(puzzle)?,
            });
        }
    }
    Ok(entries)
}
