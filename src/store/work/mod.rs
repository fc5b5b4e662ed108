//! A puzzle with the user's work on it, as a file and as a command.

mod elves;
mod kind;
mod pancakes;
mod rat;

use toml::Table;

pub use self::elves::ElvesWork;
pub use self::kind::Kind;
pub use self::rat::RatWork;
use super::document::{self, FORMAT_KEY};
use super::mistake::{Mistake, Problem};
use super::section::Section;
use crate::pancakes::Game;

/// Where an autosaved file lists the work that came before.
pub(super) const EARLIER_KEY: &str = "earlier";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    Rat(RatWork),
    Pancakes(Game),
    Elves(ElvesWork),
}

impl Work {
    /// Reads a puzzle file.
    pub fn from_file(text: &str) -> Result<Self, Mistake> {
        Self::in_file(&document::read(text)?)
    }

    pub fn to_file(&self) -> String {
        document::write("A puzzle for ratgrid. To play it: ratgrid open FILE", self.named_table())
    }

    /// The line for a POSIX shell that opens the explorer on this.
    pub fn command(&self) -> String {
        let arguments = match self {
            Self::Rat(work) => work.arguments(),
            Self::Pancakes(game) => pancakes::arguments(game),
            Self::Elves(work) => work.arguments(),
        };
        let words = ["ratgrid", self.kind().name()].into_iter();
        shlex::try_join(words.chain(arguments.iter().map(String::as_str)))
            .expect("only a NUL cannot be quoted, and no notation has one")
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Rat(_) => Kind::Rat,
            Self::Pancakes(_) => Kind::Pancakes,
            Self::Elves(_) => Kind::Elves,
        }
    }

    pub fn has_same_puzzle(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rat(one), Self::Rat(other)) => one.puzzle == other.puzzle,
            (Self::Pancakes(one), Self::Pancakes(other)) => one.breakfast() == other.breakfast(),
            (Self::Elves(one), Self::Elves(other)) => one.puzzle == other.puzzle,
            _ => false,
        }
    }

    /// How much has been done: traps set, moves made or houses searched.
    pub fn effort(&self) -> u64 {
        match self {
            Self::Rat(work) => work.plan.trap_count() as u64,
            Self::Pancakes(game) => game.moves().len() as u64,
            Self::Elves(work) => work.searched,
        }
    }

    pub(super) fn in_file(top: &Section) -> Result<Self, Mistake> {
        let [rat, pancakes, elves] = Kind::ALL.map(Kind::name);
        top.allow_only(&[rat, pancakes, elves, FORMAT_KEY, EARLIER_KEY])?;
        Self::named_in(top)
    }

    /// Reads the one table of `section` that is named after a puzzle.
    pub(super) fn named_in(section: &Section) -> Result<Self, Mistake> {
        let mut puzzles =
            section.fields.iter().filter_map(|field| Some((Kind::named(&field.key).ok()?, field)));
        match (puzzles.next(), puzzles.next()) {
            (Some((kind, field)), None) => Self::read(kind, field.table()?),
            (Some((first, _)), Some((second, field))) => {
                Err(Problem::Both(first.name(), second.name()).on(field.line))
            }
            (None, _) => Err(Problem::NoPuzzle.on(section.line)),
        }
    }

    pub(super) fn read(kind: Kind, section: &Section) -> Result<Self, Mistake> {
        match kind {
            Kind::Rat => RatWork::read(section).map(Self::Rat),
            Kind::Pancakes => pancakes::read(section).map(Self::Pancakes),
            Kind::Elves => ElvesWork::read(section).map(Self::Elves),
        }
    }

    pub(super) fn named_table(&self) -> Table {
        Table::from_iter([(self.kind().name().to_owned(), self.table().into())])
    }

    pub(super) fn table(&self) -> Table {
        match self {
            Self::Rat(work) => work.table(),
            Self::Pancakes(game) => pancakes::table(game),
            Self::Elves(work) => work.table(),
        }
    }
}

/// A flag and its value, if it has one. A value that could pass for a flag is joined to its own.
fn option(flag: &str, value: Option<impl ToString>) -> Vec<String> {
    match value.map(|value| value.to_string()) {
        Some(value) if value.starts_with('-') => vec![format!("{flag}={value}")],
        Some(value) => vec![flag.to_owned(), value],
        None => Vec::new(),
    }
}
