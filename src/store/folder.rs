//! The folder of ratgrid's own files, seen together with the changes that have not reached it yet.
//!
//! Several copies of ratgrid may share it, and they take no locks. No file that holds work is ever
//! rewritten with other work: its successor gets a new name, and a copy removes only the files
//! that it has read and superseded. So whatever another copy wrote meanwhile is still there.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::error::{StoreError, Unreadable};
use super::history::RevisionId;
use crate::file;

/// Enough for the header of any file.
const HEAD_BYTES: u64 = 4096;
const MOST_LISTINGS: usize = 10;

/// Paths are relative to its root.
pub struct Folder {
    /// Without one, everything stays in memory.
    root: Option<PathBuf>,
    unsaved: Mutex<Unsaved>,
    errors: Mutex<Vec<StoreError>>,
}

#[derive(Default)]
struct Unsaved {
    /// Each with its place in the order in which they were made.
    changes: BTreeMap<PathBuf, (u64, FileChange)>,
    count: u64,
}

#[derive(Clone)]
enum FileChange {
    /// This goes first, since it may free the room that the rest needs.
    Delete,
    Write(Arc<Vec<u8>>),
    /// A removal that must wait until every write in its [`part`] has succeeded.
    Supersede,
}

/// What came of reading a file. Any trouble has been reported.
pub enum Loaded<T> {
    Found(T),
    /// There is none, or it made no sense and has been set aside.
    Missing,
    /// It is there, but the system would not give it.
    Refused,
}

impl<T> Loaded<T> {
    pub fn found(self) -> Option<T> {
        if let Self::Found(contents) = self { Some(contents) } else { None }
    }
}

/// Makes sense of a file's bytes.
pub trait Parser<T>: Fn(&[u8]) -> Result<T, Unreadable> {}

impl<T, F: Fn(&[u8]) -> Result<T, Unreadable>> Parser<T> for F {}

impl Folder {
    pub fn new(root: Option<PathBuf>) -> Self {
        Self { root, unsaved: Mutex::default(), errors: Mutex::default() }
    }

    pub fn write(&self, path: PathBuf, contents: Vec<u8>) {
        self.change(path, FileChange::Write(contents.into()));
    }

    pub fn supersede(&self, path: PathBuf) {
        self.change(path, FileChange::Supersede);
    }

    pub fn delete(&self, path: PathBuf) {
        self.change(path, FileChange::Delete);
    }

    /// Writes a file with a new name in `directory`, which takes the place of those in `older`.
    pub fn write_snapshot(
        &self,
        directory: &Path,
        extension: &str,
        contents: Vec<u8>,
        older: &mut Vec<PathBuf>,
    ) {
        let path = directory.join(format!("{}.{extension}", RevisionId::new()));
        self.write(path.clone(), contents);
        for old in std::mem::replace(older, vec![path]) {
            self.supersede(old);
        }
    }

    /// The snapshots that no copy has superseded, newest first.
    pub fn load_snapshots<T>(&self, directory: &Path, parse: impl Parser<T>) -> Vec<(PathBuf, T)> {
        let mut snapshots = BTreeMap::new();
        // Another copy may supersede a file just after it is listed. Its successor is there by then.
        for _ in 0..MOST_LISTINGS {
            let mut is_complete = true;
            for (id, path) in self.list::<RevisionId>(directory) {
                match self.load(&path, &parse) {
                    Loaded::Found(contents) => _ = snapshots.insert(id, (path, contents)),
                    Loaded::Missing => is_complete = false,
                    Loaded::Refused => {}
                }
            }
            if is_complete {
                break;
            }
        }
        snapshots.into_values().rev().collect()
    }

    /// What is in `directory` and is named after an id.
    pub fn list<Id: std::str::FromStr>(&self, directory: &Path) -> Vec<(Id, PathBuf)> {
        let named = |path: PathBuf| Some((path.file_stem()?.to_str()?.parse().ok()?, path));
        self.children(directory).into_iter().filter_map(named).collect()
    }

    pub fn children(&self, directory: &Path) -> BTreeSet<PathBuf> {
        let (mut present, mut removed) = (BTreeSet::new(), BTreeSet::new());
        for (path, (_, change)) in lock(&self.unsaved).changes.range(directory.to_owned()..) {
            let Ok(inside) = path.strip_prefix(directory) else { break };
            match change {
                FileChange::Write(_) => {
                    present.extend(inside.iter().next().map(|it| directory.join(it)))
                }
                _ => _ = removed.insert(path.clone()),
            }
        }
        if let Some(listing) = self.on_disk(directory, |path| fs::read_dir(path)).found() {
            present.extend(listing.flatten().map(|entry| directory.join(entry.file_name())));
        }
        &present - &removed
    }

    pub fn has(&self, path: &Path) -> bool {
        match self.unsaved_change(path) {
            Some(change) => matches!(change, FileChange::Write(_)),
            None => self.root.as_ref().is_some_and(|root| root.join(path).exists()),
        }
    }

    pub fn load<T>(&self, path: &Path, parse: impl Parser<T>) -> Loaded<T> {
        self.load_up_to(u64::MAX, path, parse)
    }

