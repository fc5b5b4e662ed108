//! Why a command did not finish, and what the user is told.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::store::Kind;
use crate::words::quoted;

/// Why a command did not finish.
#[derive(Debug, thiserror::Error)]
pub enum CliError {
    #[error(transparent)]
    Rat(#[from] crate::rat::RatError),

    #[error(transparent)]
    Pancakes(#[from] crate::pancakes::PancakesError),

    #[error(transparent)]
    Elves(#[from] crate::elves::ElvesError),

    #[error("{0}")]
    File(String),

    #[error("there is no plan to judge: expected --plan, as in --plan 2,4/5,7")]
    NoPlan,

    #[error("{} is not a number of threads: expected 1 to {most}", quoted(text))]
    Threads { text: String, most: usize },

    /// A scan or a census was interrupted. This says how far it got.
    #[error("{0}")]
    Stopped(String),

    #[error("{} is not a time limit: expected seconds, as in 30 or 0.5", quoted(.0))]
    TimeLimit(String),

    #[error("the explorer needs a terminal; to print an answer, try: ratgrid solve {}", .0.name())]
    NoTerminal(Kind),

    #[error("the explorer cannot draw where TERM is dumb; to print an answer, try: ratgrid solve {}", .0.name())]
    DumbTerminal(Kind),

    #[error("cannot write the report: {0}")]
    Output(io::Error),

    #[error(transparent)]
    System(#[from] io::Error),
}

impl CliError {
    /// What the user can mend gets one plain line. Anything else gets a full report.
    pub fn report(self) -> color_eyre::Result<ExitCode> {
        let (prefix, code) = match self {
            Self::System(error) => return Err(error.into()),
            Self::Stopped(_) => ("", 130),
            _ => ("ratgrid: ", 2),
        };
        let _ = writeln!(io::stderr(), "{prefix}{self}");
        Ok(ExitCode::from(code))
    }
}
