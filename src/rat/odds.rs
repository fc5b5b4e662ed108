//! How a random rat fares: it starts anywhere with equal chance, faces the first day's traps,
//! and each night takes any exit with equal chance.

use std::ops::Range;

use super::timeline::Timeline;
use super::{Board, Day, Marks, Plan};
use crate::task::Task;

#[derive(Clone, Debug)]
pub struct Odds {
    walk: Walk,
    plan: Plan,
    /// For each morning, the chance that the rat is in each house.
    chances: Timeline<Vec<f64>>,
    /// For each day, the chance that the rat is caught on it.
    caught_on: Vec<f64>,
    wins: bool,
}

impl Odds {
    /// Takes time in proportion to houses × days. Returns `None` if `task` is stopped first.
    pub fn new(marks: &Marks, task: &Task) -> Option<Self> {
        let (board, plan) = (marks.board(), marks.plan());
        let days = marks.caught_in().unwrap_or(plan.days());
        let walk = Walk::new(board);
        let start = vec![1.0 / board.size() as f64; board.size()];
        let mut caught_on = Vec::with_capacity(days);
        let chances = Timeline::record(start, days, |index, morning| {
            task.report(index as f64 / days as f64);
            caught_on.push(plan.on(Day::at(index)).map(|house| morning[house.index()]).sum());
            (!task.must_stop()).then(|| walk.step(plan, index, morning))
        });
        let wins = marks.caught_in().is_some();
        (!task.must_stop()).then(|| Self { walk, plan: plan.clone(), chances, caught_on, wins })
    }

    /// The chance of a catch: exactly 1 if the plan wins and never otherwise, whatever the
    /// rounding.
    pub fn caught(&self) -> f64 {
        self.caught_by(Day::at(self.caught_on.len()))
    }

    /// The chance of a catch on `day` or before it.
    pub fn caught_by(&self, day: Day) -> f64 {
        if self.wins && day.number() >= self.caught_on.len() {
            return 1.0;
        }
        let total = self.caught_on.iter().take(day.number()).fold(0.0, |sum, chance| sum + chance);
        f64::min(total, 1f64.next_down())
    }

    /// The mean day of the catch among the rats that are caught, if any can be.
    pub fn mean_days(&self) -> Option<f64> {
        let days = (1..).map(f64::from);
        let weighted: f64 = days.zip(&self.caught_on).map(|(day, chance)| day * chance).sum();
        (self.caught() > 0.0).then(|| weighted / self.caught())
    }

    /// For the days at these indices, the chance that the rat is in each house that morning.
    pub fn rows(&self, days: Range<usize>) -> Vec<Vec<f64>> {
        let nowhere = || vec![0.0; self.walk.exit_chance.len()];
        let end = if self.wins { self.caught_on.len().min(days.end) } else { days.end };
        let step = |index, morning| self.walk.step(&self.plan, index, morning);
        let mut rows = self.chances.replay(days.start.min(end)..end, step);
        rows.resize_with(days.len(), nowhere);
        rows
    }
}

/// A board's moves, arranged so that a night is a few additions of whole slices.
#[derive(Clone, Debug)]
struct Walk {
    exit_chance: Vec<f64>,
    /// Consecutive houses that all move the same distance: where they are, and where the first
    /// one lands. A street has two such runs.
    runs: Vec<(Range<usize>, usize)>,
}

impl Walk {
    fn new(board: &Board) -> Self {
        let moves = board.moves().iter();
        let mut moves: Vec<_> = moves.map(|(from, to)| (from.index(), to.index())).collect();
        moves.sort_by_key(|&(from, to)| to.wrapping_sub(from));
        let runs = moves
            .chunk_by(|&(from, to), &next| (from + 1, to + 1) == next)
            .map(|run| (run[0].0..run[0].0 + run.len(), run[0].1));
        Self {
            exit_chance: board
                .houses()
                .map(|house| 1.0 / board.moves().exits(house).len() as f64)
                .collect(),
            runs: runs.collect(),
        }
    }

    fn step(&self, plan: &Plan, index: usize, mut today: Vec<f64>) -> Vec<f64> {
        plan.on(Day::at(index)).for_each(|house| today[house.index()] = 0.0);
        let mut tomorrow = vec![0.0; today.len()];
        for (from, to) in &self.runs {
            let leaving = today[from.clone()].iter().zip(&self.exit_chance[from.clone()]);
            for (arriving, (chance, exit)) in tomorrow[*to..].iter_mut().zip(leaving) {
                *arriving += chance * exit;
            }
        }
        tomorrow
    }
}
