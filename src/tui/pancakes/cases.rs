//! The cases of a Code Jam file, and a place among them.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::update::PancakesMessage;
use crate::pancakes::codejam::{Case, CaseFile};
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::list::ListCursor;

const CASE_JOB: JobId = JobId::new("case");

pub struct CaseList {
    file: Arc<CaseFile>,
    pub rows: ListCursor,
}

impl CaseList {
    pub fn new(file: CaseFile) -> Self {
        Self { file: file.into(), rows: ListCursor::default() }
    }

    pub fn all(&self) -> &[Case] {
        self.file.cases()
    }

    pub fn fit(&mut self, area: Rect) {
        self.rows.fit(self.all().len(), area);
    }

    /// The job that reads the chosen case whole, to be played.
    pub fn read_chosen(&self) -> Job<PancakesMessage> {
        let (file, index) = (Arc::clone(&self.file), self.rows.chosen());
        let label = format!("served case {}", index + 1);
        let job =
            Job::new(CASE_JOB, move |_| Ok(PancakesMessage::Serve(file.breakfast(index), label)));
        job.with_urgency(Urgency::Blocking)
    }
}
