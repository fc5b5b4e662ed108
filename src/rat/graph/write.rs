//! A graph as the lines of an edge list.

use std::borrow::Cow;

use super::formats::edges;
use super::{Graph, name};
use crate::quoting::quote;
use crate::rat::House;

impl Graph {
    /// Lines that [`Graph::read`] turns back into this graph, with its houses in this order.
    pub fn lines(&self) -> Vec<String> {
        let names: Vec<Cow<str>> = self.names.iter().map(|name| written(name)).collect();
        let ends = |&(from, to): &(House, House)| (from.max(to), from.min(to));
        let mut moves = self.moves.clone();
        moves.sort_unstable_by_key(|pair| (ends(pair), pair.0));

        let mut lines = Vec::new();
        // Houses are numbered as they first appear, so any that would be late get a line alone.
        let mut named = 0;
        // Names that differ only in case are told apart by a line alone, in quotes.
        if self.names.iter().any(|name| self.spelled_like(name).len() > 1) {
            lines.extend(self.names.iter().map(|name| quote(name)));
            named = self.size();
        }
        let mut name_up_to = |end: usize, next: usize, lines: &mut Vec<String>| {
            lines.extend((named..end).map(|index| names[index].to_string()));
            named = named.max(next);
        };
        for edge in moves.chunk_by(|a, b| ends(a) == ends(b)) {
            let (from, to) = edge[0];
            let link = if edge.len() == 2 || from == to { " " } else { " -> " };
            let last = from.max(to).index();
            let introduces_both = from.index() + 1 == to.index();
            name_up_to(last - usize::from(introduces_both), last + 1, &mut lines);
            lines.push([&names[from.index()], link, &names[to.index()]].concat());
        }
        name_up_to(self.size(), self.size(), &mut lines);
        // Naming the first house again shows that it is no heading.
        while edges::has_preamble(lines.iter().map(String::as_str)) {
            lines.insert(0, quote(&self.names[0]));
        }
        lines
    }
}

fn written(name: &str) -> Cow<'_, str> {
    if name::needs_no_quotes(name, &[]) { name.into() } else { quote(name).into() }
}
