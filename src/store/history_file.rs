//! An undo history as it is stored. Its puzzles are in the library, and it names them by their ids.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::folder::{Folder, Loaded};
use super::history::{self, Change, History, Revision, RevisionId, Steps, UndoStep};
use super::{PuzzleId, Work, json_file, library};

#[derive(Serialize, Deserialize)]
struct StoredHistory<'a, Entry: Clone> {
    present: StoredRevision<'a, Entry>,
    past: Vec<StoredStep<'a, Entry>>,
    future: Vec<StoredStep<'a, Entry>>,
}

#[derive(Serialize, Deserialize)]
struct StoredRevision<'a, Entry: Clone> {
    id: RevisionId,
    puzzle: PuzzleId,
    entries: Cow<'a, [Entry]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredStep<'a, Entry: Clone> {
    Edit {
        label: Cow<'a, str>,
        id: RevisionId,
        start: usize,
        length: usize,
        entries: Cow<'a, [Entry]>,
    },
    Replace {
        label: Cow<'a, str>,
        to: StoredRevision<'a, Entry>,
    },
}

fn directory<W: Work>() -> PathBuf {
    Path::new(W::KIND.name()).join("history")
}

/// `older` are the files that this one supersedes.
pub fn save<W: Work>(folder: &Folder, history: &History<W>, older: &mut Vec<PathBuf>) {
    let mut writer = HistoryWriter { folder, saved: HashSet::new() };
    let stored = StoredHistory {
        present: writer.revision(&history.present),
        past: history.past.iter().map(|step| writer.step(step)).collect(),
        future: history.future.iter().map(|step| writer.step(step)).collect(),
    };
    let contents = json_file::write((), json_file::line(&stored));
    folder.write_snapshot(&directory::<W>(), "json", contents, older);
}

/// Each copy's history, the newest first. Those read whole are added to `older`.
pub fn load<W: Work>(folder: &Folder, older: &mut Vec<PathBuf>) -> Vec<History<W>> {
    let mut reader = HistoryReader { folder, puzzles: HashMap::new(), was_refused: false };
    let files = folder.load_snapshots(&directory::<W>(), json_file::body);
    let history = |(path, stored)| {
        let history = reader.history(stored);
        if !reader.was_refused {
            older.push(path);
        }
        history
    };
    files.into_iter().map(history).collect()
}

struct HistoryWriter<'a> {
    folder: &'a Folder,
    saved: HashSet<PuzzleId>,
}

impl HistoryWriter<'_> {
    fn revision<'r, W: Work>(&mut self, revision: &'r Revision<W>) -> StoredRevision<'r, W::Entry> {
        let puzzle = match revision.puzzle_id.get() {
            Some(&id) if self.saved.contains(&id) => id,
            // Another copy may have deleted the puzzle. It then comes back with this work.
            _ => library::saved_id(self.folder, revision)
                .unwrap_or_else(|| library::save_version(self.folder, revision, history::now())),
        };
        self.saved.insert(puzzle);
        StoredRevision { id: revision.id, puzzle, entries: revision.work.entries().into() }
    }

    fn step<'r, W: Work>(&mut self, step: &'r UndoStep<W>) -> StoredStep<'r, W::Entry> {
        let label = Cow::from(&step.label);
        match &step.change {
            &Change::Edit { id, start, length, ref entries } => {
                StoredStep::Edit { label, id, start, length, entries: entries.into() }
            }
            Change::Replace(to) => StoredStep::Replace { label, to: self.revision(to) },
        }
    }
}

struct HistoryReader<'a, W> {
    folder: &'a Folder,
    /// With nothing done on them. `None` for those that are not to be had.
    puzzles: HashMap<PuzzleId, Option<Revision<W>>>,
    /// Whether the system would not give some puzzle. It may on another day.
    was_refused: bool,
}

impl<W: Work> HistoryReader<'_, W> {
    /// Without the states whose puzzles another copy has deleted.
    fn history(&mut self, stored: StoredHistory<W::Entry>) -> History<W> {
        let present = self.revision(stored.present);
        let past = self.steps(stored.past, &present);
        let future = self.steps(stored.future, &present);
        let mut history = History { past, present, future };
        history.forget(|revision| revision.puzzle_id.get().is_none());
        history
    }

    fn steps(&mut self, stored: Vec<StoredStep<W::Entry>>, present: &Revision<W>) -> Steps<W> {
        let mut from = present.clone();
        let step = |stored| match stored {
            StoredStep::Edit { label, id, start, length, entries } => {
                let change = Change::Edit { id, start, length, entries: entries.into_owned() };
                UndoStep::new(label.into_owned(), change, &from)
            }
            StoredStep::Replace { label, to } => {
                let to = self.revision(to);
                let step = UndoStep::new(label.into_owned(), Change::Replace(to.clone()), &from);
                from = to;
                step
            }
        };
        stored.into_iter().map(step).collect()
    }

    /// One that cannot be had is a stand-in without a puzzle id.
    fn revision(&mut self, stored: StoredRevision<W::Entry>) -> Revision<W> {
        let puzzle = self.puzzles.entry(stored.puzzle).or_insert_with(|| {
            let loaded = library::load_puzzle(self.folder, stored.puzzle);
            self.was_refused |= matches!(loaded, Loaded::Refused);
            let puzzle_id = Arc::new(stored.puzzle.into());
            loaded.found().map(|work| Revision { id: stored.id, work, puzzle_id })
        });
        let revision = puzzle.as_ref().and_then(|puzzle| {
            let work = puzzle.work.with_entries(stored.entries.into_owned())?;
            Some(Revision { id: stored.id, work, puzzle_id: Arc::clone(&puzzle.puzzle_id) })
        });
        revision.unwrap_or_else(|| Revision::new(W::default()))
    }
}
