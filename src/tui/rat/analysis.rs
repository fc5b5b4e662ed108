//! What jobs work out from the user's plan: first its marks, and from those everything else.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::RatTab;
use super::messages::RatMessage;
use crate::rat::{Day, DayMarks, Hint, HintLevel, Marks, Odds, Routes, Solution};
use crate::store::RatWork;
use crate::task::{Stopped, Task};
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};

pub const MARKS_JOB: JobId = JobId::new("marks");
pub const FORECAST_JOB: JobId = JobId::new("odds");
pub const HINT_JOB: JobId = JobId::new("hint");
const FINDS_JOB: JobId = JobId::new("finds");
const ROWS_JOB: JobId = JobId::new("rows");

/// A hint that is not proved best by then says what it does know.
const HINT_TIME: Duration = Duration::from_secs(2);
/// Rows are worked out in blocks of this many days, so that most scrolling needs no job.
const BLOCK: usize = 16;

/// Gives a job the marks of some plan.
pub type MarksJob = Box<dyn FnOnce(&Task) -> Result<Marks, Stopped> + Send>;

#[derive(Default)]
pub struct Analysis {
    pub marks: Derived<(), Arc<Marks>>,
    pub forecast: Derived<(), Arc<Forecast>>,
    /// For some days, with or without the chances.
    pub rows: Derived<(Range<usize>, bool), MarkedDays>,
    /// `None` unless the user has asked for one.
    pub hint: Option<(HintLevel, Derived<(), Hint>)>,
    /// How many different best plans the user has found. It is asked only when this plan is one.
    pub finds: Derived<(), usize>,
}

pub struct Forecast {
    pub routes: Routes,
    pub odds: Odds,
}

/// Some days in a row.
pub struct MarkedDays {
    first: usize,
    marks: Vec<DayMarks>,
    /// For the heat map: the chance that a random rat is in each house. Empty otherwise.
    chances: Vec<Vec<f64>>,
}

impl MarkedDays {
    fn new(
        marks: &Marks,
        odds: Option<&Odds>,
        days: Range<usize>,
        task: &Task,
    ) -> Result<Self, Stopped> {
        let rows = marks.rows(days.clone()).map(|row| task.check().map(|()| row));
        Ok(Self {
            first: days.start,
            marks: rows.collect::<Result<_, _>>()?,
            chances: odds.map(|odds| odds.rows(days)).unwrap_or_default(),
        })
    }

    pub fn on(&self, day: Day) -> Option<&DayMarks> {
        self.marks.get(day.index().checked_sub(self.first)?)
    }

    pub fn chances_on(&self, day: Day) -> Option<&[f64]> {
        self.chances.get(day.index().checked_sub(self.first)?).map(Vec::as_slice)
    }
}

impl Analysis {
    /// The plan has changed. The old rows stay, to be drawn faintly until the new ones come.
    pub fn invalidate(&mut self, effects: &mut Effects<RatTab>) {
        self.rows.invalidate();
        *self = Self { rows: std::mem::take(&mut self.rows), ..Self::default() };
        for job in [MARKS_JOB, FORECAST_JOB, HINT_JOB, ROWS_JOB] {
            effects.cancel(job);
        }
    }

    /// It works them out only if they have not come yet.
    pub fn marks_job(&self, work: &RatWork) -> MarksJob {
        if let Some(marks) = self.marks.current().cloned() {
            return Box::new(move |_| Ok(Marks::clone(&marks)));
        }
        let RatWork { puzzle, plan } = work.clone();
        Box::new(move |task| Marks::within(&puzzle, &plan, task))
    }

    /// For a best plan, which is added to the user's finds if it `is_own`.
    pub fn request_finds(&mut self, is_own: bool, effects: &mut Effects<RatTab>) {
        let Some(marks) = self.marks.current().cloned().filter(|_| self.finds.want(())) else {
            return;
        };
        effects.start_with_store(move |store| {
            Job::new(FINDS_JOB, move |task| {
                let (puzzle, plan) = (marks.puzzle().clone(), marks.plan_without_waste(task)?);
                Ok(RatMessage::Finds(store.count_finds(&RatWork { puzzle, plan }, is_own)))
            })
        });
    }

    /// Starts a job for whatever is missing and can be worked out yet.
    pub fn request(
        &mut self,
        work: &RatWork,
        days: Range<usize>,
        wants_chances: bool,
        best: Option<&Solution>,
        effects: &mut Effects<RatTab>,
    ) {
        if self.marks.want(()) {
            effects.start(Job::new(MARKS_JOB, self.marks_job(work)).map(RatMessage::Marks));
        }
        let Some(marks) = self.marks.current() else { return };

        let blocks = days.start / BLOCK * BLOCK..days.end.next_multiple_of(BLOCK);
        let forecast = self.forecast.current().filter(|_| wants_chances).cloned();
        if self.rows.want((blocks.clone(), forecast.is_some())) {
            let marks = Arc::clone(marks);
            effects.start(Job::new(ROWS_JOB, move |task| {
                let odds = forecast.as_ref().map(|forecast| &forecast.odds);
                MarkedDays::new(&marks, odds, blocks, task).map(RatMessage::Rows)
            }));
        }
        if self.forecast.want(()) {
            let marks = Arc::clone(marks);
            effects.start(Job::new(FORECAST_JOB, move |task| {
                let routes = Routes::new(&marks, task)?;
                Ok(RatMessage::Forecast(Forecast { routes, odds: Odds::new(&marks, task)? }))
            }));
        }
        if self.hint.as_mut().is_some_and(|(_, hint)| hint.want(())) {
            let (marks, best) = (Arc::clone(marks), best.cloned());
            let job =
                Job::new(HINT_JOB, move |task| Ok(RatMessage::Hint(Hint::new(&marks, best, task))));
            effects.start(job.within(HINT_TIME));
        }
    }
}
