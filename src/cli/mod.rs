//! The command line: arguments in, and the explorer or a report out.

mod args;
mod failure;
mod output;
mod progress;
mod rat;

use std::io::{IsTerminal, stdout};
use std::process::ExitCode;

use clap::Parser;

use self::args::{Arguments, Command, SolveCommand};
use self::failure::Failure;
use self::output::Report;
use crate::tui::rat::RatTab;
use crate::tui::{self, App, Look};

/// Runs the command that the process was started with. An error here is ratgrid's or the
/// system's; the user's own mistakes end in a plain message and exit code 2.
pub fn run() -> color_eyre::Result<ExitCode> {
    let Arguments { command, ascii } = Arguments::parse();
    let outcome = match command.unwrap_or_default() {
        Command::Rat(args) => {
            args.read().and_then(|(puzzle, plan)| explore(RatTab::new(puzzle, plan), ascii))
        }
        Command::Solve(SolveCommand::Rat(args)) => {
            rat::solve(&args).and_then(|report| report.print(args.json, ascii))
        }
        Command::Check(args) => rat::check(&args).and_then(|report| report.print(args.json, ascii)),
    };
    outcome.or_else(Failure::report)
}

fn explore(rat: RatTab, ascii: bool) -> Result<ExitCode, Failure> {
    if !stdout().is_terminal() {
        return Err(Failure::NoTerminal);
    }
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    tui::run(App::new(vec![Box::new(rat)], 0, Look { no_colour, ascii }))?;
    Ok(ExitCode::SUCCESS)
}
