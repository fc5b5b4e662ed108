//! The command line: arguments in, and the explorer or a report out.

mod args;
mod elves;
mod error;
mod explore;
mod manual;
mod opening;
mod output;
mod pancakes;
mod progress;
mod rat;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Arguments, Command, SolveCommand};
use self::error::CliError;
use self::explore::explore;
use self::opening::Opening;
use self::output::Report;
use crate::store::Work;

/// Runs the command that the process was started with. An error here is ratgrid's or the
/// system's; the user's own mistakes end in a plain message and exit code 2.
pub fn run() -> color_eyre::Result<ExitCode> {
    let Arguments { command, ascii } = Arguments::parse();
    execute(command, ascii).or_else(CliError::report)
}

/// The work that the words of a command line open the explorer on: the inverse of
/// [`Work::command`].
pub fn work_opened_by(words: &[String]) -> Option<Work> {
    Opening::of(Arguments::try_parse_from(words).ok()?.command).ok()?.work
}

fn execute(command: Option<Command>, ascii: bool) -> Result<ExitCode, CliError> {
    match command {
        Some(Command::Solve { puzzle, json }) => match puzzle {
            SolveCommand::Rat(args) => rat::solve(&args)?.print(json, ascii),
            SolveCommand::Pancakes(args) => pancakes::solve(&args)?.print(json, ascii),
            SolveCommand::Elves(args) => elves::solve(&args)?.print(json, ascii),
        },
        Some(Command::Check { args, json }) => rat::check(&args)?.print(json, ascii),
        Some(Command::Completions { shell }) => output::print(&manual::completions(shell)),
        Some(Command::Man) => output::print(&manual::man_page()?),
        command => explore(Opening::of(command)?, ascii),
    }
}
