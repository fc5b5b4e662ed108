//! A graph that is typed, pasted or named in a form, and the form's word on how to read it.

use std::path::PathBuf;

use crate::file;
use crate::rat::{Board, GraphError, GraphFile, GraphFormat, RatError, Reading, Remedy};
use crate::store::FileKind;
use crate::tui::form::FormField;
use crate::words::listed;

const ONE_WAY: &str = "one-way";

/// What a Format field says.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct FormatChoice {
    format: Option<GraphFormat>,
    is_one_way: bool,
}

impl FormatChoice {
    pub fn field() -> FormField {
        let formats = listed(GraphFormat::ALL.iter(), "or");
        FormField::new(
            "Format",
            "",
            format!(
                "For a graph, if ratgrid asks: {formats}. Add {ONE_WAY} if its edges go one way."
            ),
        )
    }

    /// Reads `contest`, `one-way`, `csv one-way` or nothing.
    pub fn read(text: &str) -> Result<Self, RatError> {
        let text = text.to_lowercase().replace("one way", ONE_WAY).replace(',', " ");
        let word = text.replace(ONE_WAY, "");
        let format =
            Some(word.trim()).filter(|word| !word.is_empty()).map(str::parse).transpose()?;
        Ok(Self { format, is_one_way: text.contains(ONE_WAY) })
    }
}

pub struct GraphSource {
    pub text: String,
    /// `None` if the text itself was given.
    path: Option<PathBuf>,
}

impl GraphSource {
    pub fn of_text(text: &str) -> Self {
        Self { text: text.to_owned(), path: None }
    }

    pub fn of_file(typed: &str) -> Result<Self, String> {
        Ok(Self { text: file::read_typed(typed)?, path: Some(file::typed_path(typed)) })
    }

    /// Whether it bears the marks of a graph format, or has lines of names that `board` lacks. A
    /// single strange name is more likely a slip in a plan.
    pub fn is_graph_beside(&self, board: &Board) -> bool {
        let words = self.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut strangers = words.filter(|word| board.house_named(word).is_none());
        let is_strange = strangers
            .next()
            .is_some_and(|first| first == "0" || strangers.any(|word| word != first));
        match GraphFile::read(&self.text, Reading::default()) {
            Err(RatError::Graph { error: GraphError::Plan, .. }) => false,
            Err(RatError::Graph {
                error: GraphError::UnreadFormat(_) | GraphError::OtherFormat { .. },
                ..
            }) => true,
            _ => {
                self.path.is_some()
                    || self.text.contains("--")
                    || (is_strange && has_lines(&self.text))
            }
        }
    }

    pub fn is_file(&self) -> bool {
        self.path.is_some()
    }

    /// A paste has no extension, so the marks of its format take the place of one.
    pub fn read(&self, choice: FormatChoice) -> Result<GraphFile, String> {
        let path = self.path.clone().unwrap_or_default();
        if FileKind::is_puzzle(&self.text) {
            return Err(
                "this is a saved puzzle. Leave this form, and open it as a file.".to_owned()
            );
        }
        let marked = || self.path.is_none().then(|| GraphFile::marked_format(&self.text))?;
        let reading = Reading::of_path(&path).with_format(choice.format.or_else(marked));
        let word = |remedy| match remedy {
            Remedy::Format(format) => format.to_string(),
            Remedy::OneWay => ONE_WAY.to_owned(),
        };
        GraphFile::read(&self.text, reading.one_way(choice.is_one_way))
            .map_err(|error| error.with_remedies("Set Format to", word))
    }
}

/// Whether each of several lines is one arrow or dash between two names. That could be a plan with
/// two days to a line, but nobody writes one so.
pub fn is_drawn_edges(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_edge = |line: &str| {
        line.split(['-', '>', '→']).filter(|name| !name.trim().is_empty()).count() == 2
    };
    has_lines(text)
        && lines.all(|line| {
            is_edge(line) && !line.contains([',', ':', '/']) && line.split_whitespace().count() <= 3
        })
}

pub fn has_lines(text: &str) -> bool {
    text.trim().contains(['\n', '\r'])
}
