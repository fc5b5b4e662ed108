//! The user says that a puzzle cannot be won, and its solver says whether that is so.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::store::Document;
use crate::tui::effects::AppMessage;
use crate::tui::job::{Job, JobId};
use crate::tui::tab::RunningJobs;
use crate::tui::theme;
use crate::tui::widgets::MessageBox;
use crate::tui::widgets::Need::Essential;

const TIME_LIMIT: Duration = Duration::from_secs(30);

pub struct Claim {
    pub document: Document,
    /// `None` until the solver can tell.
    pub can_be_won: Option<bool>,
}

impl Claim {
    pub const JOB: JobId = JobId::new("claim");

    pub fn new(document: Document) -> (Self, Job<AppMessage>) {
        let theirs = document.clone();
        let judge = move |task: &_| Ok(AppMessage::Judged(theirs.can_be_won(task).ok()));
        (Self { document, can_be_won: None }, Job::new(Self::JOB, judge).within(TIME_LIMIT))
    }

    pub fn draw(&self, jobs: &RunningJobs, area: Rect, buffer: &mut Buffer) {
        let border = match self.can_be_won {
            Some(false) => theme::SUCCESS,
            Some(true) => theme::DANGER,
            None => theme::ACCENT,
        };
        let mut message = MessageBox::new("You say that it cannot be won", border);
        let prose = &mut message.prose;
        prose.text(Essential, theme::TEXT, format!("{}.", self.document.title()));
        if let Some(task) = jobs.task(Self::JOB) {
            prose.working("Looking for a plan that wins", task.progress());
            return message.draw_over(area, buffer);
        }
        prose.gap(Essential);
        match self.can_be_won {
            Some(false) => {
                prose.celebrate("Right!");
                prose.text(
                    Essential,
                    theme::TEXT,
                    "No plan of any length is sure to catch the rat.",
                );
                prose.gap(Essential);
                prose.text(Essential, theme::KEY, "Press enter to see why.");
            }
            Some(true) => prose.text(Essential, theme::BAD, "Not so: there is a plan that wins."),
            None => {
                prose.text(Essential, theme::STRONG, "The solver could not tell in time.");
                prose.text(
                    Essential,
                    theme::TEXT,
                    "It found no plan, and no proof that none wins.",
                );
            }
        }
        message.draw_over(area, buffer);
    }
}
