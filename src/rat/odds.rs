//! How a random rat fares: it starts anywhere with equal chance, faces the first day's traps,
//! and each night takes any exit with equal chance.

use std::ops::Range;

use super::timeline::Timeline;
use super::{Day, House, Marks, Plan, Puzzle};
use crate::task::{Stopped, Task};

/// Smaller chances count as none: arithmetic on subnormal numbers is many times slower.
const LEAST_CHANCE: f64 = 1e-290;

/// The chances of a rat that moves at random, against one plan.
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
    /// Takes time in proportion to the board's moves × the days.
    pub fn new(marks: &Marks, task: &Task) -> Result<Self, Stopped> {
        let (puzzle, plan) = (marks.puzzle(), marks.plan());
        let days = marks.caught_in().unwrap_or(plan.days());
        let walk = Walk::new(puzzle);
        let starts = puzzle.start().possible;
        let (share, mut first) = (1.0 / starts.len() as f64, vec![0.0; puzzle.board().size()]);
        starts.iter().for_each(|house| first[house.index()] = share);
        let (mut caught_on, mut throttle) = (Vec::with_capacity(days), task.throttle());
        let chances = Timeline::record(first, days, |index, morning| {
            throttle.spend(puzzle.board().moves().count())?;
            task.report(index as f64 / days as f64);
            caught_on.push(plan.on(Day::at(index)).map(|house| morning[house.index()]).sum());
            Ok(walk.step(plan, index, morning))
        })?;
        let wins = marks.caught_in().is_some();
        Ok(Self { walk, plan: plan.clone(), chances, caught_on, wins })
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

/// A night's moves, as they carry chances from house to house.
#[derive(Clone, Debug)]
struct Walk {
    exit_chance: Vec<f64>,
    /// Consecutive houses that all move the same distance: where they are, and where the first
    /// one lands. A street has two such runs, so its night is two additions of whole slices.
    runs: Vec<(Range<usize>, usize)>,
    /// The moves that are in no run long enough to be worth one.
    lone_moves: Vec<(House, House)>,
}

impl Walk {
    const SHORTEST_RUN: usize = 8;

    fn new(puzzle: &Puzzle) -> Self {
        let moves = puzzle.board().moves();
        let is_move = |from: usize, to: usize| {
            from < moves.size() && moves.allows(House::at(from), House::at(to))
        };
        let (mut runs, mut lone_moves) = (Vec::new(), Vec::new());
        for (from, to) in moves.iter().map(|(from, to)| (from.index(), to.index())) {
            if from.min(to) > 0 && is_move(from - 1, to - 1) {
                continue;
            }
            let length = 1 + (1..).take_while(|on| is_move(from + on, to + on)).count();
            if length >= Self::SHORTEST_RUN {
                runs.push((from..from + length, to));
            } else {
                lone_moves.extend((0..length).map(|on| (House::at(from + on), House::at(to + on))));
            }
        }
        let exit_chance = moves.houses().map(|at| 1.0 / puzzle.exits(at).len() as f64).collect();
        Self { exit_chance, runs, lone_moves }
    }

    fn step(&self, plan: &Plan, index: usize, mut leaving: Vec<f64>) -> Vec<f64> {
        plan.on(Day::at(index)).for_each(|house| leaving[house.index()] = 0.0);
        for (chance, exit) in leaving.iter_mut().zip(&self.exit_chance) {
            *chance = if *chance < LEAST_CHANCE { 0.0 } else { *chance * exit };
        }
        let mut tomorrow = vec![0.0; leaving.len()];
        for (from, to) in &self.runs {
            for (arriving, chance) in tomorrow[*to..].iter_mut().zip(&leaving[from.clone()]) {
                *arriving += chance;
            }
        }
        for (from, to) in &self.lone_moves {
            tomorrow[to.index()] += leaving[from.index()];
        }
        tomorrow
    }
}
