//! What can go wrong with the folder. None of it stops the explorer.

use std::path::PathBuf;

use super::Mistake;

// The debug form of a path escapes any control characters in it.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("A saved file {}, so it was kept aside as {aside:?}.", fault(why))]
    SetAside { why: Mistake, aside: PathBuf },

    #[error("Work is not being saved: cannot use {path:?}: {error}.")]
    Unusable { path: PathBuf, error: crate::file::ReadError },

    #[error("Work is not being saved: there is no home folder.")]
    NoFolder,
}

fn fault(why: &Mistake) -> String {
    match why.is_from_newer_version() {
        true => "is from a newer ratgrid".to_owned(),
        false => format!("is damaged at line {}", why.line),
    }
}
