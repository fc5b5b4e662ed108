//! A board given edge by edge, whose houses have names of their own.

mod error;
mod preamble;
mod read;
mod row;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

pub use error::GraphError;

use super::{House, MAX_MOVES};

/// Named houses and the moves between them, as a file gives them.
#[derive(Debug, PartialEq, Eq)]
pub struct Graph {
    names: Vec<String>,
    widest_name: usize,
    /// By [`spelling`].
    houses: FxHashMap<String, House>,
    /// Sorted, without repeats.
    moves: Vec<(House, House)>,
}

impl Graph {
    pub(super) fn new(names: Vec<String>, moves: impl IntoIterator<Item = (House, House)>) -> Self {
        let mut moves: Vec<_> = moves.into_iter().collect();
        moves.sort_unstable();
        moves.dedup();
        let houses = (0..).zip(&names).map(|(index, name)| (spelling(name), House::at(index)));
        let widest_name = names.iter().map(|name| name.width()).max().unwrap_or(0);
        Self { houses: houses.collect(), names, widest_name, moves }
    }

    /// `None` unless a graph file could have given these names and moves.
    pub(crate) fn checked(names: Vec<String>, moves: Vec<(House, House)>) -> Option<Self> {
        let is_sound = moves.len() <= MAX_MOVES
            && moves.iter().all(|(from, to)| from.max(to).index() < names.len())
            && names.iter().all(|name| row::name(name, name) == Ok(name));
        is_sound.then(|| Self::new(names, moves)).filter(|graph| graph.houses.len() == graph.size())
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    /// How many houses it has.
    pub fn size(&self) -> usize {
        self.names.len()
    }

    /// As the file first spelled it.
    pub fn name(&self, house: House) -> &str {
        &self.names[house.index()]
    }

    /// In columns.
    pub fn widest_name(&self) -> usize {
        self.widest_name
    }

    /// The house that has this name.
    pub fn house_named(&self, name: &str) -> Option<House> {
        self.houses.get(&spelling(name)).copied()
    }

    /// Each from one house to another. An edge that goes both ways is two.
    pub fn moves(&self) -> &[(House, House)] {
        &self.moves
    }

    /// Lines that [`Graph::read`] turns back into this graph, with its houses in this order.
    pub fn lines(&self) -> Vec<String> {
        let ends = |&(from, to): &(House, House)| (from.max(to), from.min(to));
        let mut moves = self.moves.clone();
        moves.sort_unstable_by_key(|pair| (ends(pair), pair.0));

        let mut lines = Vec::new();
        // Houses are numbered as they first appear, so any that would be late get a line alone.
        let mut named = 0;
        let mut name_up_to = |end: usize, next: usize, lines: &mut Vec<String>| {
            lines.extend((named..end).map(|index| row::written(&self.names[index], None)));
            named = named.max(next);
        };
        for edge in moves.chunk_by(|a, b| ends(a) == ends(b)) {
            let (from, to) = edge[0];
            let is_two_way = edge.len() == 2 || from == to;
            let last = from.max(to).index();
            let introduces_both = from.index() + 1 == to.index();
            name_up_to(last - usize::from(introduces_both), last + 1, &mut lines);
            lines.push(row::written(self.name(from), Some((self.name(to), is_two_way))));
        }
        name_up_to(self.size(), self.size(), &mut lines);
        // Naming the first house again shows that it is no heading.
        while preamble::length(lines.iter().map(String::as_str)) != Ok(0) {
            lines.insert(0, row::written(&self.names[0], None));
        }
        lines
    }
}

fn is_number(name: &str) -> bool {
    crate::number::unsigned::<u64>(name).is_some()
}

/// What two ways of writing one name have in common: `Hall` and `hall.`, or `07` and `7`.
fn spelling(name: &str) -> String {
    match crate::number::unsigned::<u64>(name) {
        Some(number) => number.to_string(),
        None if name.is_ascii() => name.trim_end_matches('.').to_ascii_lowercase(),
        None => name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect(),
    }
}
