//! Where the edges are in a table: its title, its header, and the columns that matter.

use super::rows::{SAMPLE, Table, TableRow};
use crate::rat::graph::GraphError;
use crate::rat::graph::formats::headings::{self, FirstRow};
use crate::rat::graph::formats::{edges, is_weight};
use crate::rat::graph::name::is_number;

const MOST_TITLES: usize = 4;
const DIRECTION_HEADINGS: [&str; 6] =
    ["type", "directed", "direction", "oneway", "one_way", "one-way"];

pub struct Layout {
    /// The title and the header, which files that were joined end to end repeat.
    pub preamble: Vec<TableRow>,
    pub ends: [usize; 2],
    /// The column that says whether an edge is directed.
    pub direction: Option<usize>,
    pub width: usize,
}

/// Whether the first column numbers the rows, by what the header has above it.
#[derive(Clone, Copy, PartialEq)]
enum IndexColumn {
    None,
    /// An empty cell, as pandas writes.
    Blank,
    /// No cell at all, as R's `write.table` writes.
    Unheaded,
}

impl Layout {
    /// An error comes with the offset of the row that is to blame.
    pub fn of(table: &Table) -> Result<Self, (usize, GraphError)> {
        let sample: Vec<_> = table.rows().take(SAMPLE).collect();
        let titles = titles(&sample);
        let Some((first, body)) = sample[titles..].split_first() else {
            return Err((0, GraphError::NoEdges));
        };
        let refusal = |row: &TableRow, error: fn(String) -> GraphError| {
            Err((row.offset, error(row.written())))
        };
        let index = IndexColumn::of(first, body);
        let shift = usize::from(index == IndexColumn::Unheaded);
        let headed = headings::ends(first.cells()).map(|ends| ends.map(|column| column + shift));
        let ends = headed.unwrap_or(if index == IndexColumn::None { [0, 1] } else { [1, 2] });
        let names = ends.map(|column| first.cell(column - shift));
        if names.map(str::to_lowercase) == ["id", "label"] {
            return Err((0, GraphError::UnreadFormat("a table of houses without their edges")));
        }

        // A third column of words is no weight, so its row is no edge.
        let is_header = index != IndexColumn::None || !has_only_weights(first, 2);
        let verdict = if is_header && first.cells().all(|cell| !is_number(cell))
            || index != IndexColumn::None
        {
            FirstRow::Header
        } else {
            judge(names, || other_names(table, titles, first, ends))
        };
        let is_numbered = |rows| {
            index == IndexColumn::None
                && first.filled() > 2
                && !first.cell(2).starts_with('{')
                && counts_up(rows)
        };
        let is_guess_sound = || {
            !names[1].is_empty()
                && !is_numbered(body)
                && body.iter().all(|row| has_only_weights(row, ends[1] + 1))
        };
        match verdict {
            FirstRow::Unclear if names[1].is_empty() => refusal(first, GraphError::Title),
            FirstRow::Unclear => refusal(first, GraphError::Header),
            FirstRow::Header if headed.is_none() && !is_guess_sound() => {
                refusal(first, GraphError::Columns)
            }
            FirstRow::Header => {
                let is_direction =
                    |cell: &str| DIRECTION_HEADINGS.contains(&cell.to_lowercase().as_str());
                let direction = first.cells().position(is_direction).map(|column| column + shift);
                let preamble = sample[..=titles].to_vec();
                Ok(Self { preamble, ends, direction, width: first.width() + shift })
            }
            FirstRow::Edge if titles > 0 => refusal(&sample[0], GraphError::Title),
            FirstRow::Edge if is_numbered(&sample) || may_list_neighbours(&sample) => {
                refusal(first, GraphError::Columns)
            }
            FirstRow::Edge => {
                Ok(Self { preamble: Vec::new(), ends: [0, 1], direction: None, width: 2 })
            }
        }
    }
}

impl IndexColumn {
    fn of(first: &TableRow, body: &[TableRow]) -> Self {
        if first.cell(0).is_empty() && first.filled() > 1 {
            Self::Blank
        } else if body.iter().all(|row| row.width() == first.width() + 1) && counts_up(body) {
            Self::Unheaded
        } else {
            Self::None
        }
    }
}

/// How many rows of a single cell stand above a header with known headings.
fn titles(sample: &[TableRow]) -> usize {
    let titles = sample.iter().take(MOST_TITLES).take_while(|row| row.filled() == 1).count();
    let is_header = |row: &TableRow| headings::ends(row.cells()).is_some();
    if sample.get(titles).is_some_and(is_header) { titles } else { 0 }
}

fn other_names<'a>(
    table: &Table<'a>,
    titles: usize,
    first: &'a TableRow,
    ends: [usize; 2],
) -> impl Iterator<Item = String> + 'a {
    let rows = table.rows().skip(titles).filter(|row| !row.is_like(first));
    rows.flat_map(move |row| ends.map(|column| row.cell(column).to_owned()))
        .filter(|name| !name.is_empty())
}

fn judge<Names: Iterator<Item = String>>(names: [&str; 2], others: impl Fn() -> Names) -> FirstRow {
    let has_others = others().next().is_some();
    match names {
        // These are the headings that pandas gives columns without names.
        ["0", "1"] if has_others && others().all(|name| !is_number(&name)) => FirstRow::Header,
        [only, ""] if has_others && others().all(|name| name != only) => FirstRow::Unclear,
        [_, ""] => FirstRow::Edge,
        _ => headings::judge(names, others),
    }
}

/// From this column on. networkx ends a row with its attributes, in braces.
pub fn has_only_weights(row: &TableRow, column: usize) -> bool {
    let mut extras = row.cells().skip(column).take_while(|cell| !cell.starts_with('{'));
    extras.all(|cell| cell.is_empty() || is_weight(cell))
}

fn may_list_neighbours(rows: &[TableRow]) -> bool {
    let lines: Vec<_> = rows.iter().map(TableRow::written).collect();
    rows.len() < SAMPLE && edges::may_list_neighbours(lines.iter().map(String::as_str))
}

/// Whether the first column numbers the rows, from 0 or 1.
fn counts_up(rows: &[TableRow]) -> bool {
    let counts_from =
        |first: usize| (first..).zip(rows).all(|(number, row)| row.cell(0) == number.to_string());
    rows.len() > 1 && (counts_from(0) || counts_from(1))
}
