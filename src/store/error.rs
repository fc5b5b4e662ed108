//! What can be wrong with a puzzle file, and with the folder of saved work.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::FORMAT;
use crate::words::{grouped, listed, quoted};

/// A mistake in a puzzle file, worded for the person who edited it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct ParseError {
    /// Counted from 1.
    pub line: usize,
    kind: ParseErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ParseErrorKind {
    #[error("this is not TOML: {0}")]
    Syntax(String),

    #[error("{} is not a TOML value: expected it in double quotes", quoted(.0))]
    Unquoted(String),

    #[error("the list is too long: expected at most {} items", grouped(.0))]
    LongList(usize),

    #[error("format {0} is from a newer ratgrid: expected format {FORMAT}")]
    Newer(u64),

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

impl ParseError {
    /// In the words of whatever judged the value.
    pub(crate) fn in_value(line: usize, reason: String) -> Self {
        ParseErrorKind::Value(reason).on(line)
    }
}

impl ParseErrorKind {
    pub fn on(self, line: usize) -> ParseError {
        ParseError { line, kind: self }
    }
}

/// Why one of ratgrid's own files makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    Newer,
}

impl From<ParseError> for Unreadable {
    fn from(error: ParseError) -> Self {
        if let ParseErrorKind::Newer(_) = error.kind { Self::Newer } else { Self::Damaged }
    }
}

/// What can go wrong with the folder of saved work. None of it stops the explorer.
// The debug form of a path escapes any control characters in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// A file made no sense, and now has this path.
    #[error("A saved file is damaged, so it was kept aside as {0:?}.")]
    Damaged(PathBuf),

    /// A file has a later format, and now has this path.
    #[error("A saved file is from a newer ratgrid, so it was kept aside as {0:?}.")]
    Newer(PathBuf),

    /// The system would not give this file.
    #[error("Some saved work is missing: cannot read {0:?}: {1}.")]
    Read(PathBuf, Arc<io::Error>),

    /// The system would not take this file.
    #[error("Work is not being saved: cannot write {0:?}: {1}.")]
    Write(PathBuf, Arc<io::Error>),

    /// There is nowhere to put the folder.
    #[error("Work is not being saved: there is no home folder.")]
    NoFolder,

    /// The writing had not ended when the time for it ran out.
    #[error("The latest work may not be saved: the disk did not answer in time.")]
    Unfinished,
}
