//! A table of a stored file. Its values stay text, and go through the same parsers as arguments
//! and forms do. Each row of a value remembers its line, for the sake of mistakes.

use std::fmt::Display;

use super::mistake::{Mistake, Problem};
use crate::words::quoted;

pub struct Section {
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
    /// The lines of a string or the items of a list, each with its line in the file.
    Rows(Vec<(usize, String)>),
    Tables(Vec<Section>),
}

impl Section {
    /// A misspelt key that was passed over would quietly make it another puzzle.
    pub fn allow_only(&self, keys: &[&'static str]) -> Result<(), Mistake> {
        for (index, Field { key, line, .. }) in self.fields.iter().enumerate() {
            if !keys.contains(&key.as_str()) {
                return Err(Problem::UnknownKey(key.clone(), keys.to_vec()).on(*line));
            }
            if self.fields[..index].iter().any(|earlier| earlier.key == *key) {
                return Err(Problem::RepeatedKey(key.clone()).on(*line));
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
    ) -> Result<Option<T>, Mistake> {
        self.field(key).map(|field| field.read(parse)).transpose()
    }

    pub fn required<T, E: Display>(
        &self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Mistake> {
        self.optional(key, parse)?.ok_or(Problem::MissingKey(key).on(self.line))
    }

    /// False unless it is given.
    pub fn flag(&self, key: &str) -> Result<bool, Mistake> {
        let parse = |text: &str| {
            let flag = text.trim().to_lowercase().parse();
            flag.map_err(|_| format!("{} is not an answer: expected true or false", quoted(text)))
        };
        Ok(self.optional(key, parse)?.unwrap_or(false))
    }

    /// The tables under a key, of which there may be none.
    pub fn tables(&self, key: &str) -> Result<&[Section], Mistake> {
        self.field(key).map_or(Ok(&[]), Field::tables)
    }
}

impl Field {
    pub fn tables(&self) -> Result<&[Section], Mistake> {
        match &self.value {
            Value::Tables(tables) => Ok(tables),
            Value::Rows(_) => Err(Problem::NotATable(self.key.clone()).on(self.line)),
        }
    }

    pub fn table(&self) -> Result<&Section, Mistake> {
        match self.tables()? {
            [only] => Ok(only),
            _ => Err(Problem::RepeatedKey(self.key.clone()).on(self.line)),
        }
    }

    pub fn text(&self) -> Result<String, Mistake> {
        self.rows().map(joined)
    }

    /// A mistake in the row at `index`, or else in the value as a whole.
    pub fn mistake(&self, index: usize, error: impl Display) -> Mistake {
        let row = self.rows().ok().and_then(|rows| rows.get(index));
        Problem::Value(error.to_string()).on(row.map_or(self.line, |&(line, _)| line))
    }

    /// Parsers read from the top, so a mistake is in the first row that is enough to cause it.
    pub fn read<T, E: Display>(&self, parse: impl Fn(&str) -> Result<T, E>) -> Result<T, Mistake> {
        let rows = self.rows()?;
        parse(&joined(rows)).map_err(|error| {
            let error = error.to_string();
            let is_before = |&last: &usize| {
                parse(&joined(&rows[..=last])).err().is_none_or(|other| other.to_string() != error)
            };
            self.mistake(Vec::from_iter(0..rows.len()).partition_point(is_before), &error)
        })
    }

    fn rows(&self) -> Result<&[(usize, String)], Mistake> {
        match &self.value {
            Value::Rows(rows) => Ok(rows),
            Value::Tables(_) => Err(Problem::NotAValue(self.key.clone()).on(self.line)),
        }
    }
}

fn joined(rows: &[(usize, String)]) -> String {
    rows.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n")
}
