//! The reports of `solve rat` and `check`.

use std::panic::resume_unwind;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use signal_hook::consts::SIGINT;

use super::args::rat::{Boards, Given, RatArgs, SolveRatArgs};
use super::census::{self, CensusReport};
use super::error::CliError;
use super::output::{Printer, Report};
use super::progress::while_showing;
use crate::rat::{
    self, Board, Count, Day, Fewest, House, Marks, Odds, Optimality, Plan, Puzzle, Routes, Shape,
    Solution, Solver, diagram,
};
use crate::task::{Stopped, Task};
use crate::words::{counted, decimal, percent};

/// A wider grid would wrap in any terminal, so its plan is only written out.
const WIDEST_GRID: usize = 60;
/// How long `check` looks for the fewest traps, and for a shorter plan.
const FEWEST_TIME: Duration = Duration::from_secs(15);
const STANDING_TIME: Duration = Duration::from_millis(250);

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

fn pose(args: &RatArgs, shape: Shape, task: &Task, progress: Progress) -> Result<Posed, CliError> {
    let Given { puzzle, plan, wants_fewest } = args.on(shape)?;
    let mut solver = Solver::new(puzzle.board());
    if !wants_fewest {
        return Ok(Posed { puzzle, plan, fewest: None, solver });
    }
    let fewest = progress.of("Fewest traps", task, || solver.fewest_traps(task));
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

struct RatReport {
    puzzle: Puzzle,
    fewest: Option<Fewest>,
    solution: Solution,
    opening: Plan,
}

/// Each board has the whole time limit. Ctrl-C ends a search as that does.
pub fn solve(args: &SolveRatArgs, printer: Printer) -> Result<ExitCode, CliError> {
    let seconds = args.time_limit.trim().parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let limit = limit.ok_or_else(|| CliError::TimeLimit(args.time_limit.clone()))?;
    let (boards, task) = (args.rat.boards()?, Task::default());
    signal_hook::flag::register(SIGINT, task.cancel_flag())?;
    let report =
        |shape, task: &Task, progress| search(&args.rat, shape, &task.for_at_most(limit), progress);
    answer(boards, printer, report, &task)
}

fn search(
    args: &RatArgs,
    shape: Shape,
    task: &Task,
    progress: Progress,
) -> Result<RatReport, CliError> {
    let Posed { puzzle, plan, fewest, mut solver } = pose(args, shape, &task.share(0.5), progress)?;
    let search = || match Marks::within(&puzzle, &plan, task) {
        Ok(opening) => {
            // From here on, the progress is the time used.
            task.report(0.0);
            solver.continue_plan(&opening, task)
        }
        Err(Stopped) => Solution::Unknown { lower_bound: 1 },
    };
    let solution = progress.of("Searching", task, search);
    Ok(RatReport { puzzle, fewest, solution, opening: plan })
}

impl RatReport {
    fn verdict(&self) -> String {
        let rivals = if self.opening.is_empty() { "plan" } else { "plan with this opening" };
        let needs = |days: &usize| format!("any {rivals} needs at least {}", counted(*days, "day"));
        match &self.solution {
            Solution::Optimal(plan) => format!(
                "Caught in {}. Optimal: no {rivals} is shorter.",
                counted(plan.days(), "day")
            ),
            Solution::Bounded { plan, lower_bound } => {
                format!(
                    "Caught in {}. Not proved shortest: {}.",
                    counted(plan.days(), "day"),
                    needs(lower_bound)
                )
            }
            Solution::Impossible => format!("Impossible: no {rivals} catches the rat."),
            Solution::Unknown { lower_bound } => {
                format!("No plan was found in time; {}.", needs(lower_bound))
            }
        }
    }
}

impl CensusReport for RatReport {
    const CAN_FAIL: bool = false;

    fn line(&self) -> String {
        let plan = self
            .solution
            .plan()
            .map(|plan| format!(" Plan: {}", plan.written(self.puzzle.board())));
        let traps = self.fewest.map_or_else(
            || format!("{}.", self.puzzle.traps()),
            |fewest| format!("{}. {fewest}", self.puzzle.traps()),
        );
        format!("{traps} {}{}", self.verdict(), plan.unwrap_or_default())
    }

    fn outcome(&self) -> &'static str {
        match self.solution {
            Solution::Optimal(_) | Solution::Bounded { .. } => "can be won",
            Solution::Impossible => "impossible",
            Solution::Unknown { .. } => "not settled in time",
        }
    }
}

impl Report for RatReport {
    fn text(&self) -> String {
        let (board, verdict) = (self.puzzle.board(), self.verdict());
        let opening = (!self.opening.is_empty())
            .then(|| format!("Opening: {}\n", self.opening.written(board)));
        let plan = self.solution.plan().map(|plan| {
            let grid = grid(&self.puzzle, || diagram(&Marks::new(&self.puzzle, plan)));
            format!("Plan: {}\n{grid}", plan.written(board))
        });
        let fewest = self.fewest.map(|fewest| format!("{fewest}\n")).unwrap_or_default();
        format!(
            "{}\n{}{fewest}{verdict}\n{}",
            self.puzzle,
            opening.unwrap_or_default(),
            plan.unwrap_or_default()
        )
    }

