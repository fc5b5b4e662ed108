//! The thread that takes changes to the disk, so that no key waits for it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

use super::folder::{Folder, lock};
use super::history::RevisionId;
use super::{Kind, StoreError};

/// The least time between two writes, for edits and for work that moves on by itself.
pub(super) const EDIT_GAP: Duration = Duration::from_millis(250);
pub(super) const PROGRESS_GAP: Duration = Duration::from_secs(2);

/// What a save is of. A later save of the same thing takes the place of one that is still waiting,
/// so a held key costs no more than a single one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Version(RevisionId),
    History(Kind),
    Results,
    Bookmark,
}

/// Turns something into files. That may be slow, so it is not done on the interface's thread.
type Save = Box<dyn FnOnce(&Folder) + Send>;

/// All of a user's saved work. Its clones share one folder and one writer.
#[derive(Clone)]
pub struct Store {
    shared: Arc<Shared>,
    orders: Sender<WriteOrder>,
}

struct Shared {
    folder: Folder,
    waiting: Mutex<BTreeMap<Subject, Save>>,
    /// Held while saves are turned into files, so that they arrive in order.
    staging: Mutex<()>,
    is_failing: AtomicBool,
    /// Woken when the writer has news.
    owner: Thread,
}

enum WriteOrder {
    /// Write no later than this long after the last write.
    Within(Duration),
    Now(Sender<Result<(), StoreError>>),
}

impl Store {
    /// Under `$XDG_STATE_HOME`, or on Windows `%APPDATA%`.
    pub fn usual() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let base = base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()));
        base.map(|base| Self::at(base.join("ratgrid"))).unwrap_or_else(|| {
            let store = Self::in_memory();
            store.shared.folder.report(StoreError::NoFolder);
            store
        })
    }

    /// In this folder, which is made when it is first written to.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::start(Folder::new(Some(folder.into())))
    }

    /// One that keeps nothing once it is dropped.
    pub fn in_memory() -> Self {
        Self::start(Folder::new(None))
    }

    /// Waits, for at most `patience`, until every change so far is on the disk.
    pub fn flush(&self, patience: Duration) -> Result<(), StoreError> {
        let (done, outcome) = mpsc::channel();
        let _ = self.orders.send(WriteOrder::Now(done));
        outcome.recv_timeout(patience).unwrap_or(Err(StoreError::Unfinished))
    }

    /// Whether the last write failed. Each later change tries again.
    pub(crate) fn is_failing(&self) -> bool {
        self.shared.is_failing.load(Relaxed)
    }

    /// What has gone wrong since the last call. A run of failed writes is reported once.
    pub(crate) fn take_errors(&self) -> Vec<StoreError> {
        self.shared.folder.take_errors()
    }

    /// A change after a quiet spell is written at once, and a run of them once in every `gap`.
    pub(super) fn save(
        &self,
        subject: Subject,
        gap: Duration,
        save: impl FnOnce(&Folder) + Send + 'static,
    ) {
        lock(&self.shared.waiting).insert(subject, Box::new(save));
        self.write_within(gap);
    }

    pub(super) fn write_within(&self, gap: Duration) {
        let _ = self.orders.send(WriteOrder::Within(gap));
    }

    /// Turns every waiting save into files, which can be slow, and returns the folder that has them.
    pub(super) fn staged_folder(&self) -> &Folder {
        self.shared.stage()
    }

    fn start(folder: Folder) -> Self {
        let (waiting, staging, is_failing) = Default::default();
        let shared =
            Arc::new(Shared { folder, waiting, staging, is_failing, owner: thread::current() });
        let (orders, inbox) = mpsc::channel();
        let theirs = Arc::clone(&shared);
        thread::spawn(move || theirs.serve(&inbox));
        Self { shared, orders }
    }
}

impl Shared {
    fn stage(&self) -> &Folder {
        let _staging = lock(&self.staging);
        let waiting = std::mem::take(&mut *lock(&self.waiting));
        for save in waiting.into_values() {
            save(&self.folder);
        }
        &self.folder
    }

    fn serve(&self, inbox: &Receiver<WriteOrder>) {
        let mut last_write: Option<Instant> = None;
        while let Ok(mut order) = inbox.recv() {
            let mut gap = Duration::MAX;
            while let WriteOrder::Within(asked) = order {
                gap = gap.min(asked);
                let since = last_write.map_or(Duration::MAX, |time| time.elapsed());
                let Ok(next) = inbox.recv_timeout(gap.saturating_sub(since)) else { break };
                order = next;
            }
            let outcome = self.write();
            last_write = Some(Instant::now());
            if let WriteOrder::Now(done) = order {
                let _ = done.send(outcome);
            }
        }
    }

    fn write(&self) -> Result<(), StoreError> {
        let outcome = self.stage().flush();
        if self.is_failing.swap(outcome.is_err(), Relaxed) != outcome.is_err() {
            if let Err(error) = &outcome {
                self.folder.report(error.clone());
            }
            self.owner.unpark();
        }
        outcome
    }
}
