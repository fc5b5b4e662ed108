//! Saved puzzles and progress. It knows the puzzles, and nothing of terminals.
//!
//! [`Work`] is a puzzle with what the user has done on it, and can be written as a file or as a
//! command. [`Keeper`] holds each tab's work and the [`gallery`]'s results, and copies them to a
//! [`Folder`] in the background. `docs/files.md` gives the formats, which every later version
//! must go on reading.

mod bookmark;
mod desk;
mod document;
mod folder;
pub mod gallery;
mod keeper;
mod mistake;
mod saver;
mod section;
mod trouble;
mod unsaved;
mod work;

pub use bookmark::Bookmark;
pub use folder::Folder;
pub use keeper::Keeper;
pub use mistake::Mistake;
pub use saver::Flusher;
pub use trouble::Trouble;
pub use work::{ElvesWork, Kind, RatWork, Work};
