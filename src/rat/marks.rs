//! What a plan means for every cell of the grid.
//!
//! Stack a copy of the board for each day, join the copies by the night's moves, and remove the
//! trapped cells. Walking forwards from the first day finds where the rat *may be*. Walking
//! backwards from the last finds where it is *safe*. A cell that is the first but not the second
//! is doomed, and a plan wins when the forward walk dies out.

use std::ops::Range;

use super::timeline::Timeline;
use super::{Board, Day, House, HouseSet, Plan, Puzzle};
use crate::task::{Stopped, Task};
use crate::words::counted;

/// What a plan means for one house on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The rat may be here, and can get away from here.
    Free,
    /// The rat may be here, but every route on meets a trap.
    Doomed,
    /// The rat cannot be here.
    Empty,
    /// A trap where the rat may be.
    Trap,
    /// A trap where the rat cannot be.
    Wasted,
}

/// One day's row of the grid.
#[derive(Clone, Debug)]
pub struct DayMarks {
    /// Which row it is.
    pub day: Day,
    /// Where the rat may be in the morning, before the traps are set.
    pub possible: HouseSet,
    /// The houses that the plan traps that day.
    pub traps: HouseSet,
    /// Where a rat would escape today's traps and could escape all the later ones.
    pub safe: HouseSet,
}

impl DayMarks {
    /// One cell of the row.
    pub fn mark(&self, house: House) -> Mark {
        match (self.possible.contains(house), self.traps.contains(house)) {
            (true, true) => Mark::Trap,
            (false, true) => Mark::Wasted,
            (false, false) => Mark::Empty,
            (true, false) if self.safe.contains(house) => Mark::Free,
            (true, false) => Mark::Doomed,
        }
    }

    /// Where the rat may still be once the day's traps are set.
    pub fn left(&self) -> HouseSet {
        self.possible.clone().without(self.traps.iter())
    }
}

/// A plan judged against a puzzle: whether it wins, and what it means for every cell.
#[derive(Clone, Debug)]
pub struct Marks {
    puzzle: Puzzle,
    plan: Plan,
    /// Step `i` is the morning of the day at index `i`.
    possible: Timeline<HouseSet>,
    /// Step `i` is `i` days before the first day after the plan, when every house is safe.
    safe: Timeline<HouseSet>,
    caught_in: Option<usize>,
    houses_left: usize,
}

impl AsRef<Self> for Marks {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Marks {
    /// Follows the rat through `plan`, which takes time in proportion to the board × the days.
    pub fn new(puzzle: &Puzzle, plan: &Plan) -> Self {
        Task::to_completion(|task| Self::within(puzzle, plan, task))
    }

    /// The same, unless `task` stops the work.
    pub fn within(puzzle: &Puzzle, plan: &Plan, task: &Task) -> Result<Self, Stopped> {
        let (board, days, mut throttle) = (puzzle.board(), plan.days(), task.throttle());
        let (mut caught_in, mut houses_left) = (None, puzzle.start().possible.len());
        let possible = Timeline::record(puzzle.start().possible, days, |index, morning| {
            throttle.spend(board.moves().cost_of_a_night())?;
            task.report(index as f64 / (2 * days) as f64);
            if index + 1 == days {
                houses_left = morning.clone().without(plan.on(Day::at(index))).len();
            }
            let tomorrow = puzzle.step(morning, plan.on(Day::at(index)));
            // Every house has an exit, so only traps can empty the set.
            if caught_in.is_none() && tomorrow.is_empty() {
                caught_in = Some(index + 1);
            }
            Ok(tomorrow)
        })?;
        let safe = Timeline::record(board.everywhere(), days, |index, tomorrow| {
            throttle.spend(board.moves().cost_of_a_night())?;
            task.report((days + index) as f64 / (2 * days) as f64);
            Ok(puzzle.step_back(&tomorrow, plan.on(Day::at(days - 1 - index))))
        })?;
        Ok(Self {
            puzzle: puzzle.clone(),
            plan: plan.clone(),
            possible,
            safe,
            caught_in,
            houses_left,
        })
    }

    /// The puzzle that the plan was judged against.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// That puzzle's board.
    pub fn board(&self) -> &Board {
        self.puzzle.board()
    }

    /// The plan that was judged.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// After how many days no route is left, if the plan wins.
    pub fn caught_in(&self) -> Option<usize> {
        self.caught_in
    }

    /// In how many houses the rat may still be once the last day's traps are set.
    pub fn houses_left(&self) -> usize {
        self.houses_left
    }

    /// The plan less the traps that stand where the rat cannot be.
    pub fn plan_without_waste(&self, task: &Task) -> Result<Plan, Stopped> {
        let useful = |row: DayMarks| {
            task.check().map(|()| Vec::from_iter(row.traps.intersection(&row.possible).iter()))
        };
        self.rows(0..self.plan.days()).map(useful).collect()
    }

    /// `Caught in 4 days` or `The rat can escape`.
    pub fn verdict(&self) -> String {
        match self.caught_in {
            Some(days) => format!("Caught in {}", counted(days, "day")),
            None => "The rat can escape".to_owned(),
        }
    }

    /// One day's row. For many days, [`Self::rows`] is quicker.
    pub fn on(&self, day: Day) -> DayMarks {
        self.block(day.index()..day.index() + 1).remove(0)
    }

    /// The rows at these indices, which may run past the plan's end.
    pub fn rows(&self, days: Range<usize>) -> impl Iterator<Item = DayMarks> + '_ {
        let (end, block) = (days.end, self.possible.stride().max(64));
        days.step_by(block).flat_map(move |start| self.block(start..end.min(start + block)))
    }

    fn block(&self, days: Range<usize>) -> Vec<DayMarks> {
        let (puzzle, plan) = (&self.puzzle, &self.plan);
        let step = |index: usize| plan.days().saturating_sub(index);
        let steps = step(days.end - 1)..step(days.start) + 1;
        let safe = self.safe.replay(steps.clone(), |index, tomorrow| {
            puzzle.step_back(&tomorrow, plan.on(Day::at(plan.days() - 1 - index)))
        });
        let possible = self
            .possible
            .replay(days.clone(), |index, morning| puzzle.step(morning, plan.on(Day::at(index))));
        let row = |(day, possible): (Day, HouseSet)| DayMarks {
            day,
            possible,
            traps: HouseSet::of(puzzle.board().size(), plan.on(day)),
            safe: safe[step(day.index()) - steps.start].clone(),
        };
        Day::range(days).zip(possible).map(row).collect()
    }
}
