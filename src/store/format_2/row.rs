//! One line of a graph in format 2.

use crate::rat::GraphError;

const LONGEST_NAME: usize = 64;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy)]
pub struct EdgeRow<'a> {
    pub from: &'a str,
    /// `None` for a lone name.
    pub to: Option<&'a str>,
    pub is_two_way: bool,
}

/// The line without its comment, networkx's `{}` and a spreadsheet's empty cells.
pub fn trimmed(line: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || c == '\u{feff}';
    let line = line.split('#').next().unwrap_or(line).trim_matches(is_padding);
    let line = line.strip_suffix("{}").unwrap_or(line).trim_matches(is_padding);
    // A spreadsheet puts a comment that holds a comma in quotes.
    if line == "\"" { "" } else { line }
}

impl<'a> EdgeRow<'a> {
    /// Expects a [`trimmed`] line. Names may hold spaces only if something else parts them.
    pub fn read(line: &'a str) -> Result<Self, GraphError> {
        if line.matches('"').count() % 2 == 1 {
            return Err(GraphError::Edge(line.to_owned()));
        }
        let arrow = line.split_once("->").or_else(|| line.split_once('→'));
        let is_one_cell =
            line.starts_with('"') && line.ends_with('"') && line.split('"').count() == 3;
        let cells: Vec<&str> = match arrow {
            Some((from, to)) => vec![from, to],
            None if is_one_cell => vec![line],
            None if line.contains(SEPARATORS) => {
                line.split(SEPARATORS).filter(|cell| !cell.trim().is_empty()).take(3).collect()
            }
            None if line.contains('"') => {
                line.split('"').filter(|cell| !cell.trim().is_empty()).take(3).collect()
            }
            None => line.split_whitespace().take(3).collect(),
        };
        let name = |cell| name(cell, line);
        match cells[..] {
            [only] => Ok(Self { from: name(only)?, to: None, is_two_way: false }),
            [from, to] => {
                Ok(Self { from: name(from)?, to: Some(name(to)?), is_two_way: arrow.is_none() })
            }
            [] => Err(GraphError::Edge(line.to_owned())),
            _ => Err(GraphError::ManyNames(line.to_owned())),
        }
    }

    pub fn names(self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.from).chain(self.to)
    }
}

fn name<'a>(cell: &'a str, line: &str) -> Result<&'a str, GraphError> {
    let name =
        cell.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c));
    if name.contains(['\u{fffd}', '\0']) {
        Err(GraphError::Encoding(line.to_owned()))
    } else if name.trim_matches(['-', '.']).is_empty()
        || name.chars().count() > LONGEST_NAME
        || !name.chars().all(is_allowed)
    {
        Err(GraphError::Edge(line.to_owned()))
    } else {
        Ok(name)
    }
}

/// Anything that prints, in any script, but no ASCII mark that a plan or an edge could need.
fn is_allowed(c: char) -> bool {
    match c {
        '_' | '-' | '.' | '\'' | ' ' => true,
        _ if c.is_ascii() => c.is_ascii_alphanumeric(),
        // These reorder or hide the text around them.
        '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => false,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => false,
        '←' | '→' | '↔' => false,
        _ => !c.is_control() && !c.is_whitespace(),
    }
}