    fn json(&self) -> Value {
        let status = match self.solution {
            Solution::Optimal(_) if self.fewest.is_none_or(Fewest::is_proved) => "optimal",
            Solution::Optimal(_) | Solution::Bounded { .. } => "bounded",
            Solution::Impossible => "impossible",
            Solution::Unknown { .. } => "unknown",
        };
        let plan = self.solution.plan();
        let board = self.puzzle.board();
        with_counts(
            board,
            json!({
                "status": status,
                "traps": self.puzzle.traps().get(),
                "traps_lower_bound": self.fewest.map(|fewest| fewest.at_least.get()),
                "days": plan.map(|plan| plan.days()),
                "lower_bound": self.solution.lower_bound(),
                "plan": plan.map_or(json!([]), |plan| days(board, plan)),
            }),
        )
    }
}

struct CheckReport {
    puzzle: Puzzle,
    plan: Plan,
    marks: Marks,
    routes: Routes,
    odds: Odds,
}

pub fn check(args: &RatArgs, printer: Printer) -> Result<ExitCode, CliError> {
    // A file in the wrong place may be why there is no plan, so it is spoken of first.
    let boards = args.boards()?;
    if !args.has_plan() {
        return Err(CliError::NoPlan);
    }
    let report = |shape, task: &Task, progress| {
        judge(pose(args, shape, &task.for_at_most(FEWEST_TIME), progress)?)
    };
    answer(boards, printer, report, &Task::default())
}

fn judge(Posed { puzzle, plan, .. }: Posed) -> Result<CheckReport, CliError> {
    if plan.is_empty() {
        return Err(rat::RatError::BlankDay(Day::FIRST).into());
    }
    let marks = Marks::new(&puzzle, &plan);
    let (routes, odds) = thread::scope(|scope| {
        let odds = scope.spawn(|| Task::to_completion(|task| Odds::new(&marks, task)));
        let routes = Task::to_completion(|task| Routes::new(&marks, task));
        (routes, odds.join().unwrap_or_else(|panic| resume_unwind(panic)))
    });
    Ok(CheckReport { puzzle, plan, marks, routes, odds })
}

impl CensusReport for CheckReport {
    const CAN_FAIL: bool = true;

    fn line(&self) -> String {
        format!("{}. {}. {}.", self.puzzle.traps(), self.marks.verdict(), self.routes.summary())
    }

    fn outcome(&self) -> &'static str {
        if self.marks.caught_in().is_some() { "won" } else { "lost" }
    }
}

impl Report for CheckReport {
    fn text(&self) -> String {
        let board = self.puzzle.board();
        let best = |_| rat::solve_within(&self.puzzle, &Task::within(STANDING_TIME));
        let optimality =
            self.marks.caught_in().map(best).and_then(|best| Optimality::of(&self.marks, &best));
        let optimality = optimality.map(|optimality| optimality.to_string());
        let escape = self
            .routes
            .escape
            .as_ref()
            .map(|route| format!("One of them: {}", route.arrows(board, usize::MAX)));
        let optimality = optimality.or(escape).unwrap_or_default();
        let mean =
            self.odds.mean_days().map(|mean| format!(", on day {} on average", decimal(mean)));
        format!(
            "{}\nPlan: {}\n{}. {}.\n{optimality}\nA random rat is caught {} of the time{}.\n{}",
            self.puzzle,
            self.plan.written(board),
            self.marks.verdict(),
            self.routes.summary(),
            percent(self.odds.caught()),
            mean.unwrap_or_default(),
            grid(&self.puzzle, || diagram(&self.marks)),
        )
    }

    fn json(&self) -> Value {
        let decimal = |count| match count {
            Count::Exactly(count) => Some(count.to_string()),
            Count::Past128Bits => None,
        };
        let (board, plan) = (self.puzzle.board(), days(self.puzzle.board(), &self.plan));
        let days = self.marks.caught_in();
        with_counts(
            board,
            json!({
                "caught": days.is_some(),
                "days": days,
                "escaping_routes": decimal(self.routes.escaping),
                "total_routes": decimal(self.routes.total),
                "escape": self.routes.escape.as_ref().map(|route| names(board, route.houses().iter().copied())),
                "catch_probability": self.odds.caught(),
                // A rat that may never be caught has no mean.
                "mean_days": days.and(self.odds.mean_days()),
                "mean_days_if_caught": self.odds.mean_days(),
                "plan": plan,
            }),
        )
    }

    fn exit_code(&self) -> ExitCode {
        if self.marks.caught_in().is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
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
