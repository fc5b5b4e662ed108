//! Reads a user's text file, however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

const MOST_MEGABYTES: u64 = 128;

#[derive(Debug, thiserror::Error)]
pub enum Error {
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

pub fn read(path: &Path) -> Result<String, Error> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MOST_MEGABYTES << 20 {
        return Err(Error::TooLarge);
    }
    read_from(file)
}

/// Bytes that are not text become `�`, so that a parser can name the line they are on.
pub fn read_from(source: impl Read) -> Result<String, Error> {
    let decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
    let mut bytes = Vec::new();
    if decoder.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes)? as u64
        > MOST_MEGABYTES << 20
    {
        return Err(Error::TooLarge);
    }
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}
