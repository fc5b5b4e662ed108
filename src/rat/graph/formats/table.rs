//! CSV: a table with an edge in each row, as spreadsheets, pandas, R and Gephi write it.

use csv::{ReaderBuilder, StringRecord};

use super::headings::{self, FirstRow};
use super::{edges, is_weight, lists};
use crate::quoting;
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::Cursor;
use crate::rat::graph::name::is_number;
use crate::rat::graph::{GraphError, Reading};

/// Of two that part as many lines, the earlier is taken.
const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// How many rows may stand above the header, and how many show what the columns hold.
const MOST_TITLES: usize = 4;
const SAMPLE: usize = 50;

pub fn read(cursor: &mut Cursor, reading: &Reading) -> Result<GraphBuilder, GraphError> {
    let table = Table::new(cursor);
    cursor.advance(cursor.rest().len());
    let mut offset = 0;
    let graph = table.graph(reading, &mut offset);
    // A row's place is the end of the row before it.
    let row = table.text.get(offset..).unwrap_or_default().trim_start_matches(['\r', '\n']);
    cursor.blame(row);
    graph
}

struct Table<'a> {
    text: &'a str,
    delimiter: u8,
}

/// Where the edges are in a table.
struct Layout {
    /// The title and the header, which files that were joined end to end repeat.
    preamble: Vec<StringRecord>,
    ends: [usize; 2],
    /// The column that says whether an edge is directed.
    direction: Option<usize>,
    width: usize,
}

