//! Watches the user's work, and decides what is worth keeping and when it is written.

use std::time::Duration;

use super::desk::Desk;
use super::gallery::{Entry, Results, Score};
use super::saver::{Flusher, Saver};
use super::unsaved::{BOOKMARK_FILE, Change, RESULTS_FILE, Unsaved};
use super::{Bookmark, Folder, Kind, Trouble, Work};

/// The least time between two writes, for edits and for a scan's progress.
const EDIT_GAP: Duration = Duration::from_millis(250);
const SCAN_GAP: Duration = Duration::from_secs(2);

/// The default has no folder, and keeps things only while it lasts.
#[derive(Default)]
pub struct Keeper {
    desks: [Option<Desk>; 3],
    results: Results,
    bookmark: Bookmark,
    disk: Option<(Folder, Saver)>,
    troubles: Vec<Trouble>,
    has_reported_failure: bool,
}

impl Keeper {
    /// Reads what was left in the folder. Whatever goes wrong is left for [`Self::troubles`].
    pub fn load(folder: Option<Folder>) -> std::io::Result<Self> {
        let Some(folder) = folder else {
            return Ok(Self { troubles: vec![Trouble::NoFolder], ..Self::default() });
        };
        let mut troubles = Vec::new();
        let desks = Kind::ALL.map(|kind| {
            folder.load(kind.name(), |text: &str| Desk::read(kind, text), &mut troubles)
        });
        let results = folder.load(RESULTS_FILE, Results::read, &mut troubles).unwrap_or_default();
        let bookmark =
            folder.load(BOOKMARK_FILE, Bookmark::read, &mut troubles).unwrap_or_default();
        let loaded = desks.each_ref().map(|desk| Some(desk.as_ref()?.present().clone()));
        let disk = Some((folder.clone(), Saver::start(folder, Unsaved::new(loaded))?));
        Ok(Self { desks, results, bookmark, disk, troubles, has_reported_failure: false })
    }

    pub fn present(&self, kind: Kind) -> Option<&Work> {
        self.desks[kind].as_ref().map(Desk::present)
    }

    /// The work that was displaced, oldest first.
    pub fn shelf(&self, kind: Kind) -> &[Work] {
        self.desks[kind].as_ref().map_or(&[], Desk::shelf)
    }

    /// The latest work on this puzzle, if any was begun.
    pub fn latest_on(&self, puzzle: &Work) -> Option<&Work> {
        let mut all = self.shelf(puzzle.kind()).iter().chain(self.present(puzzle.kind()));
        all.rfind(|work| work.effort() > 0 && work.has_same_puzzle(puzzle))
    }

    pub fn bookmark(&self) -> Bookmark {
        self.bookmark
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Says what a tab starts with if nothing was kept for it. That is no change, so it is not
    /// written.
    pub fn assume(&mut self, work: Work) {
        self.desks[work.kind()].get_or_insert_with(|| Desk::new(work));
    }

    /// Takes up work from elsewhere, and shelves whatever it displaces. Returns whether that
    /// had been begun.
    pub fn open(&mut self, work: Work) -> bool {
        let old = self.present(work.kind()).cloned();
        if old.as_ref() == Some(&work) {
            return false;
        }
        let was_begun = old.as_ref().is_some_and(|old| old.effort() > 0);
        self.move_bookmark(self.bookmark.without(work.kind()));
        self.change(work, old, EDIT_GAP);
        was_begun
    }

    /// Follows a tab. Its old work is shelved if the puzzle changed, or most of the work went at
    /// a stroke. Returns whether anything changed.
    pub fn follow(&mut self, work: Work) -> bool {
        let goes_on =
            |old: &&Work| old.has_same_puzzle(&work) && old.effort() <= 2 * work.effort() + 1;
        let Some(old) = self.present(work.kind()).filter(goes_on) else {
            self.open(work);
            return true;
        };
        let has_changed = *old != work;
        if has_changed {
            let gap = if work.kind() == Kind::Elves { SCAN_GAP } else { EDIT_GAP };
            self.change(work, None, gap);
        }
        has_changed
    }

    pub fn move_bookmark(&mut self, bookmark: Bookmark) {
        if std::mem::replace(&mut self.bookmark, bookmark) != bookmark {
            self.save(Change::Bookmark(bookmark), EDIT_GAP);
        }
    }

    pub fn note_help(&mut self, entry: &Entry) {
        if self.results.note_help(entry) {
            self.save(Change::Results(self.results.clone()), EDIT_GAP);
        }
    }

    /// Returns whether it improves on the record.
    pub fn note_score(&mut self, entry: &Entry, score: Score) -> bool {
        let is_better = self.results.note_score(entry, score);
        if is_better {
            self.save(Change::Results(self.results.clone()), EDIT_GAP);
        }
        is_better
    }

    /// Takes in what other running copies have achieved.
    pub fn refresh_results(&mut self) {
        let stored = self.disk.as_ref().and_then(|disk| disk.0.peek(RESULTS_FILE, Results::read));
        self.results = stored.unwrap_or_default().with(&self.results);
    }

    /// Whether a write is still to come, and so perhaps a trouble.
    pub fn is_saving(&self) -> bool {
        self.disk.as_ref().is_some_and(|(_, saver)| saver.is_busy())
    }

    /// What has gone wrong since the last call. A disk that refuses is reported only once,
    /// though every later change tries it again.
    pub fn troubles(&mut self) -> Vec<Trouble> {
        let mut troubles = std::mem::take(&mut self.troubles);
        troubles.extend(self.disk.iter_mut().flat_map(|(_, saver)| saver.collect_troubles()));
        troubles.retain(|trouble| {
            matches!(trouble, Trouble::SetAside { .. })
                || !std::mem::replace(&mut self.has_reported_failure, true)
        });
        troubles
    }

    pub fn flusher(&self) -> Flusher {
        self.disk.as_ref().map(|(_, saver)| saver.flusher()).unwrap_or_default()
    }

    fn change(&mut self, work: Work, shelved: Option<Work>, gap: Duration) {
        let desk = self.desks[work.kind()].get_or_insert_with(|| Desk::new(work.clone()));
        shelved.iter().for_each(|old| desk.shelve(old.clone()));
        desk.take_up(work.clone());
        self.save(Change::Work { work: work.into(), shelved: shelved.map(Box::new) }, gap);
    }

    fn save(&mut self, change: Change, gap: Duration) {
        if let Some((_, saver)) = &mut self.disk {
            saver.save(change, gap);
        }
    }
}
