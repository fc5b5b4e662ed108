//! A table's text as rows of trimmed cells.

use csv::{ReaderBuilder, StringRecord};

use crate::quoting;
use crate::rat::graph::cursor::{Cursor, is_comment};

/// Of two that part as many lines, the earlier is taken.
const DELIMITERS: [u8; 4] = *b"\t;,|";
/// How many rows show what a table is like.
pub const SAMPLE: usize = 50;

pub struct Table<'a> {
    pub text: &'a str,
    pub delimiter: u8,
}

#[derive(Clone)]
pub struct TableRow {
    record: StringRecord,
    delimiter: u8,
    /// Where the row before it ends.
    pub offset: usize,
}

impl<'a> Table<'a> {
    pub fn new(cursor: &Cursor<'a>) -> Self {
        // Excel names the delimiter on a line of its own.
        let mut after = cursor.clone();
        let named = after.next().and_then(|line| line.strip_prefix("sep="));
        if let Some(&[delimiter]) = named.map(str::as_bytes) {
            return Self { text: after.rest(), delimiter };
        }
        let lines = cursor.contents().take(SAMPLE);
        let parted = |&mark: &u8| {
            lines.clone().filter(|line| quoting::has(line, |c| c == mark.into())).count()
        };
        let delimiter =
            DELIMITERS.into_iter().rev().max_by_key(parted).filter(|mark| parted(mark) > 0);
        Self { text: cursor.rest(), delimiter: delimiter.unwrap_or(b' ') }
    }

    /// Without blank rows and comments.
    pub fn rows(&self) -> impl Iterator<Item = TableRow> + 'a {
        let (mut builder, delimiter) = (ReaderBuilder::new(), self.delimiter);
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let row = move |mut record: StringRecord| {
            let offset = record.position().map_or(0, |position| position.byte() as usize);
            if delimiter == b' ' {
                record = record.iter().filter(|cell| !cell.is_empty()).collect();
            }
            TableRow { record, delimiter, offset }
        };
        // Text that is in memory, in rows of any length, gives no errors.
        let records = builder.from_reader(self.text.as_bytes()).into_records().flatten();
        records.map(row).filter(|row| row.filled() > 0 && !row.is_comment())
    }
}

impl TableRow {
    pub fn width(&self) -> usize {
        self.record.len()
    }

    /// A space after a delimiter hides a cell's quotes from the CSV reader.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.record.get(column).unwrap_or_default();
        let text = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let inside = text.strip_circumfix('"', '"');
        inside.filter(|_| text.len() < cell.len()).unwrap_or(text)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.cells().eq(other.cells())
    }

    pub fn written(&self) -> String {
        self.cells().collect::<Vec<_>>().join(&char::from(self.delimiter).to_string())
    }

    /// `#1,#2` is an edge.
    fn is_comment(&self) -> bool {
        let first = self.cell(0);
        is_comment(first) && (self.filled() == 1 || first == "#" || first.starts_with("# "))
    }
}
