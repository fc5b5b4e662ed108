//! The migration from format 1, in which each tab had one file: a puzzle file with the work in
//! hand, then an `[[earlier]]` table for each piece of work that undo would bring back.

use std::path::PathBuf;

use twox_hash::XxHash3_128;

use super::document::EARLIER_KEY;
use super::error::Unreadable;
use super::folder::Folder;
use super::history::{Change, History, Revision, RevisionId, UndoStep};
use super::{Document, Work, toml_file};

/// The tab's work, oldest first. Its file is added to `older`, to go once today's format is on the disk.
pub fn load<W: Work>(folder: &Folder, older: &mut Vec<PathBuf>) -> Vec<Revision<W>> {
    let path = PathBuf::from(format!("{}.toml", W::KIND.name()));
    let Some(revisions) = folder.load(&path, read).found() else { return Vec::new() };
    older.push(path);
    revisions
}

pub fn history<W: Work>(revisions: &[Revision<W>]) -> Option<History<W>> {
    let (present, earlier) = revisions.split_last()?;
    let step = |revision: &Revision<W>| {
        let label = "moved on from this earlier work".to_owned();
        UndoStep::new(label, Change::Replace(revision.clone()), present)
    };
    Some(History {
        past: earlier.iter().rev().map(step).collect(),
        ..History::new(present.clone())
    })
}

fn read<W: Work>(bytes: &[u8]) -> Result<Vec<Revision<W>>, Unreadable> {
    let (top, _) = toml_file::read_own(bytes)?;
    let present = W::of(&Document::in_file(&top)?).cloned().ok_or(Unreadable::Damaged)?;
    let earlier = top.tables(EARLIER_KEY)?.iter().rev().map(W::from_table);
    // The ids follow from the file, so two copies that migrate it at once agree.
    let first_id = XxHash3_128::oneshot(bytes) >> 1;
    let revision = |(id, work)| Ok(Revision { id: RevisionId(id), ..Revision::new(work?) });
    (first_id..).zip(earlier.chain([Ok(present)])).map(revision).collect()
}
