//! A scan on a background job, which goes as far as it is told it may.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::elves::{Progress, Scan};
use crate::task::Task;
use crate::tui::job::{Job, Status};

#[derive(Default)]
struct Report {
    /// Taken by the reader, so that only the latest is kept.
    progress: Option<Progress>,
    /// How many orders have been carried out or overruled.
    orders_done: usize,
}

/// Dropping it stops the scan.
pub struct Worker {
    orders: Sender<u64>,
    orders_sent: usize,
    orders_done: usize,
    report: Arc<Mutex<Report>>,
    job: Job<()>,
}

impl Worker {
    /// `prepare` runs on the job's thread.
    pub fn new(prepare: impl FnOnce(&Task) -> Option<Scan> + Send + 'static) -> Self {
        let (orders, inbox) = mpsc::channel();
        let report = Arc::<Mutex<Report>>::default();
        let outbox = Arc::clone(&report);
        let job = Job::spawn(Task::default(), move |task| {
            let mut scan = prepare(task)?;
            outbox.lock().ok()?.progress = Some(scan.progress().clone());
            let mut orders_read = 0;
            while let Ok(mut last) = inbox.recv() {
                orders_read += 1;
                loop {
                    for newer in inbox.try_iter() {
                        (last, orders_read) = (newer, orders_read + 1);
                    }
                    if task.must_stop() || !scan.advance(last) {
                        break;
                    }
                    outbox.lock().ok()?.progress = Some(scan.progress().clone());
                }
                outbox.lock().ok()?.orders_done = orders_read;
            }
            Some(())
        });
        Self { orders, orders_sent: 0, orders_done: 0, report, job }
    }

    /// Overrules any earlier order. A house already passed means stop.
    pub fn go_up_to(&mut self, house: u64) {
        self.orders_sent += usize::from(self.orders.send(house).is_ok());
    }

    /// The scan's progress, if it has made any since the last call.
    pub fn collect(&mut self) -> Option<Progress> {
        self.job.poll();
        let mut report = self.report.lock().ok()?;
        self.orders_done = report.orders_done;
        report.progress.take()
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.job.status(), Status::Failed)
    }

    /// How soon to collect again, while an order is outstanding.
    pub fn next_tick(&self) -> Option<Duration> {
        self.job.next_tick().filter(|_| self.orders_done < self.orders_sent)
    }
}
