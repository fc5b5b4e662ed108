//! What `solve rat` and `check` share: posing the puzzle, and writing its plans.

mod check;
mod solve;
mod why;

use std::process::ExitCode;

use serde_json::Value;

pub use self::check::check;
pub use self::solve::solve;
use super::args::rat::{Boards, Given, RatArgs};
use super::census::{self, CensusReport};
use super::error::CliError;
use super::output::Printer;
use super::progress::while_showing;
use crate::rat::{Board, Day, Fewest, House, Plan, Puzzle, Shape, Solver};
use crate::task::Task;

/// A wider grid would wrap in any terminal, so its plan is only written out.
const WIDEST_GRID: usize = 60;

/// A puzzle whose traps are settled, and the solver that may have settled them.
struct Posed {
    puzzle: Puzzle,
    plan: Plan,
    fewest: Option<Fewest>,
    solver: Solver,
}

/// Whether slow work shows a progress bar of its own.
#[derive(Clone, Copy)]
enum Progress {
    Shown,
    Hidden,
}

impl Progress {
    fn of<T>(self, what: &str, task: &Task, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Shown => while_showing(what, task, work),
            Self::Hidden => work(),
        }
    }
}

fn pose(
    args: &RatArgs,
    shape: Shape,
    deadline: Option<usize>,
    task: &Task,
    progress: Progress,
) -> Result<Posed, CliError> {
    let Given { puzzle, plan, wants_fewest } = args.on(shape)?;
    let mut solver = Solver::new(&puzzle);
    if !wants_fewest {
        return Ok(Posed { puzzle, plan, fewest: None, solver });
    }
    let fewest = progress.of("Fewest traps", task, || solver.fewest_traps(deadline, task));
    let puzzle = puzzle.with_traps(fewest.traps);
    Ok(Posed { plan: args.plan(&puzzle)?, puzzle, fewest: Some(fewest), solver })
}

/// Answers for the one board, or for each of many.
fn answer<R: CensusReport>(
    boards: Boards,
    printer: Printer,
    report: impl Fn(Shape, &Task, Progress) -> Result<R, CliError> + Sync,
    task: &Task,
) -> Result<ExitCode, CliError> {
    match boards {
        Boards::One(shape) => printer.print(&report(shape, task, Progress::Shown)?),
        Boards::Many(file) => {
            census::run(&file, printer, task, |shape| report(shape, task, Progress::Hidden))
        }
    }
}

fn with_counts(board: &Board, mut report: Value) -> Value {
    report["houses"] = board.size().into();
    report["edges"] = board.edges().into();
    report["moves"] = board.moves().count().into();
    report
}

fn days(board: &Board, plan: &Plan) -> Value {
    Day::range(0..plan.days()).map(|day| names(board, plan.on(day))).collect()
}

fn names(board: &Board, houses: impl Iterator<Item = House>) -> Value {
    board.names(houses).collect()
}

fn grid(puzzle: &Puzzle, draw: impl FnOnce() -> String) -> String {
    if puzzle.board().size() <= WIDEST_GRID {
        format!("\n{}", draw())
    } else {
        format!(
            "The grid is drawn for up to {WIDEST_GRID} houses; `ratgrid rat` scrolls through any.\n"
        )
    }
}
