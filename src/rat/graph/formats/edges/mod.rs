//! The plain edge list: an edge, a chain of edges or a lone house on each line.

mod doubts;
mod preamble;
mod row;

pub use self::row::find_link;
use self::row::{Link, Row};
use super::{is_weight, lists};
use crate::quoting;
use crate::rat::House;
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::Cursor;
use crate::rat::graph::name::is_number;
use crate::rat::graph::{GraphError, Reading};

pub fn read(cursor: &mut Cursor, reading: &Reading) -> Result<GraphBuilder, GraphError> {
    let lines = cursor.clone().map(row::content).filter(|line| !line.is_empty());
    // Files that were joined end to end repeat their header.
    let preamble: Vec<_> = lines.clone().take(preamble::length(lines.clone())).collect();
    let lines = lines.filter(|line| !preamble.contains(line));
    let mut reader = EdgeReader::default();
    let mut read_all = || {
        if !reading.is_stated() {
            doubts::about_direction(cursor.clone(), reading.way())?;
            doubts::about_layout(lines.clone())?;
        }
        for line in lines.clone() {
            let added = Row::read(line).and_then(|row| reader.add(&row, reading.way()));
            added.map_err(|error| (line, error))?;
        }
        reader.check_hyphens()?;
        if reading.is_stated() { Ok(()) } else { reader.check_names() }
    };
    let outcome = read_all();
    cursor.advance(cursor.rest().len());
    outcome.map(|()| reader.graph).map_err(|(part, error)| {
        cursor.blame(part);
        match error {
            GraphError::ManyNames(line) if doubts::suits_adjacency(lines) => {
                GraphError::Neighbours(line)
            }
            other => other,
        }
    })
}

/// Whether the first of these lines would be passed over, as a title or a header.
pub fn has_preamble<'a>(lines: impl Lines<'a>) -> bool {
    preamble::length(lines) > 0
}

/// Whether these lines of numbers may each be a house and its neighbours.
pub fn may_list_neighbours<'a>(lines: impl Lines<'a>) -> bool {
    doubts::list_of_neighbours(lines).is_some()
}

/// The lines of a file, without comments and blank lines.
pub trait Lines<'a>: Iterator<Item = &'a str> + Clone {}
impl<'a, T: Iterator<Item = &'a str> + Clone> Lines<'a> for T {}

/// An error, and the part of the text that is to blame.
type Blamed<'a> = (&'a str, GraphError);

#[derive(Default)]
struct EdgeReader<'a> {
    graph: GraphBuilder,
    /// Whether any edge is written `a-b`.
    has_hyphen_edge: bool,
    /// Each house that first appears without quotes, and whether that is beside an arrow or a dash.
    bare_names: Vec<(&'a str, bool)>,
}

impl<'a> EdgeReader<'a> {
    fn add(&mut self, row: &Row<'a>, plain: Way) -> Result<(), GraphError> {
        if let Some(name) = row.lone().and_then(quoting::unquote) {
            return self.graph.exact_house(name.trim()).map(|_| ());
        }
        let is_drawn = matches!(row.houses.get(1), Some((Link::Drawn(_) | Link::Dash, _)));
        let mut from = House::default();
        for &(link, name) in &row.houses {
            let to = self.house(name, is_drawn)?;
            self.has_hyphen_edge |= link == Link::Hyphen;
            if link != Link::None {
                self.graph.join(from, to, link.way().unwrap_or(plain))?;
            }
            from = to;
        }
        Ok(())
    }

    fn house(&mut self, name: &'a str, is_drawn: bool) -> Result<House, GraphError> {
        if let Some(name) = quoting::unquote(name) {
            return self.graph.house(name.trim());
        }
        let new = self.graph.size();
        let house = self.graph.house(name)?;
        if house.index() == new {
            self.bare_names.push((name, is_drawn));
        }
        Ok(house)
    }

    /// A hyphen cannot both join houses and be part of their names.
    fn check_hyphens(&self) -> Result<(), Blamed<'a>> {
        match self.bare_names.iter().find(|(name, _)| self.has_hyphen_edge && row::has_hyphen(name))
        {
            Some(&(name, _)) => Err((name, GraphError::EdgeInName(name.to_owned()))),
            None => Ok(()),
        }
    }

    /// Refuses a name that may have swallowed a list, a weight, a label or a comment.
    fn check_names(&self) -> Result<(), Blamed<'a>> {
        for &(name, is_drawn) in &self.bare_names {
            let is_words = |after: &str| after.starts_with(|c: char| !c.is_ascii_digit());
            let error = if is_drawn && self.has_label(name) {
                GraphError::LabelInName
            } else if lists::is_list(name, &self.graph)
                || is_drawn && lists::begins_with_house(name, &self.graph)
            {
                GraphError::ListInName
            } else if name.contains(" #") || name.split('#').skip(1).any(is_words) {
                GraphError::CommentInName
            } else {
                continue;
            };
            return Err((name, error(name.to_owned())));
        }
        Ok(())
    }

    /// As after the arrow of `a -> b [color=red]`, `a -->|door| b`, `a -> b (3)` or `a -> b 3`.
    fn has_label(&self, name: &str) -> bool {
        let is_labelled = |(house, label): (&str, &str)| {
            let label = label.trim_matches([' ', ':', '(', ')']);
            !is_number(house)
                && self.graph.known(house).is_some()
                && (is_weight(label) || name.ends_with(')'))
        };
        name.contains(['[', '{', '|']) || name.split_once([' ', ':', '(']).is_some_and(is_labelled)
    }
}
