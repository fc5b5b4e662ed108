//! Why a command did not finish, and what the user is told.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::words::quoted;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Rat(#[from] crate::rat::Error),

    #[error(transparent)]
    Pancakes(#[from] crate::pancakes::Error),

    #[error("cannot read {}: {}", name(.0), .1)]
    Unreadable(PathBuf, crate::file::Error),

    #[error("{}, {}", name(.0), .1)]
    CodeJam(PathBuf, crate::pancakes::codejam::FileError),

    #[error("{} is not a time limit: expected seconds, as in 30 or 0.5", quoted(.0))]
    TimeLimit(String),

    #[error("the explorer needs a terminal; to print an answer, try: ratgrid solve {0}")]
    NoTerminal(String),

    #[error("cannot write the report: {0}")]
    Output(io::Error),

    #[error("the terminal failed")]
    Terminal(#[from] io::Error),
}

/// A path in full, with any control characters escaped.
fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { format!("{path:?}") }
}

impl Failure {
    /// What the user can mend gets one plain line. Anything else gets a full report.
    pub fn report(self) -> color_eyre::Result<ExitCode> {
        if let Self::Terminal(_) = self {
            return Err(self.into());
        }
        let _ = writeln!(io::stderr(), "ratgrid: {self}");
        Ok(ExitCode::from(2))
    }
}
