//! A home folder that lasts for one test.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::pty::{PATIENCE, Pty};

#[derive(Clone)]
pub struct Home(Rc<TempDir>);

impl Home {
    pub fn new() -> Self {
        Self(Rc::new(TempDir::new().expect("a temporary folder")))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// One of ratgrid's own files.
    pub fn state(&self, name: &str) -> PathBuf {
        self.path().join("state/ratgrid").join(name)
    }

    pub fn plant(&self, name: &str, text: &str) {
        fs::create_dir_all(self.state("")).expect("a folder");
        fs::write(self.state(name), text).expect("a file");
    }

    /// The explorer, once it has drawn a frame.
    pub fn explore(&self, arguments: &str) -> Pty {
        let mut pty = Pty::run_in(self, &format!(r#"exec "$RATGRID" {arguments}"#));
        pty.wait_for("? help");
        pty
    }

    /// Waits for some file at or under `name` to hold the text, and returns all of that file.
    #[track_caller]
    pub fn wait_until_saved(&self, name: &str, text: &str) -> String {
        let started = Instant::now();
        loop {
            let listing = fs::read_dir(self.state(name)).into_iter().flatten().flatten();
            let files = listing.map(|entry| entry.path()).chain([self.state(name)]);
            // A draft is hidden, and is not saved until it has its name.
            let files = files
                .filter(|path| path.extension().is_some_and(|it| it == "json" || it == "toml"));
            if let Some(saved) = files.flat_map(fs::read_to_string).find(|it| it.contains(text)) {
                return saved;
            }
            assert!(started.elapsed() < PATIENCE, "{text:?} never reached {name}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}
