//! What all stored files share: they are TOML, and say which version of the format they are in.

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table};

use super::mistake::{Mistake, Problem};
use super::section::{Field, Section, Value};
use crate::number;
use crate::words::quoted;

/// Raise this with any new key or meaning, so that an older ratgrid leaves such files alone.
pub const FORMAT: u64 = 1;
pub const FORMAT_KEY: &str = "format";

/// The file's top level. A file that gives no format is taken to be in the first.
pub fn read(text: &str) -> Result<Section, Mistake> {
    // Text copied from a web page has no-break spaces, which TOML does not take for spaces.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let source =
        Source { breaks: text.match_indices('\n').map(|(at, _)| at).collect(), text: &text };
    let table = DeTable::parse(&text).map_err(|error| {
        let line = source.line_at(error.span().map_or(0, |span| span.start));
        let setting = text.lines().nth(line - 1).and_then(|text| text.split_once('='));
        match setting.map(|(_, value)| value.trim()) {
            Some(value)
                if value.starts_with(char::is_alphanumeric) && DeValue::parse(value).is_err() =>
            {
                Problem::Unquoted(value.to_owned()).on(line)
            }
            _ => Problem::Syntax(error.message().replace(char::is_control, " ")).on(line),
        }
    })?;
    let top = source.section(1, table.get_ref());
    match top.field(FORMAT_KEY).zip(top.optional(FORMAT_KEY, format)?) {
        Some((field, format)) if format > FORMAT => {
            Err(Problem::Newer { found: format, known: FORMAT }.on(field.line))
        }
        _ => Ok(top),
    }
}

/// For ratgrid's own files, in which a missing format means damage.
pub fn read_own(text: &str) -> Result<Section, Mistake> {
    let top = read(text)?;
    top.required(FORMAT_KEY, format)?;
    Ok(top)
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
    breaks: Vec<usize>,
}

impl Source<'_> {
    fn line_at(&self, offset: usize) -> usize {
        1 + self.breaks.partition_point(|&end| end < offset)
    }

    fn section(&self, line: usize, table: &DeTable) -> Section {
        let fields = table.iter().map(|(key, value)| {
            let line = self.line_at(key.span().start);
            Field { key: key.get_ref().to_lowercase(), line, value: self.value(line, value) }
        });
        Section { line, fields: fields.collect() }
    }

    fn value(&self, line: usize, value: &Spanned<DeValue>) -> Value {
        let start = |item: &Spanned<DeValue>| self.line_at(item.span().start);
        match value.get_ref() {
            DeValue::Table(table) => Value::Tables(vec![self.section(line, table)]),
            DeValue::Array(items) => {
                let section = |item| Some(self.section(start(item), item.get_ref().as_table()?));
                match items.iter().map(section).collect::<Option<Vec<_>>>() {
                    Some(tables) if !tables.is_empty() => Value::Tables(tables),
                    _ => Value::Rows(items.iter().map(|at| (start(at), self.row(at))).collect()),
                }
            }
            DeValue::String(text) => {
                // TOML drops a line break that comes straight after the opening quotes.
                let written = &self.text[value.span()];
                let dropped = written.trim_start_matches(['"', '\'']).starts_with('\n');
                let last = self.line_at(value.span().end);
                let lines = (start(value) + usize::from(dropped)..).map(|line| line.min(last));
                Value::Rows(lines.zip(text.split('\n').map(str::to_owned)).collect())
            }
            _ => Value::Rows(vec![(line, self.row(value))]),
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
