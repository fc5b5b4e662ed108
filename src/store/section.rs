//! A table of a puzzle file. Its values stay text, and go through the same parsers as arguments
//! and forms do. Each row of a value remembers its line, for the sake of errors.

use std::fmt::Display;

use super::error::{ParseError, ParseErrorKind};
use crate::words::quoted;

pub struct Section {
    /// The format that its file gives, if it gives one.
    pub format: Option<u64>,
    pub line: usize,
    pub fields: Vec<Field>,
}

pub struct Field {
    /// In lower case.
    pub key: String,
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    /// The lines of a string or the items of a list, one to a line, and the line in the file of each.
    Rows {
        text: String,
        lines: Vec<u32>,
    },
    Tables(Vec<Section>),
}

impl Value {
    pub fn rows(rows: impl IntoIterator<Item = (usize, impl AsRef<str>)>) -> Self {
        let (mut text, mut lines) = (String::new(), Vec::new());
        for (line, row) in rows {
            for row in row.as_ref().split('\n') {
                text.extend([if lines.is_empty() { "" } else { "\n" }, row]);
                lines.push(line as u32);
            }
        }
        Self::Rows { text, lines }
    }
}

impl Section {
    /// Also for every table within it.
    pub fn set_format(&mut self, format: u64) {
        self.format = Some(format);
        for field in &mut self.fields {
            if let Value::Tables(tables) = &mut field.value {
                tables.iter_mut().for_each(|table| table.set_format(format));
            }
        }
    }

    /// A misspelt key that was passed over would quietly make it another puzzle.
    pub fn allow_only(&self, keys: &[&'static str]) -> Result<(), ParseError> {
        for (index, Field { key, line, .. }) in self.fields.iter().enumerate() {
            if !keys.contains(&key.as_str()) {
                return Err(ParseErrorKind::UnknownKey(key.clone(), keys.to_vec()).on(*line));
            }
            if self.fields[..index].iter().any(|earlier| earlier.key == *key) {
                return Err(ParseErrorKind::RepeatedKey(key.clone()).on(*line));
            }
        }
        Ok(())
    }

    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    pub fn optional<T, E: Display>(
        &self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, ParseError> {
        self.field(key).map(|field| field.read(parse)).transpose()
    }

    pub fn required<T, E: Display>(
        &self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, ParseError> {
        self.optional(key, parse)?.ok_or(ParseErrorKind::MissingKey(key).on(self.line))
    }

    /// False unless it is given.
    pub fn flag(&self, key: &str) -> Result<bool, ParseError> {
        let parse = |text: &str| {
            let flag = text.trim().to_lowercase().parse();
            flag.map_err(|_| format!("{} is not an answer: expected true or false", quoted(text)))
        };
        Ok(self.optional(key, parse)?.unwrap_or(false))
    }

    /// The tables under a key, of which there may be none.
    pub fn tables(&self, key: &str) -> Result<&[Section], ParseError> {
        self.field(key).map_or(Ok(&[]), Field::tables)
    }
}

impl Field {
    pub fn tables(&self) -> Result<&[Section], ParseError> {
        match &self.value {
            Value::Tables(tables) => Ok(tables),
            Value::Rows { .. } => Err(ParseErrorKind::NotATable(self.key.clone()).on(self.line)),
        }
    }

    pub fn table(&self) -> Result<&Section, ParseError> {
        match self.tables()? {
            [only] => Ok(only),
            _ => Err(ParseErrorKind::RepeatedKey(self.key.clone()).on(self.line)),
        }
    }

    pub fn text(&self) -> Result<&str, ParseError> {
        match &self.value {
            Value::Rows { text, .. } => Ok(text),
            Value::Tables(_) => Err(ParseErrorKind::NotAValue(self.key.clone()).on(self.line)),
        }
    }

    /// An error in the row at `index`, or else in the value as a whole.
    pub fn error_in_row(&self, index: usize, error: impl Display) -> ParseError {
        let line = match &self.value {
            Value::Rows { lines, .. } => lines.get(index).map(|&line| line as usize),
            Value::Tables(_) => None,
        };
        ParseErrorKind::Value(error.to_string()).on(line.unwrap_or(self.line))
    }

    /// Parsers read from the top, so an error is in the first row that is enough to cause it.
    fn read<T, E: Display>(&self, parse: impl Fn(&str) -> Result<T, E>) -> Result<T, ParseError> {
        /// Past this many, no row is blamed: the value is too long, which is no row's fault.
        const MOST_ROWS: usize = 1_000_000;
        let text = self.text()?;
        parse(text).map_err(|error| {
            let error = error.to_string();
            let ends: Vec<_> =
                text.match_indices('\n').map(|(end, _)| end).take(MOST_ROWS).collect();
            let is_before = |&end: &usize| {
                parse(&text[..end]).err().is_none_or(|other| other.to_string() != error)
            };
            let row =
                if ends.len() < MOST_ROWS { ends.partition_point(is_before) } else { usize::MAX };
            self.error_in_row(row, &error)
        })
    }
}
