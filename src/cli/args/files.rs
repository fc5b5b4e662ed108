//! The files that arguments name, and what is said about one that is meant for another command.

use std::fmt::Display;
use std::io::stdin;
use std::path::Path;

use crate::cli::error::CliError;
use crate::file;
use crate::rat::{GraphFile, GraphFormat, Reading, Remedy};
use crate::store::{Document, FileKind};

/// Reads and parses a file, or standard input for `-`. Any error names it.
pub fn read_file<T, E: Display>(
    path: &Path,
    parse: impl FnOnce(String) -> Result<T, E>,
) -> Result<T, CliError> {
    let text = text(path)?;
    let is_graph = Reading::of_path(path).format() != GraphFormat::Edges
        && GraphFile::marked_format(&text).is_some();
    let other = FileKind::is_puzzle(&text)
        .then_some(FileKind::Puzzle)
        .or(is_graph.then_some(FileKind::Graph));
    parse(text)
        .map_err(|error| other.map_or_else(|| refusal(path, error), |kind| redirection(path, kind)))
}

pub fn read_puzzle(path: &Path) -> Result<Document, CliError> {
    let text = text(path)?;
    Document::from_file(&text).map_err(|error| match FileKind::of(path, &text) {
        Some(FileKind::Puzzle) | None => refusal(path, error),
        Some(kind) => redirection(path, kind),
    })
}

pub fn read_graphs(path: &Path, reading: Reading) -> Result<GraphFile, CliError> {
    let text = text(path)?;
    if FileKind::is_puzzle(&text) {
        return Err(redirection(path, FileKind::Puzzle));
    }
    GraphFile::read(&text, reading).map_err(|error| {
        let option = |remedy| match remedy {
            Remedy::Format(format) => format!("--format {format}"),
            Remedy::OneWay => "--one-way".to_owned(),
        };
        match FileKind::of_no_graph(&text, &error) {
            Some(kind) => redirection(path, kind),
            None => refusal(path, error.with_remedies("Read it with", option)),
        }
    })
}

/// The advice for a file's name that was given in place of a puzzle, if `text` is one.
pub fn misplaced(text: &str) -> Option<CliError> {
    let path = Path::new(text);
    let contents = path.is_file().then(|| file::read(path).ok())??;
    Some(match FileKind::of(path, &contents) {
        Some(kind) => redirection(path, kind),
        None => CliError::File(format!(
            "{} is a file: expected --graph or --file before its name",
            name(path)
        )),
    })
}

pub fn redirection(path: &Path, kind: FileKind) -> CliError {
    let printable = path.to_str().filter(|&path| path != "-" && !path.contains(char::is_control));
    let word = printable.and_then(|path| shlex::try_quote(path).ok()).unwrap_or("FILE".into());
    let advice = match kind {
        FileKind::Puzzle => format!("Open it with: ratgrid open {word}"),
        FileKind::Graph => format!("Give it to ratgrid rat, solve rat or check as: --graph {word}"),
        FileKind::Plan => format!("Give it to ratgrid rat or check as: --plan \"$(cat {word})\""),
        FileKind::CodeJam => format!("Solve it with: ratgrid solve pancakes --file {word}"),
        FileKind::ElvesInput => format!("Solve it with: ratgrid solve elves --file {word}"),
    };
    CliError::File(format!("{} is {}. {advice}", name(path), kind.name()))
}

fn text(path: &Path) -> Result<String, CliError> {
    let text = if path == Path::new("-") { file::read_from(stdin()) } else { file::read(path) };
    text.map_err(|error| CliError::File(format!("cannot read {}: {error}", name(path))))
}

fn refusal(path: &Path, error: impl Display) -> CliError {
    CliError::File(format!("{}, {error}", name(path)))
}

/// The debug form escapes any control characters in a path.
fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { format!("{path:?}") }
}
