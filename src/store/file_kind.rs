//! What a user's file is for, so that one given to the wrong command can be sent to the right one.

use std::path::Path;

use super::Kind;
use crate::pancakes::codejam::CaseFile;
use crate::rat::{GraphError, GraphFile, RatError, Reading};
use crate::{elves, lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Puzzle,
    Graph,
    Plan,
    CodeJam,
    ElvesInput,
}

impl FileKind {
    /// This only ever words advice. A file is read by the command that it was given to.
    pub fn of(path: &Path, text: &str) -> Option<Self> {
        if Self::is_puzzle(text) {
            return Some(Self::Puzzle);
        }
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            return None;
        }
        match GraphFile::read(text, Reading::of_path(path)) {
            Ok(_) => Some(Self::Graph),
            Err(error) => Self::of_no_graph(text, &error).or_else(|| {
                let is_other =
                    matches!(error, RatError::Graph { error: GraphError::UnreadFormat(_), .. });
                let has_doubt = !error.remedies().is_empty() && text.lines().nth(2).is_some();
                (is_other || has_doubt).then_some(Self::Graph)
            }),
        }
    }

    /// What a text is that was refused as a graph, if it is clearly something else.
    pub fn of_no_graph(text: &str, error: &RatError) -> Option<Self> {
        if matches!(error, RatError::Graph { error: GraphError::Plan, .. }) {
            Some(Self::Plan)
        } else if text.trim().lines().nth(2).is_none() && elves::notation::input(text).is_ok() {
            Some(Self::ElvesInput)
        } else {
            CaseFile::recognise(text).map(|_| Self::CodeJam)
        }
    }

    pub fn is_puzzle(text: &str) -> bool {
        let is_table = |line: &str| {
            let name = line.trim().strip_prefix('[').and_then(|line| line.split_once(']'));
            name.is_some_and(|(name, _)| {
                Kind::ALL.iter().any(|kind| kind.name().eq_ignore_ascii_case(name.trim()))
            })
        };
        lines::numbered(text).take(100).any(|(_, line)| is_table(line))
    }

    /// As in `this is a graph`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "a saved puzzle",
            Self::Graph => "a graph",
            Self::Plan => "a trap plan",
            Self::CodeJam => "Code Jam input",
            Self::ElvesInput => "an elves' target",
        }
    }
}
