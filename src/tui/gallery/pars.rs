//! Every puzzle's par, from one background job that hands each over as it is proved.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::store::gallery::{Score, entries};
use crate::task::Task;
use crate::tui::job::Job;

pub struct Pars {
    /// In the order of the entries.
    known: Vec<Score>,
    arriving: Receiver<Score>,
    job: Job<()>,
}

impl Pars {
    pub fn start() -> Self {
        let (sender, arriving) = mpsc::channel();
        let job = Job::spawn(Task::default(), move |task| {
            entries()
                .iter()
                .try_for_each(|entry| sender.send(Score::par(&entry.puzzle, task)?).ok())
        });
        Self { known: Vec::new(), arriving, job }
    }

    pub fn of(&self, index: usize) -> Option<Score> {
        self.known.get(index).copied()
    }

    pub fn collect(&mut self) {
        self.job.poll();
        self.known.extend(self.arriving.try_iter());
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.job.next_tick()
    }
}
