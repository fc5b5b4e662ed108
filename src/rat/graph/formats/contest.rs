//! The layout of programming contests: the counts `n m`, and then `m` edges.
//!
//! A lone `n` begins a tree. There may be several cases, under a line that counts them or above a
//! line of zeros.

use super::is_weight;
use crate::number;
use crate::rat::MAX_MOVES;
use crate::rat::graph::GraphError;
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::Cursor;

const COUNTS: &str = "the numbers of houses and edges, as in 5 4";
const EDGE: &str = "an edge between two numbered houses, as in 1 2";

pub fn read(cursor: &mut Cursor, way: Way) -> Result<Option<GraphBuilder>, GraphError> {
    if cursor.offset() > 0 {
        return case(cursor, way);
    }
    if cursor.contents().next().is_some_and(|title| title.starts_with(char::is_alphabetic)) {
        cursor.next_content();
    }
    let mut lines = cursor.contents().map(numbers);
    let Some(Some((first, None))) = lines.next() else { return case(cursor, way) };
    let second = lines.clone().next().flatten();
    let lone_lines = lines.clone().filter(|line| matches!(line, Some((_, None)))).count();
    let count = lines.count();
    match second {
        // The two counts may have a line each.
        Some((edges, None)) if lone_lines == 1 && count == edges.saturating_add(1) => {
            cursor.next_content();
            cursor.next_content();
            graph(cursor, first, edges, way).map(Some)
        }
        Some((_, Some(_))) if lone_lines > 0 || count < first => case(cursor, way),
        None => case(cursor, way),
        Some(_) => {
            let line = cursor.next_content().unwrap_or_default();
            check_cases(cursor, line, first, way)?;
            case(cursor, way)
        }
    }
}

fn check_cases(
    cursor: &mut Cursor,
    line: &str,
    promised: usize,
    way: Way,
) -> Result<(), GraphError> {
    let (start, mut found) = (cursor.clone(), 0);
    while case(cursor, way)?.is_some() {
        found += 1;
    }
    *cursor = start;
    cursor.blame(line);
    if found == promised {
        Ok(())
    } else {
        Err(GraphError::Miscount { noun: "case", promised, found })
    }
}

fn case(cursor: &mut Cursor, way: Way) -> Result<Option<GraphBuilder>, GraphError> {
    let Some(line) = cursor.next_content() else { return Ok(None) };
    match numbers(line).ok_or_else(|| GraphError::syntax(line, COUNTS))? {
        (0, None | Some(0)) => match cursor.next_content() {
            Some(line) => Err(GraphError::syntax(line, "nothing after the line of zeros")),
            None => Ok(None),
        },
        (houses, edges) => {
            graph(cursor, houses, edges.unwrap_or(houses.saturating_sub(1)), way).map(Some)
        }
    }
}

/// Houses are numbered from 1, unless an edge names house 0.
fn graph(
    cursor: &mut Cursor,
    houses: usize,
    promised: usize,
    way: Way,
) -> Result<GraphBuilder, GraphError> {
    let header = cursor.clone();
    if promised > 2 * MAX_MOVES {
        return Err(GraphError::TooManyMoves);
    }
    let names_zero = |line: &str| matches!(numbers(line), Some((0, _) | (_, Some(0))));
    let zeros = cursor.contents().take(promised).filter(|line| names_zero(line)).count();
    let mut graph = GraphBuilder::numbered(usize::from(zeros == 0), houses)?;
    for found in 0..promised {
        let line = cursor.next_content();
        // In a file that counts from 1, a last line of zeros is its end and no loop.
        let is_end = |line: &&str| {
            numbers(line) == Some((0, Some(0))) && zeros == 1 && cursor.contents().next().is_none()
        };
        let Some(line) = line.filter(|line| found == 0 || !is_end(line)) else {
            *cursor = header;
            return Err(GraphError::Miscount { noun: "edge", promised, found });
        };
        let Some((from, Some(to))) = numbers(line) else {
            return Err(GraphError::syntax(line, EDGE));
        };
        graph.join(graph.house_numbered(from)?, graph.house_numbered(to)?, way)?;
    }
    Ok(graph)
}

/// The first one or two numbers of a line that holds only numbers.
fn numbers(line: &str) -> Option<(usize, Option<usize>)> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
    let mut cells = line.split(is_gap).filter(|cell| !cell.is_empty());
    let first = number::unsigned(cells.next()?)?;
    let second = match cells.next() {
        Some(cell) => Some(number::unsigned(cell)?),
        None => None,
    };
    // Weights may follow, but a whole graph on one line is not this layout.
    (cells.by_ref().take(2).all(is_weight) && cells.next().is_none()).then_some((first, second))
}
