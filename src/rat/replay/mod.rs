//! A plan shown a step at a time, with a sentence for each step.
//!
//! Setting a day's traps is one step and the night's move is the next. A frame is computed from
//! the plan when it is asked for, so its sentence is true of any plan and a replay of 40,000
//! steps costs no more to hold than its plan.

mod backwards;
mod escape;
mod forwards;

use super::{Board, Day, DayMarks, House, HouseSet, Marks, Plan, Puzzle, Route, Solution};
use crate::task::{Stopped, Task};

/// The plans that can be replayed, in the order in which they are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// The solver's plan.
    Best,
    /// A best plan, followed from its last day to its first.
    Backwards,
    /// The first idea: see [`naive_sweep`].
    NaiveSweep,
    /// The user's plan.
    OwnPlan,
}

impl Story {
    /// In the order of the variants.
    pub const ALL: [Self; 4] = [Self::Best, Self::Backwards, Self::NaiveSweep, Self::OwnPlan];

    /// What a menu calls it.
    pub fn title(self, board: &Board) -> &'static str {
        match self {
            Self::Best if board.colouring().is_some() || board.is_line() => "Parity strategy",
            Self::Best => "Best plan",
            Self::Backwards => "Built backwards",
            Self::NaiveSweep => "Naive sweep",
            Self::OwnPlan => "Your plan",
        }
    }

    /// The plan that it follows. That is empty if it needs a winning one, and `best` has none.
    pub fn plan(self, puzzle: &Puzzle, own: &Plan, best: &Solution) -> Plan {
        match (self, best.plan()) {
            (Self::NaiveSweep, _) => naive_sweep(puzzle),
            (Self::OwnPlan, _) => own.clone(),
            (Self::Backwards, Some(plan)) if puzzle.is_reversible() => plan.reversed(),
            (Self::Best | Self::Backwards, plan) => plan.cloned().unwrap_or_default(),
        }
    }
}

/// The first idea: a block of traps that moves through the houses in order, overlapping
/// yesterday's by one so that the rat cannot cross it on a line. A lone trap cannot overlap.
pub fn naive_sweep(puzzle: &Puzzle) -> Plan {
    let (houses, traps) = (puzzle.board().size(), puzzle.traps().get());
    let stride = (traps - 1).max(1);
    let days = houses.saturating_sub(traps).div_ceil(stride) + 1;
    (0..days).map(|day| (day * stride..houses.min(day * stride + traps)).map(House::at)).collect()
}

/// How a replay follows its plan.
#[derive(Clone, Debug)]
pub enum ReplayKind {
    /// From the first day, following where the rat may be.
    Forwards(Story),
    /// From the last day, following where it is doomed.
    Backwards,
    /// From the first day, following one rat that gets away.
    Escape(Route),
    /// There is no winning plan to follow: provably, or none was found.
    Untold {
        /// The one that was asked for.
        story: Story,
        /// Whether no plan wins.
        is_proved: bool,
    },
}

/// The instant that a step shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The day in focus.
    pub day: Day,
    /// Whether that day's traps are down yet.
    pub traps_set: bool,
}

/// A plan as a series of steps.
#[derive(Clone, Debug)]
pub struct Replay {
    marks: Marks,
    kind: ReplayKind,
}

impl AsRef<Marks> for Replay {
    fn as_ref(&self) -> &Marks {
        &self.marks
    }
}

impl Replay {
    /// Without a plan in `best`, the stories of the best plan are one sentence that says so.
    pub fn of(
        story: Story,
        puzzle: &Puzzle,
        own: &Plan,
        best: &Solution,
        task: &Task,
    ) -> Result<Self, Stopped> {
        let kind = match (story, best.plan()) {
            (Story::Best | Story::Backwards, None) => {
                ReplayKind::Untold { story, is_proved: best.is_proved() }
            }
            (Story::Backwards, _) => ReplayKind::Backwards,
            _ => ReplayKind::Forwards(story),
        };
        let plan = story.plan(puzzle, own, best);
        Ok(Self { marks: Marks::within(puzzle, &plan, task)?, kind })
    }

    /// Follows one rat along `route`, which must get through the marked plan.
    pub fn escape(marks: Marks, route: Route) -> Self {
        Self { marks, kind: ReplayKind::Escape(route) }
    }

    /// The marks of the plan that it follows.
    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// How it follows that plan.
    pub fn kind(&self) -> &ReplayKind {
        &self.kind
    }

    /// `None` for an escape, which is not one of the stories.
    pub fn story(&self) -> Option<Story> {
        match self.kind {
            ReplayKind::Forwards(story) | ReplayKind::Untold { story, .. } => Some(story),
            ReplayKind::Backwards => Some(Story::Backwards),
            ReplayKind::Escape(_) => None,
        }
    }

    /// Two for each day: the morning, and the traps.
    pub fn steps(&self) -> usize {
        (2 * self.days()).max(1)
    }

    /// What a step shows. Steps count from 0.
    pub fn moment(&self, step: usize) -> Moment {
        let index = match self.kind {
            ReplayKind::Backwards => self.days() - 1 - step / 2,
            _ => step / 2,
        };
        Moment { day: Day::at(index), traps_set: step % 2 == 1 }
    }

    /// The part of a day's row that has been revealed by `step`, if any has.
    pub fn revealed(&self, step: usize, row: DayMarks) -> Option<DayMarks> {
        let now = self.moment(step);
        let reached = match self.kind {
            ReplayKind::Backwards => (now.day.index()..self.days()).contains(&row.day.index()),
            _ => row.day <= now.day,
        };
        reached.then(|| {
            if row.day == now.day && !now.traps_set { self.before_traps(row) } else { row }
        })
    }

    /// What happens at a step, in a sentence or two.
    pub fn narration(&self, step: usize) -> String {
        let now = self.moment(step);
        match &self.kind {
            ReplayKind::Forwards(story) => forwards::narrate(&self.marks, *story, now),
            ReplayKind::Backwards => backwards::narrate(&self.marks, now),
            ReplayKind::Escape(route) => escape::narrate(&self.marks, route, now),
            ReplayKind::Untold { is_proved: true, .. } => "No plan catches the rat here: it takes more traps. The other replays show plans that fail.".to_owned(),
            ReplayKind::Untold { .. } => "The search found no winning plan in its time, and no proof that there is none.".to_owned(),
        }
    }

    /// A forward replay ends when the rat is caught, even if the plan goes on.
    fn days(&self) -> usize {
        match self.kind {
            ReplayKind::Forwards(_) => self.marks.caught_in().unwrap_or(self.marks.plan().days()),
            _ => self.marks.plan().days(),
        }
    }

    fn before_traps(&self, row: DayMarks) -> DayMarks {
        let safe = self.marks.puzzle().step_back(&self.marks.on(row.day.next()).safe, []);
        DayMarks { traps: HouseSet::none(self.marks.board().size()), safe, ..row }
    }
}
