//! Every best plan of the open puzzle: counting them, and stepping through them.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::RatTab;
use super::messages::RatMessage;
use super::replay::REPLAY_JOB;
use crate::rat::{BestPlans, Day, DayMarks, Marks, Plan, Puzzle, Solver, Spot};
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};
use crate::tui::player::Player;

pub const COUNT_JOB: JobId = JobId::new("count");
const PATIENCE: Duration = Duration::from_secs(15);

/// The plans of one puzzle, which are counted at most once.
#[derive(Default)]
pub struct PlanCount(Derived<(), Option<Arc<BestPlans>>>);

impl PlanCount {
    pub fn request(&mut self, puzzle: &Puzzle, days: usize, effects: &mut Effects<RatTab>) {
        if self.0.want(()) {
            let puzzle = puzzle.clone();
            let job = Job::new(COUNT_JOB, move |task| {
                Ok(RatMessage::BestPlans(Solver::new(&puzzle).best_plans(
                    puzzle.traps(),
                    days,
                    task,
                )))
            });
            effects.start(job.within(PATIENCE));
        }
    }

    pub fn receive(&mut self, plans: Option<BestPlans>) {
        self.0.receive(plans.map(Arc::new));
    }

    pub fn is_done(&self) -> bool {
        self.0.current().is_some()
    }

    /// `None` until they have come, and if there was no time to find them.
    pub fn plans(&self) -> Option<&Arc<BestPlans>> {
        self.0.current()?.as_ref()
    }
}

#[derive(Default)]
pub struct PlanBrowser {
    /// `None` until there are plans to step through. Each step is one.
    pub playing: Option<(Arc<BestPlans>, Player)>,
    /// For a plan's index, and the days in view.
    pub marked: Derived<(usize, Range<usize>), MarkedPlan>,
}

pub struct MarkedPlan {
    pub marks: Arc<Marks>,
    pub rows: Vec<DayMarks>,
}

impl PlanBrowser {
    pub fn offer(&mut self, plans: &Arc<BestPlans>) {
        self.playing
            .get_or_insert_with(|| (Arc::clone(plans), Player::of("plan", plans.listed.len())));
    }

    pub fn request(&mut self, puzzle: &Puzzle, days: Range<usize>, effects: &mut Effects<RatTab>) {
        let Some(((_, player), plan)) = self.playing.as_ref().zip(self.plan().cloned()) else {
            return;
        };
        if self.marked.want((player.step(), days.clone())) {
            let puzzle = puzzle.clone();
            effects.start(Job::new(REPLAY_JOB, move |task| {
                let marks = Marks::within(&puzzle, &plan, task)?;
                let rows = marks.rows(days).collect();
                Ok(RatMessage::MarkedPlan(MarkedPlan { marks: marks.into(), rows }))
            }));
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        let (plans, player) = self.playing.as_ref()?;
        plans.listed.get(player.step())
    }

    /// The first day on which this plan differs from the one before it.
    pub fn parting(&self) -> Option<Day> {
        let ((plans, player), plan) = self.playing.as_ref().zip(self.plan())?;
        let before = &plans.listed[player.step().checked_sub(1)?];
        Day::range(0..plan.days()).find(|&day| plan.on(day).ne(before.on(day)))
    }

    pub fn focus(&self) -> Spot {
        let day = self.parting().unwrap_or(Day::FIRST);
        Spot { day, house: self.plan().and_then(|plan| plan.on(day).next()).unwrap_or_default() }
    }
}
