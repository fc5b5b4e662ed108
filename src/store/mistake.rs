//! Everything that can be wrong with a stored file, worded for the person who edited it.

use crate::words::{listed, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct Mistake {
    pub line: usize,
    pub(super) problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("this is not TOML: {0}")]
    Syntax(String),

    #[error("{} is not a TOML value: expected it in double quotes", quoted(.0))]
    Unquoted(String),

    #[error("format {found} is from a newer ratgrid: expected format {known}")]
    Newer { found: u64, known: u64 },

    #[error("{} is not a key here: expected {}", quoted(.0), listed(.1.iter(), "or"))]
    UnknownKey(String, Vec<&'static str>),

    #[error("{} is given twice: expected it once", quoted(.0))]
    RepeatedKey(String),

    #[error("{0} is missing: expected a line that begins {0} =")]
    MissingKey(&'static str),

    #[error("{} is a table: expected a value after =", quoted(.0))]
    NotAValue(String),

    #[error("{} is a value: expected a table, with its name in brackets", quoted(.0))]
    NotATable(String),

    #[error("{0} and {1} are both given: expected only one of them")]
    Both(&'static str, &'static str),

    #[error("there is no puzzle: expected [rat], [pancakes] or [elves]")]
    NoPuzzle,

    /// In the words of the value's own parser.
    #[error("{0}")]
    Value(String),
}

impl Mistake {
    pub(super) fn is_from_newer_version(&self) -> bool {
        matches!(self.problem, Problem::Newer { .. })
    }
}

impl Problem {
    pub fn on(self, line: usize) -> Mistake {
        Mistake { line, problem: self }
    }
}
