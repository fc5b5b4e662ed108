//! The user's record on each of the gallery's puzzles.
//!
//! A record only ever improves, so two copies' results merge the same way in either order.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Entry, Score};
use crate::store::autosave::{EDIT_GAP, Subject};
use crate::store::folder::Folder;
use crate::store::{Store, toml_file};

const DIRECTORY: &str = "gallery";
/// Format 1 had this one file, with the same contents.
const FORMAT_1_FILE: &str = "gallery.toml";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Results {
    /// By id. Those of puzzles that this version lacks are kept too.
    #[serde(default)]
    results: BTreeMap<String, Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Record {
    /// The best score from before any help.
    pub alone: Option<Score>,
    pub helped: Option<Score>,
    /// A hint cannot be unseen, so no undo takes this back.
    pub had_help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub score: Score,
    pub with_help: bool,
}

impl Record {
    pub fn best(self) -> Option<Best> {
        let best = |score: Option<Score>, with_help| Some(Best { score: score?, with_help });
        best(self.alone, false).into_iter().chain(best(self.helped, true)).min()
    }
}

impl Results {
    pub fn on(&self, entry: &Entry) -> Record {
        self.results.get(&entry.id).copied().unwrap_or_default()
    }

    /// Returns whether that is news.
    pub fn note_help(&mut self, entry: &Entry) -> bool {
        !std::mem::replace(&mut self.results.entry(entry.id.clone()).or_default().had_help, true)
    }

    /// Returns whether it improves on the record.
    pub fn note_score(&mut self, entry: &Entry, score: Score) -> bool {
        let record = self.results.entry(entry.id.clone()).or_default();
        let is_better = record.best().is_none_or(|best| score < best.score);
        if is_better {
            let best = if record.had_help { &mut record.helped } else { &mut record.alone };
            *best = Some(score);
        }
        is_better
    }

    pub fn merge(&mut self, other: Self) {
        for (id, theirs) in other.results {
            let ours = self.results.entry(id).or_default();
            ours.alone = ours.alone.into_iter().chain(theirs.alone).min();
            ours.helped = ours.helped.into_iter().chain(theirs.helped).min();
            ours.had_help |= theirs.had_help;
        }
    }
}

impl Store {
    /// Those of every copy.
    pub(crate) fn results(&self) -> Results {
        load(self.staged_folder()).0
    }

    pub(crate) fn save_results(&self, ours: Results) {
        self.save(Subject::Results, EDIT_GAP, move |folder| {
            let (mut all, mut older) = load(folder);
            all.merge(ours);
            let contents = toml_file::serialize("Your results in ratgrid's gallery.", &all);
            folder.write_snapshot(Path::new(DIRECTORY), "toml", contents, &mut older);
        });
    }
}

/// With the files that they came from.
fn load(folder: &Folder) -> (Results, Vec<PathBuf>) {
    let format_1 = folder.load(Path::new(FORMAT_1_FILE), toml_file::deserialize).found();
    let format_1 = format_1.map(|results| (FORMAT_1_FILE.into(), results));
    let snapshots = folder.load_snapshots(Path::new(DIRECTORY), toml_file::deserialize);
    let (mut all, mut paths) = (Results::default(), Vec::new());
    for (path, results) in format_1.into_iter().chain(snapshots) {
        all.merge(results);
        paths.push(path);
    }
    (all, paths)
}
