//! What can be wrong with a graph file, and what would settle a doubt about one.

use super::cursor::Cursor;
use super::file::MOST_GRAPHS;
use super::{GraphFormat, name};
use crate::rat::{MAX_HOUSES, MAX_MOVES, RatError};
use crate::words::{counted, grouped, quoted};

/// What can be wrong with a graph file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum GraphError {
    #[error("this looks like {name}, but is being read as {read_as}")]
    OtherFormat { name: &'static str, format: GraphFormat, read_as: GraphFormat },

    #[error("this is {0}, which ratgrid does not read: expected an edge list, CSV, DOT or GraphML")]
    UnreadFormat(&'static str),

    #[error("this looks like a plan: expected the edges of a board")]
    Plan,

    #[error("a {0} file says which way its edges go: expected no one-way option")]
    OwnDirections(GraphFormat),

    #[error("{} is not an edge: expected a b, a-b, a -> b, a lone name, or # before a comment", quoted(.0))]
    Edge(String),

    #[error("{} has more than two names: expected one edge, with a comma or quotes if a name has spaces", quoted(.0))]
    ManyNames(String),

    #[error("{} has more than two names, so it may be a house and its neighbours", quoted(.0))]
    Neighbours(String),

    #[error("{} may be one name or several: expected an edge on each line, and quotes around such a name", quoted(.0))]
    ListInName(String),

    #[error("{} may be one name or several: expected a row for each neighbour", quoted(.0))]
    ListInCell(String),

    #[error("{} may be a name or an edge: expected an edge on each line, and quotes around such a name", quoted(.0))]
    EdgeInName(String),

    #[error("{} may be a name or hold a label or a weight: expected none after an arrow, and quotes around such a name", quoted(.0))]
    LabelInName(String),

    #[error("{} may be a name or hold a comment: expected spaces around #, or quotes around the name", quoted(.0))]
    CommentInName(String),

    #[error("{} may be a house and its neighbours, or an edge and its weight", quoted(.0))]
    Weights(String),

    #[error("{} may count the rest of the file, or be part of the graph", quoted(.0))]
    Counts(String),

    #[error("{} may mark the end of the file, or be part of the graph: expected # before a mark", quoted(.0))]
    EndMark(String),

    #[error("{} may be a title or a header: expected # before it", quoted(.0))]
    Title(String),

    #[error("{} may be a header or an edge: expected the header source,target", quoted(.0))]
    Header(String),

    #[error("{} says that edges may go one way, but they are being read both ways", quoted(.0))]
    Directed(String),

    #[error("it is not clear which columns of {} hold the houses: expected a header that names source and target", quoted(.0))]
    Columns(String),

    #[error("{} does not fit the table: expected {}, with a house at each end of an edge", quoted(row), counted(*columns, "column"))]
    Ragged { row: String, columns: usize },

    #[error("{} is not a row of a table: expected commas between the houses", quoted(.0))]
    NoCells(String),

    #[error("{} is out of place: expected {expected}", quoted(found))]
    Syntax { found: String, expected: &'static str },

    #[error("the file stops short: expected {0}")]
    CutShort(&'static str),

    #[error("this is not sound XML: {0}")]
    Xml(String),

    #[error("{0} cannot be part of a board: expected only houses, and edges between two of them")]
    Unsupported(&'static str),

    #[error("this line promises {}, but the file has {}", counted(*promised, noun), grouped(*found))]
    Miscount { noun: &'static str, promised: usize, found: usize },

    #[error("there is no house {number}: expected {first} to {last}")]
    Number { number: usize, first: usize, last: usize },

    #[error("{} is not a name: expected 1 to {} printable characters", quoted(.0), name::LONGEST)]
    Name(String),

    #[error("{} is not text: expected a file saved as UTF-8 or UTF-16", quoted(.0))]
    Encoding(String),

    #[error("{} was written {} before: expected one spelling, or names that differ more", quoted(.0), quoted(.1))]
    Spelling(String, String),

    #[error("too many houses: expected at most {}", grouped(MAX_HOUSES))]
    TooManyHouses,

    #[error(
        "too many moves: expected at most {}, a two-way edge counting twice",
        grouped(MAX_MOVES)
    )]
    TooManyMoves,

    #[error("too many graphs: expected at most {}", grouped(MOST_GRAPHS))]
    TooManyGraphs,

    #[error("there are no houses: expected a graph with at least one")]
    NoHouses,

    #[error("there is not one edge: expected two names on a line, as in a b or a,b")]
    NoEdges,
}

/// Another way to read a file that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// State this format.
    Format(GraphFormat),
    /// Read plain edges from their first house to their second.
    OneWay,
}

impl GraphError {
    /// The readings that may be what was meant, the likeliest first.
    pub fn remedies(&self) -> Vec<Remedy> {
        use GraphFormat::{Adjacency, Contest, Csv, Edges};
        let formats: &[GraphFormat] = match self {
            Self::Directed(_) => return vec![Remedy::OneWay, Remedy::Format(Edges)],
            Self::OtherFormat { format, .. } => &[*format],
            Self::Counts(_) => &[Contest, Edges],
            Self::Weights(_) => &[Adjacency, Edges],
            Self::Neighbours(_) | Self::ListInName(_) => &[Adjacency],
            Self::ListInCell(_) => &[Adjacency, Csv],
            Self::Title(_) | Self::EndMark(_) | Self::NoCells(_) => &[Edges],
            _ => &[],
        };
        formats.iter().copied().map(Remedy::Format).collect()
    }

    pub(super) fn syntax(found: &str, expected: &'static str) -> Self {
        Self::Syntax { found: found.to_owned(), expected }
    }

    pub(super) fn at(self, cursor: &Cursor) -> RatError {
        RatError::Graph { line: cursor.line_number(), error: self }
    }
}
