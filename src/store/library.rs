//! Every puzzle that the user has opened, and every version of the work on it.
//!
//! A puzzle has a directory that is named after its contents. In it are the puzzle, written once,
//! and a small file for each version. So an edit does not write a million stacks again.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_128;

use super::autosave::EDIT_GAP;
use super::error::Unreadable;
use super::folder::{Folder, Loaded};
use super::history::{Revision, RevisionId};
use super::{Document, ElvesWork, Kind, RatWork, Store, Work, json_file};
use crate::pancakes::Game;
use crate::task::{Stopped, Task};

/// A hash of a puzzle as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuzzleId(u128);

impl PuzzleId {
    pub(super) fn of(work: &impl Work) -> Self {
        Self::of_stored(&json_file::line(&work.stored_puzzle()))
    }

    fn of_stored(body: &[u8]) -> Self {
        Self(XxHash3_128::oneshot(body))
    }
}

#[derive(Clone, Debug)]
pub struct SavedPuzzle {
    pub kind: Kind,
    pub id: PuzzleId,
    pub title: String,
    /// When it was last worked on, or else first opened.
    pub time: SystemTime,
    /// The newest first, and no two alike. There are none if nothing was done.
    pub versions: Vec<Version>,
}

#[derive(Clone, Copy, Debug)]
pub struct Version {
    pub id: RevisionId,
    pub time: SystemTime,
    /// See [`Work::extent`].
    pub extent: u64,
}

/// Work for a tab, and the version in the library that it is, if it is one.
#[derive(Clone)]
pub struct Opened {
    pub document: Document,
    pub version: Option<RevisionId>,
}

#[derive(Serialize, Deserialize)]
struct PuzzleHeader {
    title: String,
    time: u64,
}

#[derive(Serialize, Deserialize)]
struct VersionHeader {
    time: u64,
    extent: u64,
    /// A hash of the entries.
    digest: u64,
}

/// These read the disk, and can be slow.
impl Store {
    /// The most recently worked on first.
    pub(crate) fn puzzles(&self, task: &Task) -> Result<Vec<SavedPuzzle>, Stopped> {
        let (folder, mut puzzles) = (self.staged_folder(), Vec::new());
        for kind in Kind::ALL {
            for (id, _) in folder.list(&directory_of_all(kind)) {
                task.check()?;
                puzzles.extend(saved_puzzle(folder, kind, PuzzleId(id)));
            }
        }
        puzzles.sort_by_key(|puzzle| Reverse(puzzle.time));
        Ok(puzzles)
    }

    /// One version, or for `None` the puzzle with nothing done on it.
    pub(crate) fn open(
        &self,
        kind: Kind,
        puzzle: PuzzleId,
        version: Option<RevisionId>,
    ) -> Option<Opened> {
        let load = match kind {
            Kind::Rat => load_version::<RatWork>,
            Kind::Pancakes => load_version::<Game>,
            Kind::Elves => load_version::<ElvesWork>,
        };
        Some(Opened { document: load(self.staged_folder(), puzzle, version)?, version })
    }

    /// The latest work on the document's puzzle, or else the document itself.
    pub(crate) fn latest_on(&self, document: &Document) -> Opened {
        let (kind, id) = (document.kind(), document.puzzle_id());
        let latest = saved_puzzle(self.staged_folder(), kind, id)
            .and_then(|it| it.versions.first().copied());
        latest
            .and_then(|latest| self.open(kind, id, Some(latest.id)))
            .unwrap_or_else(|| Opened { document: document.clone(), version: None })
    }

    /// Removes a puzzle and all the work on it.
    pub(crate) fn delete(&self, kind: Kind, puzzle: PuzzleId) {
        let folder = self.staged_folder();
        for path in folder.children(&directory(kind, puzzle)) {
            folder.delete(path);
        }
        self.write_within(EDIT_GAP);
    }
}

/// The id of the revision's puzzle, if that is in the library.
pub(super) fn saved_id<W: Work>(folder: &Folder, revision: &Revision<W>) -> Option<PuzzleId> {
    revision.puzzle_id.get().copied().filter(|&id| folder.has(&puzzle_path(W::KIND, id)))
}

