//! A tab's work and its history, with every change on its way to the disk.
//!
//! The history can forget: past its limit, or when a change follows an undo. The library does not.
//! Each new state goes into it, and leaves only when the user edits it into another or deletes its
//! puzzle. So the end of every line of work is kept, whatever becomes of the history.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::autosave::{EDIT_GAP, PROGRESS_GAP, Subject};
use super::folder::lock;
use super::history::{self, History, Revision, RevisionId};
use super::{PuzzleId, Store, UndoRedo, UndoRedoError, Work, format_1, history_file, library};

pub struct Journal<W: Work> {
    history: History<W>,
    store: Store,
    /// The files that the next save of the history supersedes.
    older: Arc<Mutex<Vec<PathBuf>>>,
}

impl<W: Work> Journal<W> {
    /// The tab as it was left, or else on `first_work` or the default. It can be slow.
    pub fn load(store: &Store, first_work: Option<&W>) -> Self {
        let (folder, mut older) = (store.staged_folder(), Vec::new());
        let histories = history_file::load(folder, &mut older);
        let earlier = format_1::load(folder, &mut older);
        let saved =
            histories.into_iter().chain(format_1::history(&earlier)).reduce(|mut all, other| {
                all.graft(other);
                all
            });
        let is_new = saved.is_none();
        let history = saved.unwrap_or_else(|| {
            History::new(Revision::new(first_work.cloned().unwrap_or_default()))
        });
        let journal = Self { history, store: store.clone(), older: Arc::new(older.into()) };
        for revision in &earlier {
            journal.keep(revision.clone(), EDIT_GAP);
        }
        if !earlier.is_empty() || (is_new && first_work.is_some()) {
            journal.save(EDIT_GAP);
        }
        journal
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn work(&self) -> &W {
        &self.history.present.work
    }

    /// `None` until the puzzle has been saved.
    pub fn puzzle_id(&self) -> Option<PuzzleId> {
        self.history.present.puzzle_id.get().copied()
    }

    /// Whether work was set aside for the present, and undo will bring it back.
    pub fn has_displaced_work(&self) -> bool {
        let nearest = self.history.past.front().map(|step| &step.change);
        matches!(nearest, Some(history::Change::Replace(old)) if !old.work.entries().is_empty())
    }

    /// Takes the work a step further. `label` is as in `cleared day 3`. False if nothing changed.
    pub fn edit(&mut self, work: W, label: String) -> bool {
        let Some(next) = self.next(work) else { return false };
        let old = self.history.present.clone();
        self.history.edit(next, label);
        self.save(EDIT_GAP);
        self.release(old, EDIT_GAP);
        true
    }

    /// Sets the work aside for other work, which may be the library's `version`. False if they are
    /// the same.
    pub fn replace(&mut self, work: W, version: Option<RevisionId>, label: String) -> bool {
        let Some(mut next) = self.next(work) else { return false };
        next.id = version.unwrap_or(next.id);
        self.keep(self.history.present.clone(), EDIT_GAP);
        self.history.replace(next, label);
        self.save(EDIT_GAP);
        true
    }

    /// For work that moves on by itself, which is nothing to undo. Its tab must make no edits.
    pub fn advance(&mut self, work: W) {
        let Some(next) = self.next(work) else { return };
        let old = std::mem::replace(&mut self.history.present, next);
        self.save(PROGRESS_GAP);
        self.release(old, PROGRESS_GAP);
    }

    /// Undoes or redoes one change, and returns its label.
    pub fn step(&mut self, way: UndoRedo) -> Result<String, UndoRedoError> {
        let label = self.history.step(way)?;
        self.save_history(EDIT_GAP);
        Ok(label)
    }

    /// Takes a deleted puzzle out of the history.
    pub fn forget(&mut self, puzzle: PuzzleId) {
        self.history.forget(|revision| revision.puzzle_id.get() == Some(&puzzle));
        self.save_history(EDIT_GAP);
    }

    fn next(&self, work: W) -> Option<Revision<W>> {
        (work != *self.work()).then(|| self.history.present.followed_by(work))
    }

    fn save(&self, gap: Duration) {
        self.keep(self.history.present.clone(), gap);
        self.save_history(gap);
    }

    fn save_history(&self, gap: Duration) {
        let (history, older) = (self.history.clone(), Arc::clone(&self.older));
        self.store.save(Subject::History(W::KIND), gap, move |folder| {
            history_file::save(folder, &history, &mut lock(&older));
        });
    }

    /// Puts a state into the library.
    fn keep(&self, revision: Revision<W>, gap: Duration) {
        let time = history::now();
        self.store.save(Subject::Version(revision.id), gap, move |folder| {
            library::save_version(folder, &revision, time);
        });
    }

    /// Takes a state out of the library. If its save is still waiting, this takes that one's place.
    /// A puzzle that has no id yet has never been saved, so there is then nothing to take out.
    fn release(&self, Revision { id, puzzle_id, .. }: Revision<W>, gap: Duration) {
        self.store.save(Subject::Version(id), gap, move |folder| {
            if let Some(&puzzle) = puzzle_id.get() {
                library::supersede_version(folder, W::KIND, puzzle, id);
            }
        });
    }
}
