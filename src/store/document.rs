//! Any of the three puzzles with the user's work on it, as a file and as a command.

use serde::{Deserialize, Serialize};

use super::error::{ParseError, ParseErrorKind};
use super::section::Section;
use super::toml_file::{self, FORMAT_KEY};
use super::{ElvesWork, PuzzleId, RatWork, Work};
use crate::pancakes::Game;
use crate::words::{compact, counted, grouped};

/// Where a file of format 1 lists the work that came before its own.
pub(super) const EARLIER_KEY: &str = "earlier";

/// Which of the three puzzles something is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Trap the rat.
    #[default]
    Rat,
    /// Clear the plates.
    Pancakes,
    /// Find the elves' house.
    Elves,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Rat, Self::Pancakes, Self::Elves];

    /// Its command, its table in a file, and its part of the folder.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rat => "rat",
            Self::Pancakes => "pancakes",
            Self::Elves => "elves",
        }
    }

    /// Whether a puzzle of this kind can be one that nothing wins.
    pub(crate) fn may_be_impossible(self) -> bool {
        self == Self::Rat
    }

    /// A [`Work::extent`] in words.
    pub(crate) fn describe_extent(self, extent: u64) -> String {
        let figure = if extent < 10_000_000 { grouped(extent) } else { compact(extent) };
        match self {
            Self::Rat => counted(extent, "day"),
            Self::Pancakes => format!("minute {figure}"),
            Self::Elves => format!("house {figure}"),
        }
    }
}

/// A puzzle, and what has been done on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    /// A hunt and its plan.
    Rat(RatWork),
    /// A breakfast and its moves.
    Pancakes(Game),
    /// A target and how far its search has got.
    Elves(ElvesWork),
}

/// Evaluates the same expression for whichever [`Work`] a document holds.
macro_rules! on_work {
    ($document:expr, $work:ident => $result:expr) => {
        match $document {
            Document::Rat($work) => $result,
            Document::Pancakes($work) => $result,
            Document::Elves($work) => $result,
        }
    };
}

impl Document {
    /// Reads a puzzle file.
    pub fn from_file(text: &str) -> Result<Self, ParseError> {
        Self::in_file(&toml_file::read(text)?)
    }

    /// The text of its puzzle file.
    pub fn to_file(&self) -> String {
        let table = on_work!(self, work => work.to_table());
        let contents = toml::Table::from_iter([(self.kind().name().to_owned(), table.into())]);
        toml_file::write("A puzzle for ratgrid. To play it: ratgrid open FILE", contents)
    }

    /// The line for a POSIX shell that opens the explorer on this.
    pub fn command(&self) -> String {
        let arguments = on_work!(self, work => work.arguments());
        let words = ["ratgrid", self.kind().name()].into_iter();
        shlex::try_join(words.chain(arguments.iter().map(String::as_str)))
            .expect("only a NUL cannot be quoted, and no notation has one")
    }

    /// Which puzzle it is of.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Rat(_) => Kind::Rat,
            Self::Pancakes(_) => Kind::Pancakes,
            Self::Elves(_) => Kind::Elves,
        }
    }

    /// Whether they differ only in what has been done.
    pub fn has_same_puzzle(&self, other: &Self) -> bool {
        on_work!(self, work => Work::of(other).is_some_and(|other| work.has_same_puzzle(other)))
    }

    /// The puzzle, in a phrase.
    pub(crate) fn title(&self) -> String {
        on_work!(self, work => work.title())
    }

    /// The same, for a row of a list.
    pub(crate) fn short_title(&self) -> String {
        on_work!(self, work => work.short_title())
    }

    /// What has been done, cut short after about `most` bytes.
    pub(crate) fn excerpt(&self, most: usize) -> String {
        on_work!(self, work => work.excerpt(most))
    }

    pub(crate) fn puzzle_id(&self) -> PuzzleId {
        on_work!(self, work => PuzzleId::of(work))
    }

    pub(super) fn in_file(top: &Section) -> Result<Self, ParseError> {
        let [rat, pancakes, elves] = Kind::ALL.map(Kind::name);
        top.allow_only(&[rat, pancakes, elves, FORMAT_KEY, EARLIER_KEY])?;
        Self::named_in(top)
    }

    /// Reads the one table of `section` that is named after a puzzle.
    pub(super) fn named_in(section: &Section) -> Result<Self, ParseError> {
        let kind = |key: &str| Kind::ALL.into_iter().find(|kind| kind.name() == key);
        let mut puzzles =
            section.fields.iter().filter_map(|field| Some((kind(&field.key)?, field)));
        match (puzzles.next(), puzzles.next()) {
            (Some((Kind::Rat, field)), None) => RatWork::from_table(field.table()?).map(Self::Rat),
            (Some((Kind::Pancakes, field)), None) => {
                Work::from_table(field.table()?).map(Self::Pancakes)
            }
            (Some((Kind::Elves, field)), None) => {
                ElvesWork::from_table(field.table()?).map(Self::Elves)
            }
            (Some((first, _)), Some((second, field))) => {
                Err(ParseErrorKind::Both(first.name(), second.name()).on(field.line))
            }
            (None, _) => Err(ParseErrorKind::NoPuzzle.on(section.line)),
        }
    }
}
