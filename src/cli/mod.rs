//! The command line: arguments in, and the explorer or a report out.

mod args;
mod elves;
mod failure;
mod output;
mod pancakes;
mod progress;
mod rat;

use std::io::{IsTerminal, stdout};
use std::process::ExitCode;

use clap::Parser;
use fastrand::Rng;

use self::args::elves::{ElvesArgs, MethodName};
use self::args::pancakes::{PancakesArgs, Served};
use self::args::rat::{Given, RatArgs};
use self::args::{Arguments, Command, SolveCommand};
use self::failure::Failure;
use self::output::Report;
use crate::elves::Method;
use crate::tui::elves::ElvesTab;
use crate::tui::pancakes::PancakesTab;
use crate::tui::rat::RatTab;
use crate::tui::{self, App, Look, Tab};

/// Runs the command that the process was started with. An error here is ratgrid's or the
/// system's; the user's own mistakes end in a plain message and exit code 2.
pub fn run() -> color_eyre::Result<ExitCode> {
    let Arguments { command, ascii } = Arguments::parse();
    execute(command.unwrap_or(Command::Rat(RatArgs::default())), ascii).or_else(Failure::report)
}

fn execute(command: Command, ascii: bool) -> Result<ExitCode, Failure> {
    let (rat, pancakes, elves) = Default::default();
    match command {
        Command::Rat(rat) => explore(tabs(&rat, &pancakes, &elves)?, 0, ascii),
        Command::Pancakes(pancakes) => explore(tabs(&rat, &pancakes, &elves)?, 1, ascii),
        Command::Elves(elves) => explore(tabs(&rat, &pancakes, &elves)?, 2, ascii),
        Command::Solve { puzzle: SolveCommand::Rat(args), json } => {
            rat::solve(&args)?.print(json, ascii)
        }
        Command::Solve { puzzle: SolveCommand::Pancakes(args), json } => {
            args.read()?.print(json, ascii)
        }
        Command::Solve { puzzle: SolveCommand::Elves(args), json } => {
            elves::solve(&args)?.print(json, ascii)
        }
        Command::Check { args, json } => rat::check(&args)?.print(json, ascii),
    }
}

fn tabs(
    rat: &RatArgs,
    pancakes: &PancakesArgs,
    elves: &ElvesArgs,
) -> Result<Vec<Box<dyn Tab>>, Failure> {
    let Given { puzzle, plan, wants_fewest } = rat.read()?;
    let mut rat = RatTab::new(puzzle, plan);
    if wants_fewest {
        rat.find_fewest_traps();
    }
    let pancakes = match pancakes.read()? {
        Served::One(breakfast) => PancakesTab::new(breakfast, Rng::new()),
        Served::Cases(cases) => PancakesTab::new(cases[0].clone(), Rng::new()).with_cases(cases),
    };
    let scan = elves.method.and_then(MethodName::scan).unwrap_or(Method::Sieve);
    let elves = ElvesTab::new(elves.puzzles()?[0], scan, elves.threads()?)
        .showing_answer(elves.method == Some(MethodName::Exact));
    Ok(vec![Box::new(rat), Box::new(pancakes), Box::new(elves)])
}

fn explore(tabs: Vec<Box<dyn Tab>>, shown: usize, ascii: bool) -> Result<ExitCode, Failure> {
    if !stdout().is_terminal() {
        return Err(Failure::NoTerminal(tabs[shown].title().to_lowercase()));
    }
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    tui::run(App::new(tabs, shown, Look { no_colour, ascii }))?;
    Ok(ExitCode::SUCCESS)
}
