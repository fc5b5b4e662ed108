//! One house being inspected, and a place in its list of elves.

use std::ops::Range;
use std::time::Duration;

use crate::elves::Inspection;
use crate::task::Task;
use crate::tui::job::Job;
use crate::tui::scroll::{self, Shift};

/// A house that is not factored by then is called too hard.
pub const FACTORING_TIME: Duration = Duration::from_secs(3);

pub struct Inspector {
    pub house: u128,
    /// The error is the factor that could not be broken.
    pub job: Job<Result<Inspection, u128>>,
    pub row: usize,
    pub rows_in_view: Range<usize>,
}

impl Inspector {
    pub fn new(house: u128) -> Self {
        let job = Job::start(Task::within(FACTORING_TIME), move |task| {
            Some(Inspection::new(house, task))
        });
        Self { house, job, row: 0, rows_in_view: 0..0 }
    }

    pub fn collect_result(&mut self) {
        self.job.poll();
    }

    pub fn shift(&mut self, shift: Shift) {
        self.row = shift.apply(self.row, self.rows_in_view.len(), self.rows());
    }

    pub fn follow(&mut self, room: usize) {
        self.rows_in_view = scroll::follow(self.rows_in_view.start, room, self.rows(), self.row);
    }

    fn rows(&self) -> usize {
        self.job.result().and_then(|result| result.as_ref().ok()).map_or(0, Inspection::rows)
    }
}
