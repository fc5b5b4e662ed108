//! The report of `solve rat`.

use std::process::ExitCode;
use std::time::Duration;

use serde_json::{Value, json};
use signal_hook::consts::SIGINT;

use super::why::Why;
use super::{Posed, Progress, answer, days, grid, pose, with_counts};
use crate::cli::args::rat::SolveRatArgs;
use crate::cli::census::CensusReport;
use crate::cli::error::CliError;
use crate::cli::output::{Printer, Report};
use crate::rat::proof::Conclusion;
use crate::rat::{
    BestPlans, Fewest, Marks, Plan, Puzzle, Shape, Solution, Traps, diagram, notation,
};
use crate::task::{Stopped, Task};
use crate::words::{counted, digits, grouped};

struct SolveReport {
    puzzle: Puzzle,
    fewest: Option<Fewest>,
    deadline: Option<usize>,
    solution: Solution,
    opening: Plan,
    /// With `--why`: for the days, and with `--traps fewest` for one trap fewer too.
    why: Option<Why>,
    why_not_fewer_traps: Option<Why>,
    /// With `--all`.
    best_plans: Option<BestPlans>,
}

/// Each board has the whole time limit. Ctrl-C ends a search as that does.
pub fn solve(args: &SolveRatArgs, printer: Printer) -> Result<ExitCode, CliError> {
    let seconds = args.time_limit.trim().parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let limit = limit.ok_or_else(|| CliError::TimeLimit(args.time_limit.clone()))?;
    let deadline = args.days.as_deref().map(notation::days).transpose()?;
    let (boards, task) = (args.rat.boards()?, Task::default());
    signal_hook::flag::register(SIGINT, task.cancel_flag())?;
    let report = |shape, task: &Task, progress| {
        search(args, shape, deadline, &task.for_at_most(limit), progress)
    };
    answer(boards, printer, report, &task)
}

fn search(
    args: &SolveRatArgs,
    shape: Shape,
    deadline: Option<usize>,
    task: &Task,
    progress: Progress,
) -> Result<SolveReport, CliError> {
    let Posed { puzzle, plan: opening, fewest, mut solver } =
        pose(&args.rat, shape, deadline, &task.share(0.5), progress)?;
    // A search that runs out of time must leave some for the proof of its bound.
    let searching = task.share(if args.why { 0.7 } else { 1.0 });
    let search = || match Marks::within(&puzzle, &opening, &searching) {
        Ok(opening) => {
            // From here on, the progress is the time used.
            task.report(0.0);
            solver.continue_plan(&opening, &searching)
        }
        Err(Stopped) => Solution::Unknown { lower_bound: 1 },
    };
    let solution = progress.of("Searching", &searching, search);

    let proving = task.share(if args.all { 0.5 } else { 1.0 });
    let mut why = |traps, claimed, task: &Task| {
        progress
            .of("Proving", task, || Why::new(&mut solver, puzzle.with_traps(traps), claimed, task))
    };
    let fewer = fewest.filter(|fewest| args.why && fewest.is_proved());
    let fewer = fewer.and_then(|fewest| Traps::new(fewest.traps.get() - 1).ok());
    let too_slow = deadline.map_or(Conclusion::Impossible, |days| Conclusion::AtLeast(days + 1));
    let why_not_fewer_traps = fewer.map(|traps| why(traps, too_slow, &proving.share(0.5)));
    let why = args.why.then(|| why(puzzle.traps(), solution.conclusion(), &proving));

    let mut report = SolveReport {
        puzzle,
        fewest,
        deadline,
        solution,
        opening,
        why,
        why_not_fewer_traps,
        best_plans: None,
    };
    if args.all {
        let none =
            BestPlans { count: report.is_impossible().then(Default::default), listed: Vec::new() };
        let days = report.solution.optimum().filter(|_| !report.is_impossible());
        let count = || days.and_then(|days| solver.best_plans(report.puzzle.traps(), days, task));
        report.best_plans = Some(progress.of("Counting", task, count).unwrap_or(none));
    }
    Ok(report)
}

impl SolveReport {
    /// Unless it misses the deadline.
    fn plan(&self) -> Option<&Plan> {
        self.solution.plan().filter(|plan| self.deadline.is_none_or(|days| plan.days() <= days))
    }

    fn is_impossible(&self) -> bool {
        self.solution.conclusion() > Conclusion::AtLeast(self.deadline.unwrap_or(usize::MAX))
    }

