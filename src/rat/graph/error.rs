//! What can be wrong with a line of a graph file.

use crate::rat::{MAX_HOUSES, MAX_MOVES};
use crate::words::{grouped, quoted};

/// In characters.
pub const LONGEST_NAME: usize = 64;

/// What can be wrong with a line of a graph file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum GraphError {
    #[error("{} is not an edge: expected a b, a -> b, a lone name, or # before a comment", quoted(.0))]
    Edge(String),

    #[error("{} has a third column: expected two names with no weight or row number, or # before a comment", quoted(.0))]
    Columns(String),

    #[error("{} is not a name: expected up to {LONGEST_NAME} letters, digits or _ - . ' marks", quoted(.0))]
    Name(String),

    #[error("{} is not text: expected a file saved as UTF-8 or UTF-16", quoted(.0))]
    Encoding(String),

    #[error("{} was written {} before: expected one spelling, or names that differ more", quoted(.0), quoted(.1))]
    Spelling(String, String),

    #[error("{} may be a title or an edge: expected # before a title, or a comma in an edge", quoted(.0))]
    Title(String),

    #[error("{} may be a header or an edge: expected # before a header, or this edge further down", quoted(.0))]
    Header(String),

    #[error("too many houses: expected at most {}", grouped(MAX_HOUSES))]
    TooManyHouses,

    #[error(
        "too many moves: expected at most {}, a two-way edge counting twice",
        grouped(MAX_MOVES)
    )]
    TooManyMoves,

    #[error("there are no houses: expected an edge on each line, as in a b")]
    Empty,
}