    /// The same, for a parser that needs only the file's first line.
    pub fn load_head<T>(&self, path: &Path, parse: impl Parser<T>) -> Loaded<T> {
        self.load_up_to(HEAD_BYTES, path, parse)
    }

    /// Takes the changes to the disk. Those that fail stay for the next try.
    pub fn flush(&self) -> Result<(), StoreError> {
        let Some(root) = &self.root else { return Ok(()) };
        let mut changes = Vec::from_iter(lock(&self.unsaved).changes.clone());
        changes.sort_by_key(|(_, (order, change))| match change {
            FileChange::Delete => (0, *order),
            FileChange::Write(_) => (1, *order),
            FileChange::Supersede => (2, *order),
        });
        let (mut outcome, mut failed_parts) = (Ok(()), BTreeSet::new());
        for (path, (order, change)) in changes {
            if matches!(change, FileChange::Supersede) && failed_parts.contains(&part(&path)) {
                continue;
            }
            match apply(&change, &root.join(&path)) {
                Ok(()) => {
                    let changes = &mut lock(&self.unsaved).changes;
                    if changes.get(&path).is_some_and(|&(latest, _)| latest == order) {
                        changes.remove(&path);
                    }
                }
                Err(error) => {
                    failed_parts.insert(part(&path));
                    outcome = outcome.and(Err(StoreError::Write(root.join(path), error.into())));
                }
            }
        }
        outcome
    }

    pub fn report(&self, error: StoreError) {
        lock(&self.errors).push(error);
    }

    pub fn take_errors(&self) -> Vec<StoreError> {
        std::mem::take(&mut lock(&self.errors))
    }

    fn change(&self, path: PathBuf, change: FileChange) {
        let unsaved = &mut *lock(&self.unsaved);
        unsaved.count += 1;
        if self.root.is_some() || matches!(change, FileChange::Write(_)) {
            unsaved.changes.insert(path, (unsaved.count, change));
        } else {
            unsaved.changes.remove(&path);
        }
    }

    fn unsaved_change(&self, path: &Path) -> Option<FileChange> {
        lock(&self.unsaved).changes.get(path).map(|(_, change)| change.clone())
    }

    fn load_up_to<T>(&self, most: u64, path: &Path, parse: impl Parser<T>) -> Loaded<T> {
        let read = |path: &Path| {
            let mut bytes = Vec::new();
            File::open(path)?.take(most).read_to_end(&mut bytes)?;
            Ok(Arc::new(bytes))
        };
        let bytes = match self.unsaved_change(path) {
            Some(FileChange::Write(bytes)) => Loaded::Found(bytes),
            Some(_) => Loaded::Missing,
            None => self.on_disk(path, read),
        };
        match bytes {
            Loaded::Found(bytes) => {
                parse(&bytes).map_or_else(|why| self.set_aside(path, why), Loaded::Found)
            }
            Loaded::Missing => Loaded::Missing,
            Loaded::Refused => Loaded::Refused,
        }
    }

    fn set_aside<T>(&self, path: &Path, why: Unreadable) -> Loaded<T> {
        let (label, error): (_, fn(_) -> _) = match why {
            Unreadable::Damaged => ("damaged", StoreError::Damaged),
            Unreadable::Newer => ("newer", StoreError::Newer),
        };
        let rename = |path: &Path| {
            let extension = path.extension().unwrap_or_default().display();
            let numbered = |number| path.with_extension(format!("{label}-{number}.{extension}"));
            let aside = numbered(1 + (1..).take_while(|&number| numbered(number).exists()).count());
            fs::rename(path, &aside).map(|()| self.report(error(aside)))
        };
        match self.on_disk(path, rename) {
            Loaded::Refused => Loaded::Refused,
            _ => Loaded::Missing,
        }
    }

    fn on_disk<T>(&self, path: &Path, read: impl FnOnce(&Path) -> io::Result<T>) -> Loaded<T> {
        let Some(path) = self.root.as_ref().map(|root| root.join(path)) else {
            return Loaded::Missing;
        };
        match read(&path) {
            Ok(contents) => Loaded::Found(contents),
            Err(error) if is_absence(&error) => Loaded::Missing,
            Err(error) => {
                self.report(StoreError::Read(path, error.into()));
                Loaded::Refused
            }
        }
    }
}

/// `rat` for both `rat/history/1.json` and `rat.toml`. A file is only ever superseded from its own part.
fn part(path: &Path) -> PathBuf {
    Path::new(path.iter().next().unwrap_or_default()).with_extension("")
}

fn apply(change: &FileChange, path: &Path) -> io::Result<()> {
    let directory = path.parent().unwrap_or(path);
    if let FileChange::Write(contents) = change {
        fs::create_dir_all(directory)?;
        return file::replace(path, contents);
    }
    fs::remove_file(path).or_else(|error| if is_absence(&error) { Ok(()) } else { Err(error) })?;
    if let FileChange::Delete = change {
        // This succeeds once the last of a puzzle's files has gone.
        let _ = fs::remove_dir(directory);
    }
    Ok(())
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// A thread that panicked elsewhere must not keep the user's work from being saved.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
