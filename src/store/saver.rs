//! The thread that writes changes to the disk, so that no key waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::unsaved::{Change, Unsaved};
use super::{Folder, Trouble};

/// A disk that takes longer than this does not keep the user from leaving.
const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

enum Order {
    /// The change may wait until this long after the last write.
    Save(Change, Duration),
    /// Dropping the sender says that it is done.
    Flush(Sender<()>),
}

struct Report {
    changes_tried: usize,
    troubles: Vec<Trouble>,
}

/// Dropping it waits for whatever is still unsaved.
pub struct Saver {
    orders: Sender<Order>,
    reports: Receiver<Report>,
    changes_waiting: usize,
}

/// Lets another thread finish the saving before it ends the process.
#[derive(Clone, Default)]
pub struct Flusher(Option<Sender<Order>>);

impl Saver {
    pub fn start(folder: Folder, unsaved: Unsaved) -> std::io::Result<Self> {
        let ((orders, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let saver = thread::Builder::new().name("saver".to_owned());
        saver.spawn(move || serve(&folder, unsaved, &inbox, &outbox))?;
        Ok(Self { orders, reports, changes_waiting: 0 })
    }

    /// A change after a quiet spell is written at once, and a run of them once in every `gap`.
    pub fn save(&mut self, change: Change, gap: Duration) {
        self.changes_waiting += usize::from(self.orders.send(Order::Save(change, gap)).is_ok());
    }

    pub fn is_busy(&self) -> bool {
        self.changes_waiting > 0
    }

    pub fn collect_troubles(&mut self) -> Vec<Trouble> {
        let reports = self.reports.try_iter();
        let reports = reports.inspect(|report| self.changes_waiting -= report.changes_tried);
        reports.flat_map(|report| report.troubles).collect()
    }

    pub fn flusher(&self) -> Flusher {
        Flusher(Some(self.orders.clone()))
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flusher().flush();
    }
}

impl Flusher {
    /// Returns when every change so far has been written, or has failed to be.
    pub fn flush(&self) {
        let (done, told) = mpsc::channel();
        if self.0.as_ref().is_some_and(|orders| orders.send(Order::Flush(done)).is_ok()) {
            let _ = told.recv_timeout(FLUSH_PATIENCE);
        }
    }
}

fn serve(folder: &Folder, mut unsaved: Unsaved, inbox: &Receiver<Order>, outbox: &Sender<Report>) {
    let mut last_write: Option<Instant> = None;
    while let Ok(first) = inbox.recv() {
        let (mut changes_tried, mut least_gap, mut flush) = (0, Duration::MAX, None);
        let mut next = Ok(first);
        while let Ok(order) = next {
            match order {
                Order::Save(change, gap) => {
                    unsaved.add(change);
                    (changes_tried, least_gap) = (changes_tried + 1, least_gap.min(gap));
                }
                Order::Flush(done) => {
                    flush = Some(done);
                    break;
                }
            }
            let since = last_write.map_or(Duration::MAX, |time| time.elapsed());
            next = inbox.recv_timeout(least_gap.saturating_sub(since));
        }
        let troubles = unsaved.write(folder);
        last_write = Some(Instant::now());
        let _ = outbox.send(Report { changes_tried, troubles });
        drop(flush);
    }
}
