//! Saved puzzles and progress. It knows the puzzles, and nothing of terminals.
//!
//! A [`Document`] is a puzzle with the user's work on it, and can be written as a file or as a
//! command. A [`Store`] keeps, in one folder and in the background:
//!
//! - each tab's undo history, through a `Journal`;
//! - the library: every puzzle that the user has opened, with every version of the work on it;
//! - the [`gallery`]'s results, and a bookmark.
//!
//! `docs/files.md` gives the formats, which every later version must go on reading.

mod autosave;
mod bookmark;
mod config;
mod document;
mod error;
mod file_kind;
mod finds;
mod folder;
mod format_1;
mod format_2;
pub mod gallery;
mod history;
mod history_file;
mod journal;
mod json_file;
mod library;
mod section;
mod toml_file;
mod work;

pub use autosave::Store;
pub(crate) use bookmark::Bookmark;
pub(crate) use config::KeySetting;
pub use config::{Config, ThemeChoice};
pub use document::{Document, Kind};
pub use error::{ParseError, StoreError};
pub(crate) use file_kind::FileKind;
pub(crate) use history::{RevisionId, UndoRedo, UndoRedoError};
pub(crate) use journal::Journal;
pub(crate) use library::{Opened, PuzzleId, SavedPuzzle, Version};
pub(crate) use work::Work;
pub use work::{ElvesWork, RatWork};

/// Raise this with any new key or meaning, so that an older ratgrid leaves such files alone.
const FORMAT: u64 = 4;
