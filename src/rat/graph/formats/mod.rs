//! A reader for each format. Each takes the graph at the cursor and leaves the cursor after it.

pub mod adjacency;
mod contest;
mod dimacs;
mod dot;
pub mod edges;
pub mod graph6;
mod graphml;
pub mod headings;
mod lists;
mod table;

use super::builder::GraphBuilder;
use super::cursor::Cursor;
use super::{GraphError, GraphFormat, Reading};

/// `None` once the file has no more graphs.
pub fn read(cursor: &mut Cursor, reading: &Reading) -> Result<Option<GraphBuilder>, GraphError> {
    match reading.format() {
        _ if cursor.rest().is_empty() => Ok(None),
        GraphFormat::Edges => edges::read(cursor, reading).map(Some),
        GraphFormat::Csv => table::read(cursor, reading).map(Some),
        GraphFormat::Adjacency => adjacency::read(cursor, reading.way()),
        GraphFormat::Contest => contest::read(cursor, reading.way()),
        GraphFormat::Dimacs => dimacs::read(cursor, reading.way()),
        GraphFormat::Dot => dot::read(cursor),
        GraphFormat::GraphMl => graphml::read(cursor),
        GraphFormat::Graph6 => graph6::read(cursor),
    }
}

/// A number beside an edge, which makes no difference to a rat. It may have a decimal comma.
fn is_weight(cell: &str) -> bool {
    let is_decimal =
        |text: &str| text.contains(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
    is_decimal(cell) || is_decimal(&cell.replacen(',', ".", 1))
}
