//! Which of a graph's first lines were a title or a header in format 2.

use super::is_number;
use super::row::EdgeRow;
use crate::rat::GraphError;

/// The headings that people and programs give a column, without any number or letter at the end.
const HEADINGS: &[&str] = &[
    "source",
    "src",
    "origin",
    "from",
    "start",
    "parent",
    "target",
    "destination",
    "dest",
    "dst",
    "to",
    "end",
    "child",
    "node",
    "vertex",
    "house",
    "room",
    "neighbor",
    "neighbour",
];

/// How many lines to pass over: up to a pair of known headings, or else up to two lines of words
/// above a file of nothing but numbers. Expects no blank lines.
pub fn length<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<usize, GraphError> {
    let others = |line: &'a str| rows(lines.clone().filter(move |&other| other != line));
    // `node1,node2` is an edge in a file that has other nodes.
    let is_header = |line: &'a str| {
        let cells = EdgeRow::read(line).ok().and_then(|row| Some([row.from, row.to?].map(stem)));
        cells.is_some_and(|cells| {
            cells.iter().all(|cell| is_heading(cell))
                && !others(line).flat_map(EdgeRow::names).any(|name| cells.contains(&stem(name)))
        })
    };
    // Above the header there may be a title, whose words are not houses further down.
    let is_apart = |line: &'a str| {
        let words: Vec<_> = rows(std::iter::once(line)).flat_map(EdgeRow::names).collect();
        !others(line).flat_map(EdgeRow::names).any(|name| words.contains(&name))
    };
    let mut first = lines.clone();
    match (first.next(), first.next()) {
        (Some(line), _) if is_header(line) => return Ok(1),
        (Some(title), Some(line))
            if is_header(line) && is_apart(title) && others(line).nth(1).is_some() =>
        {
            return Ok(2);
        }
        _ => {}
    }

    let is_numbers = |line: &str| EdgeRow::read(line).is_ok_and(|row| row.names().all(is_number));
    let is_words = |line: &&str| match EdgeRow::read(line) {
        Ok(row) => !row.names().any(is_number),
        Err(_) => line.starts_with(|c: char| c.is_alphabetic() || c == '"'),
    };
    let words = lines.clone().take(2).take_while(is_words).count();
    let mut rest = lines.clone().skip(words).peekable();
    if words > 0 && rest.peek().is_some() && rest.all(is_numbers) {
        return Ok(words);
    }

    let has_cells = |line: &str| line.contains([',', ';', '\t']);
    let is_table = || lines.clone().nth(2).is_some() && lines.clone().skip(2).all(has_cells);
    // Houses such as `v1` and `v2`, or `a` and `b`, belong with the others of their kind.
    let is_strange = |line: &'a str| {
        let kind = |name| Some(stem(name)).filter(|stem| stem.chars().nth(1).is_some());
        let edge = EdgeRow::read(line).ok().filter(|row| row.is_two_way);
        let kinds: Vec<_> = edge.into_iter().flat_map(EdgeRow::names).map(kind).collect();
        edge.is_some_and(|row| !row.names().any(is_number))
            && !others(line).flat_map(EdgeRow::names).any(|name| kinds.contains(&kind(name)))
    };
    match lines.clone().next() {
        Some(line) if has_cells(line) && is_table() && is_strange(line) => {
            Err(GraphError::Header(line.to_owned()))
        }
        Some(line)
            if line.contains(' ')
                && !line.contains([',', ';', '\t', '>', '"'])
                && is_table()
                && is_apart(line) =>
        {
            Err(GraphError::Title(line.to_owned()))
        }
        _ => Ok(0),
    }
}

fn rows<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = EdgeRow<'a>> {
    lines.filter_map(|line| EdgeRow::read(line).ok())
}

fn is_heading(stem: &str) -> bool {
    let is_its_name = |ending| ["", "a", "b", "id", "name"].contains(&ending);
    HEADINGS.iter().filter_map(|word| stem.strip_prefix(word)).any(is_its_name)
}

fn stem(cell: &str) -> String {
    cell.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase().replace([' ', '_'], "")
}
