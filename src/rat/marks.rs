//! What a plan means for every cell of the grid.
//!
//! Stack a copy of the board for each day, join the copies by the night's moves, and remove the
//! trapped cells. Walking forwards from the first day finds where the rat *may be*. Walking
//! backwards from the last finds where it is *safe*. A cell that is the first but not the second
//! is doomed, and a plan wins when the forward walk dies out.

use std::ops::Range;

use super::timeline::Timeline;
use super::{Board, Day, House, HouseSet, Plan};
use crate::words::counted;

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
    pub day: Day,
    /// Where the rat may be in the morning, before the traps are set.
    pub possible: HouseSet,
    pub traps: HouseSet,
    /// Where a rat would escape today's traps and could escape all the later ones.
    pub safe: HouseSet,
}

impl DayMarks {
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

#[derive(Clone, Debug)]
pub struct Marks {
    board: Board,
    plan: Plan,
    /// Step `i` is the morning of the day at index `i`.
    possible: Timeline<HouseSet>,
    /// Step `i` is `i` days before the first day after the plan, when every house is safe.
    safe: Timeline<HouseSet>,
    caught_in: Option<usize>,
}

impl Marks {
    pub fn new(board: &Board, plan: &Plan) -> Self {
        let mut caught_in = None;
        let possible = Timeline::record(board.everywhere(), plan.days(), |index, morning| {
            let tomorrow = forwards(board, plan, index, morning);
            // Every house has an exit, so only traps can empty the set.
            if caught_in.is_none() && tomorrow.is_empty() {
                caught_in = Some(index + 1);
            }
            Some(tomorrow)
        });
        let safe = Timeline::record(board.everywhere(), plan.days(), |index, tomorrow| {
            Some(backwards(board, plan, index, &tomorrow))
        });
        Self { board: board.clone(), plan: plan.clone(), possible, safe, caught_in }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// After how many days no route is left, if the plan wins.
    pub fn caught_in(&self) -> Option<usize> {
        self.caught_in
    }

    /// `Caught in 4 days` or `The rat can escape`.
    pub fn verdict(&self) -> String {
        match self.caught_in {
            Some(days) => format!("Caught in {}", counted(days, "day")),
            None => "The rat can escape".to_owned(),
        }
    }

    pub fn on(&self, day: Day) -> DayMarks {
        self.block(day.index()..day.index() + 1).remove(0)
    }

    /// The rows at these indices, which may run past the plan's end.
    pub fn rows(&self, days: Range<usize>) -> impl Iterator<Item = DayMarks> + '_ {
        let (end, block) = (days.end, self.possible.stride().max(64));
        days.step_by(block).flat_map(move |start| self.block(start..end.min(start + block)))
    }

    fn block(&self, days: Range<usize>) -> Vec<DayMarks> {
        let (board, plan) = (&self.board, &self.plan);
        let step = |index: usize| plan.days().saturating_sub(index);
        let steps = step(days.end - 1)..step(days.start) + 1;
        let safe =
            self.safe.replay(steps.clone(), |index, set| backwards(board, plan, index, &set));
        let possible =
            self.possible.replay(days.clone(), |index, set| forwards(board, plan, index, set));
        let row = |(day, possible): (Day, HouseSet)| DayMarks {
            day,
            possible,
            traps: HouseSet::of(board.size(), plan.on(day)),
            safe: safe[step(day.index()) - steps.start].clone(),
        };
        Day::range(days).zip(possible).map(row).collect()
    }
}

fn forwards(board: &Board, plan: &Plan, step: usize, morning: HouseSet) -> HouseSet {
    board.moves().spread(&morning.without(plan.on(Day::at(step))))
}

fn backwards(board: &Board, plan: &Plan, step: usize, safe_tomorrow: &HouseSet) -> HouseSet {
    board.moves().sources(safe_tomorrow).without(plan.on(Day::at(plan.days() - 1 - step)))
}
