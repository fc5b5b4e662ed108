//! A board given edge by edge, whose houses have names of their own, and the files that hold one.
//!
//! A [`GraphFile`] is read by the one reader that its [`Reading`] names. No other is tried, since
//! most texts mean something to several, and a misread board gets a proof of the wrong answer.

mod builder;
mod cursor;
mod error;
mod file;
mod format;
mod formats;
pub(super) mod name;
mod signature;
mod write;

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_width::UnicodeWidthStr;

pub(crate) use builder::{GraphBuilder, Way};
pub use error::{GraphError, Remedy};
pub use file::{GraphFile, GraphSummary};
pub use format::{GraphFormat, Reading};

use super::{House, MAX_MOVES};

/// Named houses and the moves between them, as a file gives them.
#[derive(Debug)]
pub struct Graph {
    names: Vec<String>,
    widest_name: usize,
    /// By [`name::spelling`]. Most graphs are never asked for a name.
    houses: OnceLock<FxHashMap<String, Vec<House>>>,
    /// Sorted, without repeats.
    moves: Vec<(House, House)>,
    edges: usize,
}

impl Graph {
    pub(super) fn new(names: Vec<String>, moves: impl IntoIterator<Item = (House, House)>) -> Self {
        let mut moves: Vec<_> = moves.into_iter().collect();
        moves.sort_unstable();
        moves.dedup();
        let widest_name = names.iter().map(|name| name.width()).max().unwrap_or(0);
        let edges = count_edges(names.len(), &moves);
        Self { houses: OnceLock::new(), names, widest_name, moves, edges }
    }

    /// How many edges these moves make, in any order.
    pub(super) fn edges_among(houses: usize, mut moves: Vec<(House, House)>) -> usize {
        moves.sort_unstable();
        moves.dedup();
        count_edges(houses, &moves)
    }

    /// `None` unless a graph file could have given these names and moves.
    pub(crate) fn checked(names: Vec<String>, moves: Vec<(House, House)>) -> Option<Self> {
        let is_sound = moves.len() <= MAX_MOVES
            && moves.iter().all(|(from, to)| from.max(to).index() < names.len())
            && names.iter().all(|name| name::check(name).is_ok())
            && names.iter().collect::<FxHashSet<_>>().len() == names.len();
        is_sound.then(|| Self::new(names, moves))
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    /// How many houses it has.
    pub fn size(&self) -> usize {
        self.names.len()
    }

    /// How many edges it has. Moves there and back between two houses are one edge.
    pub fn edges(&self) -> usize {
        self.edges
    }

    /// As the file first spelled it.
    pub fn name(&self, house: House) -> &str {
        &self.names[house.index()]
    }

    /// In columns.
    pub fn widest_name(&self) -> usize {
        self.widest_name
    }

    /// The house that has this name. Letter case counts only where it tells two houses apart.
    pub fn house_named(&self, name: &str) -> Option<House> {
        match self.spelled_like(name) {
            [only] => Some(*only),
            houses => houses.iter().copied().find(|&house| self.name(house) == name),
        }
    }

    /// Each from one house to another. An edge that goes both ways is two.
    pub fn moves(&self) -> &[(House, House)] {
        &self.moves
    }

    fn spelled_like(&self, name: &str) -> &[House] {
        let houses = self.houses.get_or_init(|| {
            let mut houses = FxHashMap::<_, Vec<_>>::default();
            for (index, name) in self.names.iter().enumerate() {
                houses.entry(name::spelling(name)).or_default().push(House::at(index));
            }
            houses
        });
        houses.get(&name::spelling(name)).map_or(&[], Vec::as_slice)
    }
}

impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names && self.moves == other.moves
    }
}

impl Eq for Graph {}

/// Expects sorted moves. The moves into a house come in the order of that house's own exits, so
/// one place in each house's exits is enough to find every way back.
fn count_edges(houses: usize, moves: &[(House, House)]) -> usize {
    let first_exit = |index| moves.partition_point(|(from, _)| from.index() < index);
    let mut places: Vec<usize> = (0..houses).map(first_exit).collect();
    let ways_back = moves.iter().filter(|&&(from, to)| {
        let place = &mut places[to.index()];
        while moves.get(*place).is_some_and(|&next| next < (to, from)) {
            *place += 1;
        }
        from < to && moves.get(*place) == Some(&(to, from))
    });
    moves.len() - ways_back.count()
}
