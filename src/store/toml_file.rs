//! The files that people read and edit: TOML, with the version of the format at the top.

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table};
use toml_parser::lexer::TokenKind;

use super::FORMAT;
use super::error::{ParseError, ParseErrorKind, Unreadable};
use super::section::{Field, Section, Value};
use crate::words::quoted;
use crate::{file, number};

pub const FORMAT_KEY: &str = "format";
/// No list in a puzzle is longer: it is the most stacks, and the most moves on a board.
const MOST_ITEMS: usize = 1_000_000;

/// The file's top level. A file that gives no format is taken to be in this one.
pub fn read(text: &str) -> Result<Section, ParseError> {
    // Text copied from a web page has no-break spaces, which TOML does not take for spaces.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let breaks = text.match_indices('\n').map(|(at, _)| at as u32).collect();
    let source = Source { text: &text, breaks };
    source.refuse_long_lists()?;
    let table = DeTable::parse(&text).map_err(|error| source.syntax_error(&error))?;
    let mut top = source.section(1, table.get_ref());
    match top.field(FORMAT_KEY).zip(top.optional(FORMAT_KEY, format)?) {
        Some((field, format)) if format > FORMAT => {
            return Err(ParseErrorKind::Newer(format).on(field.line));
        }
        Some((_, format)) => top.set_format(format),
        None => {}
    }
    Ok(top)
}

/// For ratgrid's own files, in which a missing format means damage.
pub fn read_own(bytes: &[u8]) -> Result<(Section, String), Unreadable> {
    let text = file::read_from(bytes).map_err(|_| Unreadable::Damaged)?;
    let top = read(&text)?;
    top.required(FORMAT_KEY, format)?;
    Ok((top, text))
}

pub fn deserialize<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    toml::from_str(&read_own(bytes)?.1).map_err(|_| Unreadable::Damaged)
}

pub fn serialize(comment: &str, contents: &impl serde::Serialize) -> Vec<u8> {
    let contents = Table::try_from(contents).expect("ratgrid's own values all fit in TOML");
    write(comment, contents).into_bytes()
}

pub fn write(comment: &str, contents: Table) -> String {
    format!("# {comment}\n{FORMAT_KEY} = {FORMAT}\n\n{contents}")
}

/// The keys stay in this order. One without a value is left out.
pub fn table(fields: impl IntoIterator<Item = (&'static str, Option<toml::Value>)>) -> Table {
    fields.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

/// TOML's integers end at 63 bits, so a larger number is written as a string.
pub fn integer(number: impl TryInto<i64> + ToString + Copy) -> toml::Value {
    number.try_into().map_or_else(|_| number.to_string().into(), toml::Value::Integer)
}

fn format(text: &str) -> Result<u64, String> {
    number::within(text, 1..=u64::MAX)
        .ok_or_else(|| format!("{} is not a format: expected {FORMAT}", quoted(text)))
}

struct Source<'a> {
    text: &'a str,
    /// Where each line ends.
    breaks: Vec<u32>,
}

impl Source<'_> {
    fn line_at(&self, offset: usize) -> usize {
        1 + self.breaks.partition_point(|&end| (end as usize) < offset)
    }

    /// The parser takes some 200 bytes for an item, but its tokens can be counted in none.
    fn refuse_long_lists(&self) -> Result<(), ParseError> {
        // Each open list's place, and its commas so far.
        let mut lists = Vec::new();
        for token in toml_parser::Source::new(self.text).lex() {
            match (token.kind(), lists.last_mut()) {
                (TokenKind::LeftSquareBracket, _) => lists.push((token.span().start(), 0)),
                (TokenKind::RightSquareBracket, _) => _ = lists.pop(),
                (TokenKind::Comma, Some(&mut (start, MOST_ITEMS))) => {
                    return Err(ParseErrorKind::LongList(MOST_ITEMS).on(self.line_at(start)));
                }
                (TokenKind::Comma, Some((_, commas))) => *commas += 1,
                _ => {}
            }
        }
        Ok(())
    }

    fn syntax_error(&self, error: &toml::de::Error) -> ParseError {
        let line = self.line_at(error.span().map_or(0, |span| span.start));
        let setting = self.text.lines().nth(line - 1).and_then(|text| text.split_once('='));
        let is_unquoted = |value: &&str| {
            value.starts_with(char::is_alphanumeric) && DeValue::parse(value).is_err()
        };
        match setting.map(|(_, value)| value.trim()).filter(is_unquoted) {
            Some(value) => ParseErrorKind::Unquoted(value.to_owned()).on(line),
            None => ParseErrorKind::Syntax(error.message().replace(char::is_control, " ")).on(line),
        }
    }

    fn section(&self, line: usize, table: &DeTable) -> Section {
        let fields = table.iter().map(|(key, value)| {
            let line = self.line_at(key.span().start);
            Field { key: key.get_ref().to_lowercase(), line, value: self.value(line, value) }
        });
        Section { format: None, line, fields: fields.collect() }
    }

    fn value(&self, line: usize, value: &Spanned<DeValue>) -> Value {
        let start = |item: &Spanned<DeValue>| self.line_at(item.span().start);
        match value.get_ref() {
            DeValue::Table(table) => Value::Tables(vec![self.section(line, table)]),
            DeValue::Array(items) => {
                let section = |item| Some(self.section(start(item), item.get_ref().as_table()?));
                match items.iter().map(section).collect::<Option<Vec<_>>>() {
                    Some(tables) if !tables.is_empty() => Value::Tables(tables),
                    _ => Value::rows(items.iter().map(|item| (start(item), self.row(item)))),
                }
            }
            DeValue::String(text) => {
                // TOML drops a line break that comes straight after the opening quotes.
                let written = &self.text[value.span()];
                let dropped = written.trim_start_matches(['"', '\'']).starts_with('\n');
                let last = self.line_at(value.span().end);
                let lines = (start(value) + usize::from(dropped)..).map(|line| line.min(last));
                Value::rows(lines.zip(text.split('\n')))
            }
            _ => Value::rows([(line, self.row(value))]),
        }
    }

    /// A number stays as it was written, so that `1e30` is read exactly. A list inside a list is
    /// a day of a plan or an edge.
    fn row(&self, value: &Spanned<DeValue>) -> String {
        match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Array(items) if items.is_empty() => "-".to_owned(),
            DeValue::Array(items) => {
                items.iter().map(|item| self.row(item)).collect::<Vec<_>>().join(",")
            }
            _ => self.text[value.span()].to_owned(),
        }
    }
}
