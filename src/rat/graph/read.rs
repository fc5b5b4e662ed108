//! A whole graph file: its houses and their order.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::row::{EdgeRow, trimmed};
use super::{Graph, GraphError, is_number, preamble, spelling};
use crate::rat::{House, MAX_HOUSES, MAX_MOVES, RatError};
use crate::{lines, number};

impl Graph {
    /// Reads an edge a line. Houses come in the order of their numbers if all are numbers, and
    /// otherwise as they first appear.
    pub fn read(text: &str) -> Result<Self, RatError> {
        let lines = lines::numbered(text).map(|(number, line)| (number, trimmed(line)));
        let lines = lines.filter(|(_, line)| !line.is_empty());
        let mut reader = GraphReader::default();
        let (line, texts) =
            (lines.clone().next().map_or(1, |first| first.0), lines.clone().map(|it| it.1));
        let skipped =
            preamble::length(texts.clone()).map_err(|error| RatError::Graph { line, error })?;
        // Files that were joined end to end repeat their header.
        let preamble: Vec<_> = texts.take(skipped).collect();
        for (line, text) in lines.filter(|(_, text)| !preamble.contains(text)) {
            reader.add(text).map_err(|error| RatError::Graph { line, error })?;
        }
        if reader.names.is_empty() {
            return Err(RatError::Graph { line: 1, error: GraphError::Empty });
        }
        Ok(reader.finish())
    }
}

#[derive(Default)]
struct GraphReader {
    names: Vec<String>,
    houses: FxHashMap<String, House>,
    moves: rustc_hash::FxHashSet<(House, House)>,
}

impl GraphReader {
    fn add(&mut self, line: &str) -> Result<(), GraphError> {
        let row = EdgeRow::read(line)?;
        // `1-2` is far more likely to be meant as an edge than as a house with no neighbours.
        if row.to.is_none() && row.from.contains('-') && !line.contains('"') {
            return Err(GraphError::Edge(line.to_owned()));
        }
        let from = self.house(row.from)?;
        if let Some(to) = row.to {
            let to = self.house(to)?;
            self.moves.insert((from, to));
            self.moves.extend(row.is_two_way.then_some((to, from)));
        }
        if self.moves.len() > MAX_MOVES { Err(GraphError::TooManyMoves) } else { Ok(()) }
    }

    fn house(&mut self, name: &str) -> Result<House, GraphError> {
        match self.houses.entry(spelling(name)) {
            Entry::Occupied(known) => match &self.names[known.get().index()] {
                // An accent may be one character or two.
                earlier if earlier == name || earlier.nfkc().eq(name.nfkc()) => Ok(*known.get()),
                earlier => Err(GraphError::Spelling(name.to_owned(), earlier.clone())),
            },
            Entry::Vacant(_) if self.names.len() == MAX_HOUSES => Err(GraphError::TooManyHouses),
            Entry::Vacant(unknown) => {
                self.names.push(name.to_owned());
                Ok(*unknown.insert(House::at(self.names.len() - 1)))
            }
        }
    }

    fn finish(self) -> Graph {
        let mut order: Vec<usize> = (0..self.names.len()).collect();
        if self.names.iter().all(|name| is_number(name)) {
            order.sort_by_cached_key(|&index| number::unsigned::<u64>(&self.names[index]));
        }
        let mut houses = vec![House::default(); order.len()];
        (0..).zip(&order).for_each(|(place, &index)| houses[index] = House::at(place));
        let moves = self.moves.iter().map(|(from, to)| (houses[from.index()], houses[to.index()]));
        Graph::new(order.iter().map(|&index| self.names[index].clone()).collect(), moves)
    }
}
