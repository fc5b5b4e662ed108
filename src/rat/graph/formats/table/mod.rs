//! CSV: a table with an edge in each row, as spreadsheets, pandas, R and Gephi write it.

mod layout;
mod rows;

use self::layout::{Layout, has_only_weights};
use self::rows::{Table, TableRow};
use super::{edges, is_weight, lists};
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::Cursor;
use crate::rat::graph::name::is_number;
use crate::rat::graph::{GraphError, Reading};

/// In bytes. A row takes several times its length in memory.
const LONGEST_ROW: usize = 1 << 20;

pub fn read(cursor: &mut Cursor, reading: &Reading) -> Result<GraphBuilder, GraphError> {
    if let Some(line) = cursor.clone().find(|line| line.len() > LONGEST_ROW) {
        cursor.blame(line);
        return Err(GraphError::syntax(line, "a row of at most 1 MB"));
    }
    let table = Table::new(cursor);
    cursor.advance(cursor.rest().len());
    graph(&table, reading).map_err(|(offset, error)| {
        cursor.blame(table.text.get(offset..).unwrap_or_default().trim_start_matches(['\r', '\n']));
        error
    })
}

/// An error comes with the offset of the row that is to blame.
fn graph(table: &Table, reading: &Reading) -> Result<GraphBuilder, (usize, GraphError)> {
    let layout = Layout::of(table)?;
    let quotes_words = table.text.trim_start().starts_with('"') && !table.text.contains("\"NA\"");
    let mut reader = TableReader {
        layout: &layout,
        plain: reading.way(),
        quotes_words,
        graph: GraphBuilder::default(),
    };
    let mut first_seen = Vec::new();
    for row in table.rows().filter(|row| !layout.preamble.iter().any(|above| above.is_like(row))) {
        reader.add(&row).map_err(|error| (row.offset, error))?;
        first_seen.resize(reader.graph.size(), row.offset);
    }
    let graph = reader.graph;
    let is_list =
        |(name, _): &(&String, usize)| !reading.is_stated() && lists::is_list(name, &graph);
    match graph.names().iter().zip(first_seen).find(is_list) {
        Some((name, offset)) => Err((offset, GraphError::ListInCell(name.clone()))),
        None => Ok(graph),
    }
}

struct TableReader<'a> {
    layout: &'a Layout,
    plain: Way,
    /// R puts every word in quotes, but for the `NA` of a missing value.
    quotes_words: bool,
    graph: GraphBuilder,
}

impl TableReader<'_> {
    fn add(&mut self, row: &TableRow) -> Result<(), GraphError> {
        let (layout, [from, to]) = (self.layout, self.ends(row));
        if layout.preamble.is_empty() && !has_only_weights(row, 2) {
            return Err(GraphError::Columns(row.written()));
        }
        let overflows = !layout.preamble.is_empty()
            && row.cells().skip(layout.width).any(|cell| !cell.is_empty());
        if overflows || from.is_empty() && to.is_empty() {
            return Err(GraphError::Ragged { row: row.written(), columns: layout.width });
        }
        let is_drawn = |name: &str| {
            name.contains('>') && edges::find_link(name).is_some() || matches!(name, "-" | "--")
        };
        if is_drawn(from)
            || is_drawn(to)
            || row.width() == 1 && from.contains([' ', ',', ';', '\t', '-'])
        {
            return Err(GraphError::NoCells(row.written()));
        }
        let is_sum = from.eq_ignore_ascii_case("total") && (to.is_empty() || is_weight(to));
        if is_sum && self.graph.known(from).is_none() {
            return Err(GraphError::EndMark(row.written()));
        }
        match [from, to] {
            [only, ""] | ["", only] => self.graph.house(only).map(|_| ()),
            _ => {
                let (from, to) = (self.graph.house(from)?, self.graph.house(to)?);
                self.graph.join(from, to, self.way(row))
            }
        }
    }

    /// A missing house is empty. A column of numbers that has one is written `1.0`, `2.0`.
    fn ends<'r>(&self, row: &'r TableRow) -> [&'r str; 2] {
        let whole = |cell: &'r str| {
            cell.strip_suffix(".0").filter(|whole| is_number(whole)).unwrap_or(cell)
        };
        let ends = self.layout.ends.map(|column| whole(row.cell(column)));
        let is_missing = |name| {
            matches!(name, "NA" | "NaN") && (self.quotes_words || ends.into_iter().any(is_number))
        };
        ends.map(|name| if is_missing(name) { "" } else { name })
    }

    fn way(&self, row: &TableRow) -> Way {
        match self.layout.direction.map(|column| row.cell(column).to_lowercase()).as_deref() {
            Some("directed" | "true" | "yes" | "one-way" | "oneway" | "forward") => Way::Forward,
            Some("undirected" | "mutual" | "false" | "no" | "two-way" | "both") => Way::Both,
            _ => self.plain,
        }
    }
}
