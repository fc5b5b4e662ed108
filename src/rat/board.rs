//! The houses and the moves that a rat can make between them: a directed graph.

use std::sync::Arc;

use super::{Error, House, HouseSet, MAX_HOUSES};

const WORD: usize = usize::BITS as usize;

/// Cheap to clone: the copies share their tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Sorted, and never empty: a house with no way out lists itself.
    exits: Adjacency,
    entrances: Adjacency,
    lanes: Arc<[Lane]>,
    is_line: bool,
}

impl Board {
    /// A street of houses, each next to the one before.
    pub fn line(houses: usize) -> Result<Self, Error> {
        let doors = (1..houses).map(|index| (House::at(index - 1), House::at(index)));
        let board = Self::from_moves(houses, doors.flat_map(|(a, b)| [(a, b), (b, a)]))?;
        Ok(Self { is_line: true, ..board })
    }

    /// Any board, from its one-way moves. A house with no exit keeps the rat.
    ///
    /// # Panics
    /// If a move names a house past the last.
    pub fn from_moves(
        houses: usize,
        moves: impl IntoIterator<Item = (House, House)>,
    ) -> Result<Self, Error> {
        if !(1..=MAX_HOUSES).contains(&houses) {
            return Err(Error::Board(houses.to_string()));
        }
        let mut moves: Vec<_> = moves.into_iter().collect();
        let dead_ends = HouseSet::all(houses).without(moves.iter().map(|&(from, _)| from));
        moves.extend(dead_ends.iter().map(|house| (house, house)));
        Ok(Self {
            lanes: Lane::covering(&moves).into(),
            entrances: Adjacency::new(houses, moves.iter().map(|&(from, to)| (to, from)).collect()),
            exits: Adjacency::new(houses, moves),
            is_line: false,
        })
    }

    pub fn size(&self) -> usize {
        self.exits.starts.len() - 1
    }

    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + use<> {
        (0..self.size()).map(House::at)
    }

    pub fn everywhere(&self) -> HouseSet {
        HouseSet::all(self.size())
    }

    pub fn is_line(&self) -> bool {
        self.is_line
    }

    /// Whether every move leads from an odd house to an even one or back.
    pub fn flips_parity(&self) -> bool {
        self.lanes.iter().all(|lane| lane.rotation % 2 == 1)
    }

    /// Where a rat in `house` can go tonight.
    pub fn exits(&self, house: House) -> &[House] {
        self.exits.of(house)
    }

    /// Where a rat in `house` can have come from.
    pub fn entrances(&self, house: House) -> &[House] {
        self.entrances.of(house)
    }

    /// Where a rat that is somewhere in `tonight` can be tomorrow.
    pub fn spread(&self, tonight: &HouseSet) -> HouseSet {
        let mut tomorrow = HouseSet::none(self.size());
        let (from, to) = (tonight.words(), tomorrow.words_mut());
        for lane in self.lanes.iter() {
            to[lane.to_word] |= (from[lane.from_word] & lane.mask).rotate_left(lane.rotation);
        }
        tomorrow
    }

    /// The houses from which a rat can reach somewhere in `tomorrow`.
    pub fn sources(&self, tomorrow: &HouseSet) -> HouseSet {
        let mut tonight = HouseSet::none(self.size());
        let (from, to) = (tonight.words_mut(), tomorrow.words());
        for lane in self.lanes.iter() {
            from[lane.from_word] |= to[lane.to_word].rotate_right(lane.rotation) & lane.mask;
        }
        tonight
    }
}

/// A list of houses for each house, in one allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Adjacency {
    starts: Arc<[usize]>,
    houses: Arc<[House]>,
}

impl Adjacency {
    fn new(houses: usize, mut pairs: Vec<(House, House)>) -> Self {
        pairs.sort();
        pairs.dedup();
        let mut starts = vec![0; houses + 1];
        pairs.iter().for_each(|(owner, _)| starts[owner.index() + 1] += 1);
        (0..houses).for_each(|index| starts[index + 1] += starts[index]);
        Self { starts: starts.into(), houses: pairs.into_iter().map(|(_, house)| house).collect() }
    }

    fn of(&self, house: House) -> &[House] {
        &self.houses[self.starts[house.index()]..self.starts[house.index() + 1]]
    }
}

/// Moves of equal length from one word of a [`HouseSet`] into another. One mask and one rotation
/// make them all, so a night on a street costs four operations for every 64 houses.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Lane {
    // Sorting by rotation first keeps neighbouring lanes from waiting on the same word.
    rotation: u32,
    from_word: usize,
    to_word: usize,
    mask: usize,
}

impl Lane {
    fn covering(moves: &[(House, House)]) -> Vec<Self> {
        let mut masks = rustc_hash::FxHashMap::default();
        for (from, to) in moves.iter().map(|(from, to)| (from.index(), to.index())) {
            let rotation = (to.wrapping_sub(from) % WORD) as u32;
            *masks.entry((rotation, from / WORD, to / WORD)).or_insert(0) |= 1 << (from % WORD);
        }
        let lane =
            |((rotation, from_word, to_word), mask)| Self { rotation, from_word, to_word, mask };
        let mut lanes: Vec<_> = masks.into_iter().map(lane).collect();
        lanes.sort();
        lanes
    }
}
