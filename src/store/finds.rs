//! The different best solutions that the user has found for a puzzle.
//!
//! Each has a file in the puzzle's folder, named after its contents. So finding one twice changes
//! nothing, and two copies of ratgrid need no lock to add them.

use std::path::PathBuf;

use twox_hash::XxHash3_128;

use super::autosave::EDIT_GAP;
use super::library::directory;
use super::{PuzzleId, Store, Work, json_file};

const PREFIX: &str = "found-";

impl Store {
    /// Adds `work` to the finds for its puzzle, if it `is_found`, and counts them. It can be slow.
    pub(crate) fn count_finds<W: Work>(&self, work: &W, is_found: bool) -> usize {
        let (folder, directory) = (self.staged_folder(), directory(W::KIND, PuzzleId::of(work)));
        let body = json_file::line(&work.entries());
        let path = directory.join(format!("{PREFIX}{}.json", XxHash3_128::oneshot(&body)));
        if is_found && !folder.has(&path) {
            folder.write(path, json_file::write((), body));
            self.write_within(EDIT_GAP);
        }
        let is_find = |path: &&PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
        };
        folder.children(&directory).iter().filter(is_find).count()
    }
}
