//! Reads a user's text file, however it was saved, and writes one whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::NamedTempFile;

const MOST_MEGABYTES: u64 = 128;
const MOST_LINKS: usize = 40;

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

/// Reads the file at a [`typed_path`]. The error is worded for a form.
pub fn read_typed(typed: &str) -> Result<String, String> {
    read(&typed_path(typed)).map_err(|error| format!("cannot read it: {error}"))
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
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = link_target(path)?;
    draft(&path, contents)?.persist_noclobber(&path)?;
    sync_folder(&path);
    Ok(())
}

/// A file that is there already keeps its permissions, and a link to it stays a link.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = link_target(path)?;
    if fs::metadata(&path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    draft(&path, contents)?.persist(&path)?;
    sync_folder(&path);
    Ok(())
}

/// Where `path` leads, whether or not there is a file there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// The contents, safely on the disk beside `path`, where one rename can put them in place.
fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = blank_draft(path)?;
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// It is never open to anyone to whom the file at `path` is closed.
fn blank_draft(path: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".ratgrid-");
    match fs::metadata(path) {
        Ok(old) if old.is_file() => {
            // A temporary file begins closed to other users.
            let draft = builder.tempfile_in(folder_of(path))?;
            draft.as_file().set_permissions(old.permissions())?;
            Ok(draft)
        }
        Ok(_) => Err(io::Error::other("it is not a plain file")),
        Err(_) => builder.make_in(folder_of(path), |at| File::create_new(at)),
    }
}

/// Makes the rename outlast a power cut, on the systems that can sync a folder.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode(file: &File) -> u32 {
        file.metadata().expect("its metadata").permissions().mode() & 0o777
    }

    #[test]
    fn a_private_files_new_text_is_private_from_its_first_byte() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("private");
        create(&path, b"old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        assert_eq!(mode(blank_draft(&path).unwrap().as_file()), 0o640);
        replace(&path, b"new").unwrap();
        assert_eq!(mode(&File::open(&path).unwrap()), 0o640);
    }

    #[test]
    fn a_link_stays_a_link_even_if_it_leads_nowhere_yet() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        symlink("real", &link).unwrap();
        create(&link, b"old").unwrap();
        fs::remove_file(folder.path().join("real")).unwrap();
        for text in ["new", "newer"] {
            replace(&link, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(folder.path().join("real")).unwrap(), text);
        }
        assert!(link.is_symlink());
    }

    #[test]
    fn a_byte_order_mark_tells_the_encoding_and_is_dropped() {
        let marked = "\u{feff}9 3 é";
        let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| marked.encode_utf16().flat_map(order).collect());
        for bytes in utf16.into_iter().chain([marked.as_bytes().to_vec()]) {
            assert_eq!(read_from(&bytes[..]).unwrap(), "9 3 é");
        }
    }

    #[test]
    fn endless_input_is_refused() {
        std::assert_matches!(read_from(io::repeat(b'1')), Err(ReadError::TooLarge));
    }
}
