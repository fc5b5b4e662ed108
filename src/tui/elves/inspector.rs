//! One house being inspected, and a place in its list of elves.

use std::time::Duration;

use ratatui::layout::Rect;

use super::ElvesTab;
use super::update::ElvesMessage;
use crate::elves::Inspection;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};
use crate::tui::list::ListCursor;

pub const INSPECT_JOB: JobId = JobId::new("inspector");
/// A house that is not factored by then is called too hard.
pub const FACTORING_TIME: Duration = Duration::from_secs(3);

pub struct Inspector {
    pub house: u128,
    /// `None` while it is being factored. The error is the factor that could not be broken.
    pub outcome: Option<Result<Inspection, u128>>,
    pub rows: ListCursor,
}

impl Inspector {
    pub fn start(house: u128, effects: &mut Effects<ElvesTab>) -> Self {
        let job = Job::new(INSPECT_JOB, move |task| {
            Ok(ElvesMessage::Inspected(Inspection::new(house, task)))
        });
        effects.start(job.within(FACTORING_TIME));
        Self { house, outcome: None, rows: ListCursor::default() }
    }

    pub fn fit(&mut self, area: Rect) {
        let rows = if let Some(Ok(inspection)) = &self.outcome { inspection.rows() } else { 0 };
        self.rows.fit(rows, area);
    }
}
