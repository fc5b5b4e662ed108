//! Reads a user's text file, however it was saved, and writes one whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::NamedTempFile;

const MOST_MEGABYTES: u64 = 128;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),

    #[error("too large: expected at most {MOST_MEGABYTES} MB")]
    TooLarge,
}

/// A path that no shell has seen, so `~` is still there, and so are the quotes that a terminal
/// puts around a dropped file.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['\'', '"']);
    let in_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| typed.into())
}

pub fn read(path: &Path) -> Result<String, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MOST_MEGABYTES << 20 {
        return Err(ReadError::TooLarge);
    }
    read_from(file)
}

/// Bytes that are not text become `�`, so that a parser can name the line they are on.
pub fn read_from(source: impl Read) -> Result<String, ReadError> {
    let decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
    let mut bytes = Vec::new();
    if decoder.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes)? as u64
        > MOST_MEGABYTES << 20
    {
        return Err(ReadError::TooLarge);
    }
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

/// Fails with [`ErrorKind::AlreadyExists`] if the name is taken.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    draft(path, text)?.persist_noclobber(path)?;
    Ok(())
}

/// A file that is there already keeps its permissions, and a link to it stays a link.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft(&path, text)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}

/// The text, safely on the disk beside `path`, where one rename can put it in place.
fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    let folder = path.parent().unwrap_or(path);
    // Opened as any new file is: a temporary one would be closed to other users.
    let mut draft =
        tempfile::Builder::new().prefix(".ratgrid-").make_in(folder, |at| File::create_new(at))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
