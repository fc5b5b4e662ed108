//! The report of `check`.

use std::panic::resume_unwind;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Posed, answer, days, grid, names, pose, with_counts};
use crate::cli::args::rat::RatArgs;
use crate::cli::census::CensusReport;
use crate::cli::error::CliError;
use crate::cli::output::{Printer, Report};
use crate::rat::{self, Count, Day, Marks, Odds, Optimality, Plan, Puzzle, Routes, diagram};
use crate::task::Task;
use crate::words::{decimal, percent};

/// How long it looks for the fewest traps, and for a shorter plan.
const FEWEST_TIME: Duration = Duration::from_secs(15);
const STANDING_TIME: Duration = Duration::from_millis(250);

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
        judge(pose(args, shape, None, &task.for_at_most(FEWEST_TIME), progress)?)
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
