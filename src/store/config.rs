//! The user's settings, from `config.toml`. A mistake costs only the line that it is on.

use std::io::ErrorKind;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::error::{ParseError, ParseErrorKind};
use super::section::{Field, Section};
use super::toml_file;
use crate::file::{self, ReadError};
use crate::words::quoted;

const KEYS: [&str; 5] = ["theme", "mouse", "motion", "ascii", "keys"];

/// Which colours the explorer uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeChoice {
    /// Dark or light, by the terminal's background.
    #[default]
    Auto,
    /// For a dark background.
    Dark,
    /// For a light background.
    Light,
    /// The terminal's own 16 colours.
    Terminal,
}

/// A line under `[keys]`, which only the explorer can judge.
#[derive(Clone, Debug)]
pub struct KeySetting {
    pub line: usize,
    pub command: String,
    pub key: String,
}

/// What a config file says, and what is wrong with it.
#[derive(Clone, Debug)]
pub struct Config {
    pub(crate) theme: ThemeChoice,
    pub(crate) mouse: bool,
    pub(crate) motion: bool,
    pub(crate) ascii: bool,
    pub(crate) keys: Vec<KeySetting>,
    pub(crate) path: PathBuf,
    pub(crate) mistakes: Vec<ParseError>,
}

impl Default for Config {
    fn default() -> Self {
        let (theme, keys, mistakes) = Default::default();
        Self {
            theme,
            mouse: true,
            motion: true,
            ascii: false,
            keys,
            path: "config.toml".into(),
            mistakes,
        }
    }
}

impl Config {
    /// From `ratgrid/config.toml` in the user's folder for settings, if it is there.
    pub fn usual() -> Self {
        let Ok(base) = etcetera::choose_base_strategy() else { return Self::default() };
        let path = base.config_dir().join("ratgrid").join("config.toml");
        let config = match file::read(&path) {
            Ok(text) => Self::read(&text),
            Err(ReadError::Io(error)) if error.kind() == ErrorKind::NotFound => Self::default(),
            Err(error) => {
                Self::refused(ParseError::in_value(1, format!("cannot read it: {error}")))
            }
        };
        Self { path, ..config }
    }

    /// Every setting that is sound. Text that is not TOML leaves them all as they usually are.
    pub fn read(text: &str) -> Self {
        let top = match toml_file::read(text) {
            Ok(top) => top,
            Err(error) => return Self::refused(error),
        };
        let mut config = Self::default();
        for field in &top.fields {
            if let Err(error) = config.set(field, &top) {
                config.mistakes.push(error);
            }
        }
        config
    }

    fn refused(error: ParseError) -> Self {
        Self { mistakes: vec![error], ..Self::default() }
    }

    fn set(&mut self, field: &Field, top: &Section) -> Result<(), ParseError> {
        match field.key.as_str() {
            "theme" => self.theme = top.required("theme", theme)?,
            "mouse" => self.mouse = top.flag("mouse")?,
            "motion" => self.motion = top.flag("motion")?,
            "ascii" => self.ascii = top.flag("ascii")?,
            "keys" => {
                for setting in &field.table()?.fields {
                    let (line, command) = (setting.line, setting.key.clone());
                    match setting.text() {
                        Ok(key) => {
                            self.keys.push(KeySetting { line, command, key: key.to_owned() })
                        }
                        Err(error) => self.mistakes.push(error),
                    }
                }
            }
            other => {
                return Err(
                    ParseErrorKind::UnknownKey(other.to_owned(), KEYS.to_vec()).on(field.line)
                );
            }
        }
        Ok(())
    }
}

fn theme(text: &str) -> Result<ThemeChoice, String> {
    match text.trim().to_lowercase().as_str() {
        "auto" => Ok(ThemeChoice::Auto),
        "dark" => Ok(ThemeChoice::Dark),
        "light" => Ok(ThemeChoice::Light),
        "terminal" => Ok(ThemeChoice::Terminal),
        _ => {
            Err(format!("{} is not a theme: expected auto, dark, light or terminal", quoted(text)))
        }
    }
}
