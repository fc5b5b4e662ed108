//! Starts the explorer: on what the command gives, and otherwise as it was left.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::process::ExitCode;

use fastrand::Rng;

use super::args::Command;
use super::args::elves::MethodName;
use super::error::CliError;
use super::opening::Opening;
use crate::elves::Method;
use crate::store::{Folder, Keeper, Kind, RatWork, Work};
use crate::tui::elves::ElvesTab;
use crate::tui::pancakes::PancakesTab;
use crate::tui::rat::RatTab;
use crate::tui::{self, App, Look, Tab};

pub fn explore(opening: Opening, ascii: bool) -> Result<ExitCode, CliError> {
    let asked_for = opening.work.as_ref().map(Work::kind);
    // A command that is refused must leave the saved work as it is.
    opening.scan.threads()?;
    if !stdout().is_terminal() {
        return Err(CliError::NoTerminal(asked_for.unwrap_or_default().name().to_owned()));
    }
    let mut keeper = Keeper::load(Folder::usual())?;
    let displaced = opening.work.clone().is_some_and(|work| keeper.open(work));
    let mut tabs = Vec::new();
    for kind in Kind::ALL {
        let work = keeper.present(kind).cloned().map_or_else(|| default_work(kind), Ok)?;
        tabs.push(tab(work, &opening)?);
    }
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let shown = asked_for.unwrap_or(keeper.bookmark().tab) as usize;
    let mut app = App::with_keeper(tabs, shown, Look { no_colour, ascii }, keeper);
    if displaced {
        app.say("Your earlier work is kept. Press u to go back to it.");
    }
    opening.path.into_iter().for_each(|path| app.name_file(path));

    let ended = tui::run(&mut app);
    for trouble in app.close() {
        let _ = writeln!(stderr(), "ratgrid: {trouble}");
    }
    ended?;
    Ok(ExitCode::SUCCESS)
}

/// What the tab's own command opens when it has no arguments.
fn default_work(kind: Kind) -> Result<Work, CliError> {
    let command = match kind {
        Kind::Rat => Command::Rat(Default::default()),
        Kind::Pancakes => Command::Pancakes(Default::default()),
        Kind::Elves => Command::Elves(Default::default()),
    };
    Ok(Opening::of(Some(command))?.work.expect("a tab's command gives a puzzle"))
}

fn tab(work: Work, opening: &Opening) -> Result<Box<dyn Tab>, CliError> {
    Ok(match work {
        Work::Rat(RatWork { puzzle, plan }) => {
            let mut tab = RatTab::new(puzzle, plan);
            if opening.wants_fewest_traps {
                tab.find_fewest_traps();
            }
            Box::new(tab)
        }
        Work::Pancakes(game) => {
            Box::new(PancakesTab::resume(game, Rng::new()).with_cases(opening.cases.clone()))
        }
        Work::Elves(work) => {
            let method = opening.scan.method;
            let scan = method.and_then(MethodName::scan).unwrap_or(Method::Sieve);
            let tab = ElvesTab::resume(work, scan, opening.scan.threads()?);
            Box::new(tab.showing_answer(method == Some(MethodName::Exact)))
        }
    })
}