impl<'a> Table<'a> {
    fn new(cursor: &Cursor<'a>) -> Self {
        // Excel names the delimiter on a line of its own.
        let mut after = cursor.clone();
        if let Some(&[delimiter]) =
            after.next().and_then(|line| line.strip_prefix("sep=")).map(str::as_bytes)
        {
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
    fn rows(&self) -> impl Iterator<Item = StringRecord> + 'a {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(self.delimiter).has_headers(false).flexible(true);
        let is_spaced = self.delimiter == b' ';
        // Text that is in memory, in rows of any length, gives no errors.
        let rows = builder.from_reader(self.text.as_bytes()).into_records().flatten();
        let rows = rows.map(move |row| if is_spaced { without_gaps(&row) } else { row });
        rows.filter(|row| {
            let is_comment = cell(row, 0).strip_prefix('#').is_some_and(|rest| {
                rest.is_empty() || rest.starts_with([' ', '#']) || filled(row) == 1
            });
            filled(row) > 0 && !is_comment
        })
    }

    /// Leaves `offset` at the row that is to blame for any error.
    fn graph(&self, reading: &Reading, offset: &mut usize) -> Result<GraphBuilder, GraphError> {
        let layout = self.layout(offset)?;
        let mut graph = GraphBuilder::default();
        let mut first_seen = Vec::new();
        let repeats =
            |row: &StringRecord| layout.preamble.iter().any(|above| cells(above).eq(cells(row)));
        for row in self.rows().filter(|row| !repeats(row)) {
            *offset = start(&row);
            self.add(&row, &layout, reading.way(), &mut graph)?;
            first_seen.resize(graph.size(), *offset);
        }
        let is_list =
            |(name, _): &(&String, usize)| !reading.is_stated() && lists::is_list(name, &graph);
        if let Some((name, row)) = graph.names().iter().zip(first_seen).find(is_list) {
            *offset = row;
            return Err(GraphError::ListInCell(name.clone()));
        }
        Ok(graph)
    }

    fn add(
        &self,
        row: &StringRecord,
        layout: &Layout,
        plain: Way,
        graph: &mut GraphBuilder,
    ) -> Result<(), GraphError> {
        let ragged = || GraphError::Ragged { row: self.written(row), columns: layout.width };
        let is_headless = layout.preamble.is_empty();
        let mut extras = cells(row).skip(if is_headless { 2 } else { layout.width });
        if extras.any(|cell| !(cell.is_empty() || is_headless && is_weight(cell))) {
            return Err(if is_headless {
                GraphError::Columns(self.written(row))
            } else {
                ragged()
            });
        }
        let way = match layout.direction.map(|column| cell(row, column).to_lowercase()).as_deref() {
            Some("directed" | "true") => Way::Forward,
            Some("undirected" | "mutual" | "false") => Way::Both,
            _ => plain,
        };
        match layout.ends.map(|column| cell(row, column)) {
            ["", ""] => Err(ragged()),
            [only, _]
                if row.len() == 1
                    && (only.contains([' ', ',', ';', '\t', '-'])
                        || edges::find_link(only).is_some()) =>
            {
                Err(GraphError::NoCells(self.written(row)))
            }
            [only, ""] | ["", only] => graph.house(only).map(|_| ()),
            [from, to] if from.contains('>') || to.contains('>') || self.delimiter == b' ' => {
                if to.chars().all(|c| c.is_ascii_punctuation())
                    || [from, to].iter().any(|name| edges::find_link(name).is_some())
                {
                    return Err(GraphError::NoCells(self.written(row)));
                }
                let (from, to) = (graph.house(from)?, graph.house(to)?);
                graph.join(from, to, way)
            }
            [from, to] => {
                let (from, to) = (graph.house(from)?, graph.house(to)?);
                graph.join(from, to, way)
            }
        }
    }

    fn layout(&self, offset: &mut usize) -> Result<Layout, GraphError> {
        let sample: Vec<_> = self.rows().take(SAMPLE).collect();
        let named = sample
            .iter()
            .take(MOST_TITLES + 1)
            .position(|row| headings::ends(cells(row)).is_some());
        let titles =
            named.filter(|&at| sample[..at].iter().all(|row| filled(row) == 1)).unwrap_or(0);
        let Some((first, body)) = sample[titles..].split_first() else {
            return Err(GraphError::NoEdges);
        };
        *offset = start(first);

        // R's `write.table` gives its column of row names no heading.
        let shift = usize::from(
            !body.is_empty()
                && body.iter().all(|row| row.len() == first.len() + 1)
                && counts_up(body),
        );
        let has_index = shift == 1 || cell(first, 0).is_empty() && filled(first) > 1;
        let headed = headings::ends(cells(first)).map(|ends| ends.map(|column| column + shift));
        let ends = headed.unwrap_or(if has_index { [1, 2] } else { [0, 1] });
        let names = ends.map(|column| cell(first, column - shift));
        let others = || {
            let rows = self.rows().skip(titles).filter(|row| !cells(row).eq(cells(first)));
            rows.flat_map(move |row| ends.map(|column| cell(&row, column).to_owned()))
                .filter(|name| !name.is_empty())
        };
        // A third column of words is no weight, so its row is no edge.
        let has_more_words = cells(first).skip(2).any(|cell| !cell.is_empty() && !is_weight(cell));
        let verdict = match names {
            _ if has_index || titles > 0 || has_more_words && headed.is_some() => FirstRow::Header,
            // These are the headings that pandas gives columns without names.
            ["0", "1"] if !body.is_empty() && others().all(|name| !is_number(&name)) => {
                FirstRow::Header
            }
            [only, ""] if others().any(|name| name == only) => FirstRow::Edge,
            [_, ""] if body.iter().all(|row| filled(row) > 1) => {
                return Err(GraphError::Title(self.written(first)));
            }
            [_, ""] => FirstRow::Edge,
            _ => headings::judge(names, others),
        };
        let holds_weights = |row: &StringRecord| {
            cells(row).skip(ends[1] + 1).all(|cell| cell.is_empty() || is_weight(cell))
        };
        let is_nodes = names.map(str::to_lowercase) == ["id", "label"];
        let has_row_numbers = !has_index
            && filled(first) > 2
            && counts_up(if verdict == FirstRow::Edge { &sample } else { body })
            && body.len() > 1;
        match verdict {
            _ if is_nodes => Err(GraphError::UnreadFormat("a table of houses without their edges")),
            FirstRow::Unclear => Err(GraphError::Header(self.written(first))),
            FirstRow::Header
                if headed.is_none() && (has_row_numbers || !body.iter().all(holds_weights)) =>
            {
                Err(GraphError::Columns(self.written(first)))
            }
            FirstRow::Header => {
                let is_direction =
                    |cell: &str| ["type", "directed"].contains(&cell.to_lowercase().as_str());
                let direction = cells(first).position(is_direction).map(|column| column + shift);
                Ok(Layout {
                    preamble: sample[..=titles].to_vec(),
                    ends,
                    direction,
                    width: first.len() + shift,
                })
            }
            FirstRow::Edge => {
                let lines = sample.iter().map(|row| self.written(row)).collect::<Vec<_>>();
                if sample.len() < SAMPLE
                    && edges::may_list_neighbours(lines.iter().map(String::as_str))
                {
                    return Err(GraphError::Columns(self.written(first)));
                }
                Ok(Layout { preamble: Vec::new(), ends: [0, 1], direction: None, width: 2 })
            }
        }
    }

    fn written(&self, row: &StringRecord) -> String {
        cells(row).collect::<Vec<_>>().join(&char::from(self.delimiter).to_string())
    }
}

/// A space after a delimiter hides a cell's quotes from the CSV reader.
fn cell(row: &StringRecord, column: usize) -> &str {
    let cell = row.get(column).unwrap_or_default();
    let text = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inside.filter(|_| text.len() < cell.len()).unwrap_or(text)
}

fn cells(row: &StringRecord) -> impl Iterator<Item = &str> {
    (0..row.len()).map(|column| cell(row, column))
}

fn filled(row: &StringRecord) -> usize {
    cells(row).filter(|cell| !cell.is_empty()).count()
}

fn start(row: &StringRecord) -> usize {
    row.position().map_or(0, |position| position.byte() as usize)
}

fn without_gaps(row: &StringRecord) -> StringRecord {
    let mut closed: StringRecord = row.iter().filter(|cell| !cell.is_empty()).collect();
    closed.set_position(row.position().cloned());
    closed
}

/// Whether the first column numbers the rows, from 0 or 1.
fn counts_up(rows: &[StringRecord]) -> bool {
    (0..=1).any(|first| {
        (first..).zip(rows).all(|(number, row): (usize, _)| cell(row, 0) == number.to_string())
    })
}
