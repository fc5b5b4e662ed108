//! Whether a first row names the columns, or is an edge like the others.

use crate::rat::graph::name::{self, is_number};

/// What a heading says that its column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Source,
    Target,
    /// One end of an edge, as `node1` and `node2` both are.
    End,
}

const SOURCES: &[&str] = &["source", "src", "origin", "from", "start", "parent", "tail"];
const TARGETS: &[&str] = &[
    "target",
    "tgt",
    "destination",
    "dest",
    "dst",
    "to",
    "end",
    "child",
    "head",
    "neighbor",
    "neighbour",
];
const ENDS: &[&str] = &["node", "vertex", "house", "room"];

pub fn role(cell: &str) -> Option<Role> {
    if matches!(cell, "V1" | "V2" | "v1" | "v2") {
        return Some(Role::End);
    }
    // As in `start_station`.
    let stem = stem(cell.split_once('_').map_or(cell, |(first, _)| first));
    let is_padding = |ending: &str| {
        ["", "s", "a", "b", "id", "name"].contains(&ending)
            || ENDS.contains(&ending.trim_end_matches("id"))
    };
    // `toa` and `tos` are as likely to be houses.
    let has = |words: &[&str]| {
        words.iter().any(|word| {
            stem.strip_prefix(word)
                .is_some_and(|ending| is_padding(ending) && (word.len() > 2 || ending.len() != 1))
        })
    };
    let roles = [(SOURCES, Role::Source), (TARGETS, Role::Target), (ENDS, Role::End)];
    roles.into_iter().find(|(words, _)| has(words)).map(|(_, role)| role)
}

/// The columns of an edge's first and second house, if the headings tell.
pub fn ends<'a>(cells: impl Iterator<Item = &'a str>) -> Option<[usize; 2]> {
    let roles: Vec<_> = cells.map(role).collect();
    let columns =
        |role| (0..roles.len()).filter(|&column| roles[column] == Some(role)).collect::<Vec<_>>();
    match [Role::Source, Role::Target, Role::End].map(columns).each_ref().map(Vec::as_slice) {
        [&[from], &[to], _] | [&[], &[], &[from, to]] => Some([from, to]),
        [&[from], &[], &[to]] | [&[], &[to], &[from]] => Some([from, to]),
        _ => None,
    }
}

/// Whether this is the header of a table whose columns an edge list would mistake.
pub fn needs_columns(line: &str) -> bool {
    let cells: Vec<_> =
        line.split([',', ';', '\t']).map(|cell| cell.trim().trim_matches('"')).collect();
    let is_weight =
        |cell: &&str| ["", "weight", "cost", "length", "distance"].contains(&stem(cell).as_str());
    cells.len() > 2
        && ends(cells.iter().copied())
            .is_some_and(|ends| ends != [0, 1] || !cells[2..].iter().all(is_weight))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstRow {
    Header,
    Edge,
    Unclear,
}

/// Judges the first row's two names by the names in all the other rows.
pub fn judge<Name: AsRef<str>, Names: Iterator<Item = Name>>(
    first: [&str; 2],
    others: impl Fn() -> Names,
) -> FirstRow {
    let stems = first.map(stem);
    let recurs = || others().any(|name| first.contains(&name.as_ref()));
    // `node1,node2` is an edge in a file that has other nodes.
    let has_kin =
        || others().any(|name| !is_number(name.as_ref()) && stems.contains(&stem(name.as_ref())));
    // As in `city1,city2`.
    let is_numbered_pair = stems[0].len() > 2
        && first[0].strip_suffix('1').is_some_and(|stem| first[1].strip_suffix('2') == Some(stem));
    if first.iter().any(|name| is_number(name)) || recurs() {
        FirstRow::Edge
    } else if others().next().is_some() && others().all(|name| is_number(name.as_ref())) {
        FirstRow::Header
    } else if has_kin() {
        FirstRow::Edge
    } else if first.iter().all(|name| role(name).is_some()) || is_numbered_pair {
        FirstRow::Header
    } else if others().nth(1).is_none()
        || !first.iter().all(|name| name.starts_with(char::is_alphabetic))
    {
        FirstRow::Edge
    } else if stems.iter().all(|stem| stem.chars().count() == 1)
        && others().any(|name| stem(name.as_ref()).chars().count() == 1)
    {
        // `a b` belongs with `c d`.
        if first == ["u", "v"] { FirstRow::Unclear } else { FirstRow::Edge }
    } else {
        FirstRow::Unclear
    }
}

fn stem(cell: &str) -> String {
    name::normal(cell.trim_end_matches(|c: char| c.is_ascii_digit()))
        .to_lowercase()
        .replace([' ', '_', '.', ':'], "")
}
