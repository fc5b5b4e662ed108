//! DIMACS and PACE: `p edge 5 4`, and then `e 1 2`, the one-way `a 1 2`, or just `1 2`.

use super::is_weight;
use crate::number;
use crate::rat::graph::GraphError;
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::Cursor;

const PROBLEM: &str = "the counts of houses and edges, as in p edge 5 4";
const EDGE: &str = "an edge, as in e 1 2, or c before a comment";

pub fn read(cursor: &mut Cursor, plain: Way) -> Result<Option<GraphBuilder>, GraphError> {
    let Some(problem) = next_line(cursor) else { return Ok(None) };
    let (houses, promised) = counts(problem).ok_or_else(|| GraphError::syntax(problem, PROBLEM))?;
    let mut graph = GraphBuilder::numbered(1, houses)?;
    let mut found = 0;
    let mut ahead = cursor.clone();
    while let Some(line) = next_line(&mut ahead).filter(|line| !line.starts_with(['p', 'P'])) {
        *cursor = ahead.clone();
        let mut words = words(line).peekable();
        let way = match words.next_if(|word| word.starts_with(char::is_alphabetic)) {
            None | Some("e" | "E") => plain,
            Some("a" | "A") => Way::Forward,
            // A house's weight, colour or place.
            Some("n" | "N" | "v" | "V" | "d" | "D" | "x" | "X") => continue,
            Some(_) => return Err(GraphError::syntax(line, EDGE)),
        };
        let ends = [words.next(), words.next()].map(|word| number::unsigned(word?));
        let ([Some(from), Some(to)], true) = (ends, words.all(is_weight)) else {
            return Err(GraphError::syntax(line, EDGE));
        };
        graph.join(graph.house_numbered(from)?, graph.house_numbered(to)?, way)?;
        found += 1;
    }
    // Some files count an edge both ways and list it once, and some do the opposite.
    if ![found, 2 * found].contains(&promised) && promised.checked_mul(2) != Some(found) {
        cursor.blame(problem);
        return Err(GraphError::Miscount { noun: "edge", promised, found });
    }
    Ok(Some(graph))
}

fn next_line<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    std::iter::from_fn(|| cursor.next_content()).find(|line| !line.starts_with(['c', 'C']))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .filter(|word| !word.is_empty())
}

fn counts(line: &str) -> Option<(usize, usize)> {
    match words(line).take(5).collect::<Vec<_>>()[..] {
        // These share the layout, but their lines are clauses or sets.
        [_, "cnf" | "wcnf" | "hs", ..] => None,
        ["p" | "P", _, houses, edges] | ["p" | "P", houses, edges] => {
            number::unsigned(houses).zip(number::unsigned(edges))
        }
        _ => None,
    }
}
