//! The formats of graph files, and how one is chosen.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::GraphError;
use super::builder::Way;
use crate::rat::RatError;

/// A way to write graphs in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GraphFormat {
    /// An edge on each line.
    #[default]
    Edges,
    /// A table with an edge in each row.
    Csv,
    /// A house on each line, and then its neighbours.
    Adjacency,
    /// The numbers of houses and edges, and then the edges.
    Contest,
    /// The layout of the DIMACS and PACE challenges.
    Dimacs,
    /// The language of Graphviz.
    Dot,
    /// The XML format.
    GraphMl,
    /// A graph on each line, as nauty writes it.
    Graph6,
}

/// What is known of a format: its word, a sample, and the extensions that choose it.
type Facts = (&'static str, &'static str, &'static [&'static str]);

impl GraphFormat {
    /// Every format, the plainest first.
    pub const ALL: [Self; 8] = [
        Self::Edges,
        Self::Csv,
        Self::Adjacency,
        Self::Contest,
        Self::Dimacs,
        Self::Dot,
        Self::GraphMl,
        Self::Graph6,
    ];

    fn facts(self) -> Facts {
        match self {
            Self::Edges => ("edges", "An edge on each line: a b, a-b or a -> b", &[]),
            Self::Csv => ("csv", "A table with source and target columns", &["csv", "tsv"]),
            Self::Adjacency => {
                ("adjacency", "A house, then its neighbours: a: b c", &["adjlist", "adj", "lst"])
            }
            Self::Contest => ("contest", "The counts n m, then m edges", &[]),
            Self::Dimacs => ("dimacs", "DIMACS or PACE", &["dimacs", "col", "clq", "gr"]),
            Self::Dot => ("dot", "Graphviz", &["dot", "gv"]),
            Self::GraphMl => ("graphml", "GraphML", &["graphml"]),
            Self::Graph6 => {
                ("graph6", "graph6, sparse6 or digraph6", &["g6", "s6", "d6", "graph6"])
            }
        }
    }

    /// The word that names it, as in `--format dot`.
    pub fn word(self) -> &'static str {
        self.facts().0
    }

    /// A few words on what it looks like.
    pub fn description(self) -> &'static str {
        self.facts().1
    }

    /// The extensions that choose it.
    pub fn extensions(self) -> &'static [&'static str] {
        self.facts().2
    }

    /// Whether every edge of such a file says which way it goes.
    fn gives_directions(self) -> bool {
        matches!(self, Self::Dot | Self::GraphMl | Self::Graph6)
    }
}

impl fmt::Display for GraphFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for GraphFormat {
    type Err = RatError;

    fn from_str(text: &str) -> Result<Self, RatError> {
        let is_named = |format: &Self| format.word().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| RatError::Format(text.to_owned()))
    }
}

/// How to read a graph file. The default is a plain edge list whose edges go both ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    format: Option<GraphFormat>,
    /// In lower case.
    extension: String,
    is_one_way: bool,
}

impl Reading {
    /// By the file's extension.
    pub fn of_path(path: impl AsRef<Path>) -> Self {
        let extension = path.as_ref().extension().unwrap_or_default();
        Self { extension: extension.to_string_lossy().to_lowercase(), ..Self::default() }
    }

    /// In this format, whatever else the text may look like. `None` leaves it to the extension.
    pub fn with_format(self, format: impl Into<Option<GraphFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Whether an edge that gives no direction goes only from its first house to its second.
    pub fn one_way(self, is_one_way: bool) -> Self {
        Self { is_one_way, ..self }
    }

    /// The format that was stated, or else the extension's, or else the edge list.
    pub fn format(&self) -> GraphFormat {
        let has_it = |format: &GraphFormat| format.extensions().contains(&self.extension());
        self.format.or(GraphFormat::ALL.into_iter().find(has_it)).unwrap_or_default()
    }

    pub(super) fn extension(&self) -> &str {
        &self.extension
    }

    /// Whether the user has named the format, which settles any doubt about it.
    pub(super) fn is_stated(&self) -> bool {
        self.format.is_some()
    }

    /// The way of an edge that gives none.
    pub(super) fn way(&self) -> Way {
        if self.is_one_way { Way::Forward } else { Way::Both }
    }

    pub(super) fn check(&self) -> Result<(), GraphError> {
        if self.is_one_way && self.format().gives_directions() {
            return Err(GraphError::OwnDirections(self.format()));
        }
        Ok(())
    }
}