/// Writes the revision's puzzle, unless it is there.
fn save_puzzle<W: Work>(folder: &Folder, revision: &Revision<W>, time: u64) -> PuzzleId {
    if let Some(id) = saved_id(folder, revision) {
        return id;
    }
    let body = json_file::line(&revision.work.stored_puzzle());
    let id = *revision.puzzle_id.get_or_init(|| PuzzleId::of_stored(&body));
    if !folder.has(&puzzle_path(W::KIND, id)) {
        let header = PuzzleHeader { title: revision.work.short_title(), time };
        folder.write(puzzle_path(W::KIND, id), json_file::write(header, body));
    }
    id
}

pub(super) fn load_puzzle<W: Work>(folder: &Folder, id: PuzzleId) -> Loaded<W> {
    let parse =
        |bytes: &[u8]| W::from_stored_puzzle(json_file::body(bytes)?).ok_or(Unreadable::Damaged);
    folder.load(&puzzle_path(W::KIND, id), parse)
}

pub(super) fn save_version<W: Work>(
    folder: &Folder,
    revision: &Revision<W>,
    time: u64,
) -> PuzzleId {
    let (puzzle, work) = (save_puzzle(folder, revision, time), &revision.work);
    if !work.entries().is_empty() {
        let body = json_file::line(&work.entries());
        let digest = XxHash3_128::oneshot(&body) as u64;
        let header = VersionHeader { time, extent: work.extent(), digest };
        folder.write(version_path(W::KIND, puzzle, revision.id), json_file::write(header, body));
    }
    puzzle
}

pub(super) fn supersede_version(folder: &Folder, kind: Kind, puzzle: PuzzleId, id: RevisionId) {
    folder.supersede(version_path(kind, puzzle, id));
}

fn load_version<W: Work>(
    folder: &Folder,
    puzzle: PuzzleId,
    version: Option<RevisionId>,
) -> Option<Document> {
    let fresh: W = load_puzzle(folder, puzzle).found()?;
    let Some(version) = version else { return Some(fresh.document()) };
    let parse =
        |bytes: &[u8]| fresh.with_entries(json_file::body(bytes)?).ok_or(Unreadable::Damaged);
    Some(folder.load(&version_path(W::KIND, puzzle, version), parse).found()?.document())
}

fn saved_puzzle(folder: &Folder, kind: Kind, id: PuzzleId) -> Option<SavedPuzzle> {
    let directory = directory(kind, id);
    let PuzzleHeader { title, time } =
        folder.load_head(&puzzle_path(kind, id), json_file::header).found()?;
    let header =
        |(id, path): (_, PathBuf)| Some((id, folder.load_head(&path, json_file::header).found()?));
    let mut headers: Vec<(RevisionId, VersionHeader)> =
        folder.list(&directory).into_iter().filter_map(header).collect();
    headers.sort_by_key(|(_, header)| Reverse(header.time));
    let mut seen = HashSet::new();
    headers.retain(|(_, header)| seen.insert(header.digest));

    let clock = |time| SystemTime::UNIX_EPOCH + Duration::from_nanos(time);
    let version =
        |(id, VersionHeader { time, extent, .. })| Version { id, time: clock(time), extent };
    let versions: Vec<_> = headers.into_iter().map(version).collect();
    let time = versions.first().map_or(clock(time), |newest| newest.time);
    Some(SavedPuzzle { kind, id, title, time, versions })
}

fn directory_of_all(kind: Kind) -> PathBuf {
    Path::new(kind.name()).join("puzzles")
}

pub(super) fn directory(kind: Kind, puzzle: PuzzleId) -> PathBuf {
    directory_of_all(kind).join(puzzle.0.to_string())
}

fn puzzle_path(kind: Kind, puzzle: PuzzleId) -> PathBuf {
    directory(kind, puzzle).join("puzzle.json")
}

fn version_path(kind: Kind, puzzle: PuzzleId, id: RevisionId) -> PathBuf {
    directory(kind, puzzle).join(format!("{id}.json"))
}
