//! The command line: arguments in, and the explorer or a report out.

mod args;
mod census;
mod elves;
mod environment;
mod error;
mod explore;
mod manual;
mod opening;
mod output;
mod pancakes;
mod progress;
mod rat;

use std::io;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use fastrand::Rng;
use rayon::ThreadPoolBuilder;

use self::args::{Arguments, Command, SolveCommand};
use self::error::CliError;

use self::opening::Opening;
use self::output::Printer;
use crate::store::{Document, Store};
use crate::tui::{App, RenderOptions};

/// Runs the command that the process was started with. An error here is ratgrid's or the
/// system's; the user's own mistakes end in a plain message and exit code 2.
pub fn run() -> color_eyre::Result<ExitCode> {
    execute(Arguments::parse()).or_else(CliError::report)
}

/// The work that a command line opens the explorer on: the inverse of [`Document::command`].
/// `None` if the command is refused, or gives no puzzle.
pub fn document(words: &[String]) -> Option<Document> {
    Opening::of(Arguments::try_parse_from(words).ok()?.command).ok()?.document
}

/// The explorer that a command line opens, without a terminal. `words` begin with `ratgrid`, and
/// `seed` decides what comes by chance.
pub fn explorer(
    words: &[String],
    store: Store,
    options: RenderOptions,
    seed: u64,
) -> color_eyre::Result<App> {
    let arguments = Arguments::try_parse_from(words)?;
    let (threads, opening) = (arguments.threads()?, Opening::of(arguments.command)?);
    Ok(explore::assemble(opening, or_all_cores(threads), store, options, Rng::with_seed(seed))?)
}

fn execute(arguments: Arguments) -> Result<ExitCode, CliError> {
    let (threads, ascii) = (arguments.threads()?, arguments.ascii || !environment::is_utf8());
    // Otherwise the pool starts when a search first needs it, which a small one never does.
    if let Some(threads) = threads {
        ThreadPoolBuilder::new()
            .num_threads(threads.get())
            .build_global()
            .map_err(io::Error::other)?;
    }
    let printer = |is_json| Printer { is_json, is_ascii: ascii };
    match arguments.command {
        Some(Command::Solve { puzzle, json }) => match puzzle {
            SolveCommand::Rat(args) => rat::solve(&args, printer(json)),
            SolveCommand::Pancakes(args) => printer(json).print(&pancakes::solve(&args)?),
            SolveCommand::Elves(args) => {
                printer(json).print(&elves::solve(&args, or_all_cores(threads))?)
            }
        },
        Some(Command::Check { args, json }) => rat::check(&args.rat, printer(json)),
        Some(Command::Completions { shell }) => output::print(&manual::completions(shell)),
        Some(Command::Man) => output::print(&manual::man_page()?),
        command => explore::run(Opening::of(command)?, or_all_cores(threads), ascii),
    }
}

/// Counting the cores reads files, so only a command that may scan does it.
fn or_all_cores(threads: Option<NonZeroUsize>) -> NonZeroUsize {
    threads.unwrap_or_else(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
}
