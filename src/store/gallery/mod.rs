//! The gallery: named puzzles in teaching order, and how well the user has done on each.

mod results;
mod score;

use std::convert::Infallible;
use std::sync::LazyLock;

pub use self::results::{Best, Record, Results};
pub use self::score::Score;
use super::section::Section;
use super::{Kind, Mistake, Work, document};

pub struct Entry {
    /// Results are stored under this, so it must always mean the same puzzle.
    pub id: String,
    pub chapter: String,
    pub name: String,
    /// What makes it interesting.
    pub about: String,
    /// Whether its par would give the answer away, and so waits until the user has a result.
    pub hides_par: bool,
    /// With nothing done on it.
    pub puzzle: Work,
}

impl Entry {
    /// Whether the user is not told if it can be won.
    pub fn is_open_question(&self) -> bool {
        self.hides_par && self.puzzle.kind() == Kind::Rat
    }
}

pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        read(include_str!("puzzles.toml")).expect("the tests read the built-in puzzles")
    });
    &ENTRIES
}

/// However a puzzle was reached, work on it counts.
pub fn entry_for(work: &Work) -> Option<&'static Entry> {
    entries().iter().find(|entry| entry.puzzle.has_same_puzzle(work))
}

fn read(text: &str) -> Result<Vec<Entry>, Mistake> {
    let words =
        |section: &Section, key| section.required(key, |text| Ok::<_, Infallible>(text.to_owned()));
    let mut entries = Vec::new();
    for chapter in document::read(text)?.tables("chapter")? {
        for puzzle in chapter.tables("puzzle")? {
            entries.push(Entry {
                id: words(puzzle, "id")?,
                chapter: words(chapter, "name")?,
                name: words(puzzle, "name")?,
                about: words(puzzle, "about")?,
                hides_par: chapter.flag("hides-par")?,
                puzzle: Work::named_in(puzzle)?,
            });
        }
    }
    Ok(entries)
}