    fn verdict(&self) -> String {
        let rivals = if self.opening.is_empty() { "plan" } else { "plan with this opening" };
        let Some(least) = self.solution.lower_bound().map(|days| counted(days, "day")) else {
            return format!("Impossible: no {rivals} catches the rat.");
        };
        let within = self.deadline.map(|days| format!(" within {}", counted(days, "day")));
        let (within, is_proved) = (within.unwrap_or_default(), self.solution.is_proved());
        match self.plan().map(|plan| counted(plan.days(), "day")) {
            Some(days) if is_proved => {
                format!("Caught in {days}. Optimal: no {rivals} is shorter.")
            }
            Some(days) => format!(
                "Caught in {days}. Not proved shortest: any {rivals} needs at least {least}."
            ),
            None if self.is_impossible() => {
                let takes =
                    if is_proved { "The shortest takes" } else { "Any plan needs at least" };
                format!("Impossible: no {rivals} catches the rat{within}. {takes} {least}.")
            }
            None if self.deadline.is_some() => {
                format!(
                    "No plan that wins{within} was found in time; any {rivals} needs at least {least}."
                )
            }
            None => format!("No plan was found in time; any {rivals} needs at least {least}."),
        }
    }

    /// With `--all`, unless no plan wins.
    fn count(&self) -> Option<String> {
        let plans = self.best_plans.as_ref().filter(|_| !self.is_impossible())?;
        Some(match plans.count.as_ref().map(grouped) {
            Some(count) if count == "1" => {
                "There is just one shortest plan that wastes no trap.".to_owned()
            }
            Some(count) => format!("There are {count} shortest plans that waste no trap."),
            None if self.solution.is_proved() => {
                "The shortest plans could not be counted within the limits.".to_owned()
            }
            None => "The shortest plans cannot be counted until their length is proved.".to_owned(),
        })
    }

    fn every_plan(&self) -> Option<String> {
        let (plans, mut text) = (self.best_plans.as_ref()?, format!("\n{}", self.count()?));
        if !plans.is_complete() && !plans.listed.is_empty() {
            text += &format!(" Here are the first {}.", grouped(plans.listed.len()));
        }
        let width = digits(plans.listed.len());
        for (number, plan) in (1..).zip(&plans.listed) {
            text += &format!("\n{number:width$}. {}", plan.written(self.puzzle.board()));
        }
        Some(text + "\n")
    }
}

impl CensusReport for SolveReport {
    const CAN_FAIL: bool = false;

    fn line(&self) -> String {
        let parts = [
            Some(format!("{}.", self.puzzle.traps())),
            self.fewest.map(|fewest| fewest.to_string()),
            Some(self.verdict()),
            self.why.as_ref().map(Why::summary),
            self.count(),
            self.plan().map(|plan| format!("Plan: {}", plan.written(self.puzzle.board()))),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    fn outcome(&self) -> &'static str {
        match self.plan() {
            Some(_) => "can be won",
            None if self.is_impossible() => "impossible",
            None => "not settled in time",
        }
    }
}

impl Report for SolveReport {
    fn text(&self) -> String {
        let board = self.puzzle.board();
        let plan = |plan: &Plan| {
            let grid = grid(&self.puzzle, || diagram(&Marks::new(&self.puzzle, plan)));
            format!("Plan: {}\n{grid}", plan.written(board))
        };
        let fewer_traps = |why: &Why| why.text(&format!("Why not {}?", why.traps()));
        let parts = [
            Some(format!("{}\n", self.puzzle)),
            (!self.opening.is_empty())
                .then(|| format!("Opening: {}\n", self.opening.written(board))),
            self.fewest.map(|fewest| format!("{fewest}\n")),
            Some(format!("{}\n", self.verdict())),
            self.plan().map(plan),
            self.why_not_fewer_traps.as_ref().map(fewer_traps),
            self.why.as_ref().map(|why| why.text(&self.solution.conclusion().question())),
            self.every_plan(),
        ];
        parts.into_iter().flatten().collect()
    }

    fn json(&self) -> Value {
        let (board, plan) = (self.puzzle.board(), self.plan());
        let is_proved = self.solution.is_proved() && self.fewest.is_none_or(Fewest::is_proved);
        let status = match plan {
            Some(_) if is_proved => "optimal",
            Some(_) => "bounded",
            None if self.is_impossible() => "impossible",
            None => "unknown",
        };
        let mut report = json!({
            "status": status,
            "traps": self.puzzle.traps().get(),
            "traps_lower_bound": self.fewest.map(|fewest| fewest.at_least.get()),
            "days": plan.map(Plan::days),
            "lower_bound": self.solution.lower_bound(),
            "plan": plan.map_or(json!([]), |plan| days(board, plan)),
        });
        if let Some(why) = &self.why {
            report["proof"] = why.json();
            report["traps_proof"] = self.why_not_fewer_traps.as_ref().map(Why::json).into();
        }
        if let Some(plans) = &self.best_plans {
            report["count"] = plans.count.as_ref().map(ToString::to_string).into();
            report["plans"] = plans.listed.iter().map(|plan| days(board, plan)).collect();
        }
        with_counts(board, report)
    }
}
