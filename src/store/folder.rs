//! The folder of ratgrid's own files, which several running copies may share.
//!
//! A file is only ever replaced whole, so reading needs no lock. A change takes the lock and
//! starts from what is on the disk then, so no copy writes over what it has not seen.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

use super::{Mistake, Trouble};
use crate::file;

/// Another copy that holds the lock for longer than this has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const LOCK_RETRY: Duration = Duration::from_millis(5);

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Under `$XDG_STATE_HOME`, or on Windows `%APPDATA%`. It is made when first written to.
    pub fn usual() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        Some(Self(base.state_dir().unwrap_or_else(|| base.data_dir()).join("ratgrid")))
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// What a file holds, if there is one and it is sound. Nothing on the disk changes.
    pub(super) fn peek<T>(&self, name: &str, parse: impl Parser<T>) -> Option<T> {
        self.read(name, &parse).ok()??.ok()
    }

    /// What a file holds. One that makes no sense is moved out of harm's way.
    pub(super) fn load<T>(
        &self,
        name: &str,
        parse: impl Parser<T>,
        troubles: &mut Vec<Trouble>,
    ) -> Option<T> {
        let contents = self.read(name, &parse).and_then(|contents| match contents {
            Some(Err(_)) => self.lock().and_then(|_lock| self.sound(name, &parse, troubles)),
            sound => Ok(sound.and_then(Result::ok)),
        });
        contents.map_err(|error| troubles.push(self.unusable(name, error))).ok()?
    }

    /// Replaces a file with what `change` makes of it. Returns false if it could not.
    pub(super) fn update<T>(
        &self,
        name: &str,
        parse: impl Parser<T>,
        change: impl FnOnce(Option<T>) -> String,
        troubles: &mut Vec<Trouble>,
    ) -> bool {
        let written = self.lock().and_then(|_lock| {
            let text = change(self.sound(name, &parse, troubles)?);
            Ok(file::replace(&self.path(name), text.as_bytes())?)
        });
        written.map_err(|error| troubles.push(self.unusable(name, error))).is_ok()
    }

    /// Needs the lock. If it succeeds, the file may be written over.
    fn sound<T>(
        &self,
        name: &str,
        parse: &impl Parser<T>,
        troubles: &mut Vec<Trouble>,
    ) -> Result<Option<T>, file::ReadError> {
        self.read(name, parse)?.transpose().or_else(|why| {
            let label = if why.is_from_newer_version() { "newer" } else { "damaged" };
            let numbered = |number: usize| self.path(&format!("{name}.{label}-{number}"));
            let taken = (1..).take_while(|&number| numbered(number).exists()).count();
            let aside = numbered(taken + 1);
            fs::rename(self.path(name), &aside)?;
            troubles.push(Trouble::SetAside { why, aside });
            Ok(None)
        })
    }

    fn read<T>(
        &self,
        name: &str,
        parse: &impl Parser<T>,
    ) -> Result<Option<Result<T, Mistake>>, file::ReadError> {
        match file::read(&self.path(name)) {
            Err(file::ReadError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            text => Ok(Some(parse(&text?))),
        }
    }

    /// Held until the file is dropped, or the process dies.
    fn lock(&self) -> Result<File, file::ReadError> {
        fs::create_dir_all(&self.0)?;
        let lock =
            File::options().create(true).append(true).read(true).open(self.0.join("lock"))?;
        let started = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                    thread::sleep(LOCK_RETRY)
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::other("another ratgrid is holding it").into());
                }
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.toml"))
    }

    fn unusable(&self, name: &str, error: file::ReadError) -> Trouble {
        Trouble::Unusable { path: self.path(name), error }
    }
}

/// Makes sense of a file's text.
pub(super) trait Parser<T>: Fn(&str) -> Result<T, Mistake> {}

impl<T, F: Fn(&str) -> Result<T, Mistake>> Parser<T> for F {}
