//! A graph that is being read. Every format's reader fills one, and so keeps to the limits.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Graph, GraphError, count_edges, name};
use crate::number;
use crate::rat::{House, MAX_HOUSES, MAX_MOVES};

/// Which way the rat may go along an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Both,
    Forward,
    Back,
}

/// Its houses are either named one by one, or numbered from the start.
#[derive(Default)]
pub struct GraphBuilder {
    /// What the file calls this graph.
    pub title: Option<String>,
    numbers: Range<usize>,
    names: Vec<String>,
    by_name: FxHashMap<String, House>,
    by_spelling: FxHashMap<String, House>,
    moves: Vec<(House, House)>,
}

impl GraphBuilder {
    pub fn numbered(first: usize, count: usize) -> Result<Self, GraphError> {
        match count {
            0 => Err(GraphError::NoHouses),
            1..=MAX_HOUSES => Ok(Self { numbers: first..first + count, ..Self::default() }),
            _ => Err(GraphError::TooManyHouses),
        }
    }

    pub fn size(&self) -> usize {
        self.numbers.len() + self.names.len()
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn house_numbered(&self, number: usize) -> Result<House, GraphError> {
        let Range { start: first, end } = self.numbers;
        let house = self.numbers.contains(&number).then(|| House::at(number - first));
        house.ok_or_else(|| GraphError::Number { number, first, last: end - 1 })
    }

    pub fn known(&self, name: &str) -> Option<House> {
        self.by_name.get(name).copied()
    }

    /// The house of a name that a person typed. `Hall` after `hall` may be a slip, and is refused.
    pub fn house(&mut self, name: &str) -> Result<House, GraphError> {
        if let Some(house) = self.known(name) {
            return Ok(house);
        }
        let Some(&house) = self.by_spelling.get(&name::spelling(name)) else {
            return self.exact_house(name);
        };
        match &self.names[house.index()] {
            earlier if name::normal(earlier) == name::normal(name) => Ok(house),
            earlier => Err(GraphError::Spelling(name.to_owned(), earlier.clone())),
        }
    }

    /// The house of an identifier, in which every character counts.
    pub fn exact_house(&mut self, name: &str) -> Result<House, GraphError> {
        if let Some(house) = self.known(name) {
            return Ok(house);
        }
        name::check(name)?;
        if self.size() == MAX_HOUSES {
            return Err(GraphError::TooManyHouses);
        }
        let house = House::at(self.size());
        self.names.push(name.to_owned());
        self.by_name.insert(name.to_owned(), house);
        self.by_spelling.entry(name::spelling(name)).or_insert(house);
        Ok(house)
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Gives the houses these names, if they are as many, all different and all printable.
    pub fn rename(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut renamed = Self::default();
        let are_sound = names.into_iter().all(|name| renamed.exact_house(name.as_ref()).is_ok());
        if are_sound && renamed.size() == self.size() {
            *self = Self { title: self.title.take(), moves: self.moves.split_off(0), ..renamed };
        }
    }

    pub fn join(&mut self, from: House, to: House, way: Way) -> Result<(), GraphError> {
        match way {
            Way::Both => self.moves.extend([(from, to), (to, from)]),
            Way::Forward => self.moves.push((from, to)),
            Way::Back => self.moves.push((to, from)),
        }
        // Many files give each edge twice, and some far more often.
        if self.moves.len() > 3 * MAX_MOVES { self.settle() } else { Ok(()) }
    }

    /// Drops repeated moves, and checks that the graph is a board.
    pub fn settle(&mut self) -> Result<(), GraphError> {
        self.moves.sort_unstable_by_key(|(from, to)| from.index() << 16 | to.index());
        self.moves.dedup();
        match (self.size(), self.moves.len()) {
            (0, _) => Err(GraphError::NoHouses),
            (_, ..=MAX_MOVES) => Ok(()),
            _ => Err(GraphError::TooManyMoves),
        }
    }

    /// Expects a graph that has [settled](Self::settle).
    pub fn edges(&self) -> usize {
        count_edges(self.size(), &self.moves)
    }

    /// Houses come in the order of their numbers if all are numbers, and otherwise as they first
    /// appear.
    pub fn finish(self) -> Graph {
        let numbers: Option<Vec<u64>> =
            self.names.iter().map(|name| number::unsigned(name)).collect();
        let Some(numbers) = numbers.filter(|numbers| !numbers.is_sorted()) else {
            let numbers = self.numbers.map(|number| number.to_string());
            return Graph::new(numbers.chain(self.names).collect(), self.moves);
        };
        let mut order: Vec<usize> = (0..numbers.len()).collect();
        order.sort_by_key(|&index| numbers[index]);
        let mut houses = vec![House::default(); order.len()];
        (0..).zip(&order).for_each(|(place, &index)| houses[index] = House::at(place));
        let moves = self.moves.iter().map(|(from, to)| (houses[from.index()], houses[to.index()]));
        Graph::new(order.iter().map(|&index| self.names[index].clone()).collect(), moves)
    }
}
