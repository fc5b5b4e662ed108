//! The reports of `solve rat` and `check`.

use std::process::ExitCode;
use std::time::Duration;

use serde_json::{Value, json};

use super::args::rat::{CheckArgs, SolveRatArgs};
use super::failure::Failure;
use super::output::Report;
use super::progress::while_showing;
use crate::rat::{
    Count, Day, House, Marks, Odds, Puzzle, Routes, Solution, Standing, continue_plan, diagram,
};
use crate::task::Task;
use crate::words::{counted, decimal, percent};

/// A wider grid would wrap in any terminal, so its plan is only written out.
const WIDEST_GRID: usize = 60;

pub struct Solved {
    puzzle: Puzzle,
    solution: Solution,
    has_opening: bool,
}

pub fn solve(args: &SolveRatArgs) -> Result<Solved, Failure> {
    let (puzzle, opening) = args.rat.read()?;
    let limit = args
        .time_limit
        .trim()
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let limit = limit.ok_or_else(|| Failure::TimeLimit(args.time_limit.clone()))?;
    let task = Task::within(limit);
    let solution = while_showing("Searching", &task, || continue_plan(&puzzle, &opening, &task));
    Ok(Solved { puzzle, solution, has_opening: !opening.is_empty() })
}

impl Report for Solved {
    fn text(&self) -> String {
        let rivals = if self.has_opening { "plan with this opening" } else { "plan" };
        let needs = |days: &usize| format!("any {rivals} needs at least {}", counted(*days, "day"));
        let verdict = match &self.solution {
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
        };
        let plan = self.solution.plan().map(|plan| {
            format!(
                "Plan: {plan}\n{}",
                grid(&self.puzzle, || diagram(&Marks::new(self.puzzle.board(), plan)))
            )
        });
        format!("{}\n{verdict}\n{}", self.puzzle, plan.unwrap_or_default())
    }

    fn json(&self) -> Value {
        let status = match self.solution {
            Solution::Optimal(_) => "optimal",
            Solution::Bounded { .. } => "bounded",
            Solution::Impossible => "impossible",
            Solution::Unknown { .. } => "unknown",
        };
        let plan = self.solution.plan();
        let days =
            plan.iter().flat_map(|plan| Day::range(0..plan.days()).map(|day| names(plan.on(day))));
        json!({
            "status": status,
            "traps": self.puzzle.traps().get(),
            "days": plan.map(|plan| plan.days()),
            "lower_bound": self.solution.lower_bound(),
            "plan": days.collect::<Value>(),
        })
    }
}

pub struct Checked {
    puzzle: Puzzle,
    marks: Marks,
    routes: Routes,
    odds: Odds,
}

pub fn check(args: &CheckArgs) -> Result<Checked, Failure> {
    let (puzzle, plan) = args.rat.read()?;
    if plan.is_empty() {
        return Err(crate::rat::Error::BlankDay(Day::FIRST).into());
    }
    let marks = Marks::new(puzzle.board(), &plan);
    let odds = Odds::new(&marks, &Task::default()).expect("the default task never stops");
    Ok(Checked { puzzle, routes: Routes::new(&marks), odds, marks })
}

impl Report for Checked {
    fn text(&self) -> String {
        let standing = Standing::of(&self.puzzle, &self.marks).map(|standing| standing.to_string());
        let escape = self
            .routes
            .escape
            .as_ref()
            .map(|route| format!("One of them: {}", route.arrows(usize::MAX)));
        let standing = standing.or(escape).unwrap_or_default();
        let mean =
            self.odds.mean_days().map(|mean| format!(", on day {} on average", decimal(mean)));
        format!(
            "{}\n{}. {}.\n{standing}\nA random rat is caught {} of the time{}.\n{}",
            self.puzzle,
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
        let days = self.marks.caught_in();
        json!({
            "caught": days.is_some(),
            "days": days,
            "escaping_routes": decimal(self.routes.escaping),
            "total_routes": decimal(self.routes.total),
            "escape": self.routes.escape.as_ref().map(|route| names(route.houses().iter().copied())),
            "catch_probability": self.odds.caught(),
            // A rat that may never be caught has no mean.
            "mean_days": days.and(self.odds.mean_days()),
            "mean_days_if_caught": self.odds.mean_days(),
        })
    }

    fn exit_code(&self) -> ExitCode {
        if self.marks.caught_in().is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

fn names(houses: impl Iterator<Item = House>) -> Value {
    houses.map(|house| house.to_string()).collect()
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
