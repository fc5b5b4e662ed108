//! The moves that a rat can make in a night: a directed graph on houses.

use std::sync::{Arc, OnceLock};

use super::lanes::Lane;
use super::{House, HouseSet};

/// Cheap to clone: the copies share their tables.
#[derive(Clone, Debug)]
pub struct Moves {
    exits: Adjacency,
    entrances: Adjacency,
    lanes: Arc<OnceLock<Option<Vec<Lane>>>>,
}

impl Moves {
    /// # Panics
    /// If a move names a house past the last.
    pub(super) fn new(houses: usize, moves: Vec<(House, House)>) -> Self {
        // Turning the lists round twice sorts them in linear time.
        let entrances = Adjacency::new(houses, &moves).turned();
        Self { exits: entrances.turned(), entrances, lanes: Arc::default() }
    }

    /// How many houses there are.
    pub fn size(&self) -> usize {
        self.exits.owners()
    }

    /// How many moves there are. An edge that goes both ways is two.
    pub fn count(&self) -> usize {
        self.exits.houses.len()
    }

    /// Every house, in order.
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone + use<> {
        (0..self.size()).map(House::at)
    }

    /// Every move, in order.
    pub fn iter(&self) -> impl Iterator<Item = (House, House)> + '_ {
        self.houses().flat_map(|from| self.exits(from).iter().map(move |&to| (from, to)))
    }

    /// Whether a rat in `from` can be in `to` the next day.
    pub fn allows(&self, from: House, to: House) -> bool {
        self.exits(from).binary_search(&to).is_ok()
    }

    /// Whether every move can also be made the other way.
    pub fn are_two_way(&self) -> bool {
        self.exits == self.entrances
    }

    /// The same moves, each turned round.
    pub(super) fn reversed(&self) -> Self {
        Self { exits: self.entrances.clone(), entrances: self.exits.clone(), lanes: Arc::default() }
    }

    /// Which houses are next to which: every move made two-way, and none that stays put.
    pub fn doors(&self) -> Self {
        if self.are_two_way() && !self.houses().any(|house| self.allows(house, house)) {
            return self.clone();
        }
        let doors = self.iter().filter(|(from, to)| from != to);
        Self::new(self.size(), doors.flat_map(|(a, b)| [(a, b), (b, a)]).collect())
    }

    /// The moves among some houses, which are numbered afresh in the order given.
    pub(super) fn among(&self, houses: &[House]) -> Self {
        let mut places = vec![None; self.size()];
        (0..).zip(houses).for_each(|(place, house)| places[house.index()] = Some(House::at(place)));
        let inside = |(from, to): (House, House)| places[from.index()].zip(places[to.index()]);
        Self::new(houses.len(), self.iter().filter_map(inside).collect())
    }

    /// Two copies of the houses, with every move leading from one copy to the other.
    pub(super) fn doubled(&self) -> Self {
        let copy = |house: House| House::at(house.index() + self.size());
        let moves = self.iter().flat_map(|(from, to)| [(from, copy(to)), (copy(from), to)]);
        Self::new(2 * self.size(), moves.collect())
    }

    /// How many nights each house is from the nearest of `starts`, if it can be reached.
    pub fn distances(&self, starts: &[House]) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.size()];
        let mut queue = starts.to_vec();
        starts.iter().for_each(|start| distances[start.index()] = Some(0));
        let mut next = 0;
        while let Some(&house) = queue.get(next) {
            for &exit in self.exits(house) {
                if distances[exit.index()].is_none() {
                    distances[exit.index()] = distances[house.index()].map(|nights| nights + 1);
                    queue.push(exit);
                }
            }
            next += 1;
        }
        distances
    }

    /// Where a rat in `house` can go tonight, in rising order.
    pub fn exits(&self, house: House) -> &[House] {
        self.exits.of(house)
    }

    /// Where a rat in `house` can have come from.
    pub fn entrances(&self, house: House) -> &[House] {
        self.entrances.of(house)
    }

    /// Where a rat that is somewhere in `tonight` can be tomorrow.
    pub fn spread(&self, tonight: &HouseSet) -> HouseSet {
        let Some(lanes) = self.lanes() else {
            return reached(tonight, &self.exits, &self.entrances);
        };
        let mut tomorrow = HouseSet::none(self.size());
        let (from, to) = (tonight.words(), tomorrow.words_mut());
        for lane in lanes {
            to[lane.to_word] |= (from[lane.from_word] & lane.mask).rotate_left(lane.rotation);
        }
        tomorrow
    }

    /// The houses from which a rat can reach somewhere in `tomorrow`.
    pub fn sources(&self, tomorrow: &HouseSet) -> HouseSet {
        let Some(lanes) = self.lanes() else {
            return reached(tomorrow, &self.entrances, &self.exits);
        };
        let mut tonight = HouseSet::none(self.size());
        let (from, to) = (tonight.words_mut(), tomorrow.words());
        for lane in lanes {
            from[lane.from_word] |= to[lane.to_word].rotate_right(lane.rotation) & lane.mask;
        }
        tonight
    }

    /// About how many steps [`Self::spread`] takes at most.
    pub(super) fn cost_of_a_night(&self) -> usize {
        self.lanes().map_or(self.count() / 4, <[Lane]>::len)
    }

    fn lanes(&self) -> Option<&[Lane]> {
        self.lanes.get_or_init(|| Lane::covering(self)).as_deref()
    }
}

/// The houses that `onwards` lists for some member of `set`.
///
/// A small set marks its members' lists. For a large one it is quicker to ask of each house
/// whether its list `backwards` has a member, since the answer nearly always comes early.
fn reached(set: &HouseSet, onwards: &Adjacency, backwards: &Adjacency) -> HouseSet {
    let (houses, members) = (onwards.owners(), set.len());
    let mean_list = onwards.houses.len() / houses;
    if members * mean_list <= houses * mean_list.min(houses / members.max(1)) {
        return HouseSet::of(houses, set.iter().flat_map(|house| onwards.of(house)).copied());
    }
    let is_reached = |&house: &House| backwards.of(house).iter().any(|&other| set.contains(other));
    HouseSet::of(houses, (0..houses).map(House::at).filter(is_reached))
}

/// A list of houses for each house, in one allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Adjacency {
    starts: Arc<[usize]>,
    houses: Arc<[House]>,
}

impl Adjacency {
    /// Each list keeps the order of the pairs.
    fn new(houses: usize, pairs: &[(House, House)]) -> Self {
        let mut starts = vec![0; houses + 1];
        pairs.iter().for_each(|(owner, _)| starts[owner.index() + 1] += 1);
        (0..houses).for_each(|index| starts[index + 1] += starts[index]);
        let (mut ends, mut lists) = (starts.clone(), vec![House::default(); starts[houses]]);
        for &(owner, house) in pairs {
            lists[ends[owner.index()]] = house;
            ends[owner.index()] += 1;
        }
        Self { starts: starts.into(), houses: lists.into() }
    }

    fn owners(&self) -> usize {
        self.starts.len() - 1
    }

    /// Who lists each house, in rising order and without repeats.
    fn turned(&self) -> Self {
        let mut latest_owners = vec![None; self.owners()];
        let mut pairs = Vec::with_capacity(self.houses.len());
        for owner in (0..self.owners()).map(House::at) {
            let is_new =
                |house: &&House| latest_owners[house.index()].replace(owner) != Some(owner);
            pairs.extend(self.of(owner).iter().filter(is_new).map(|&house| (house, owner)));
        }
        Self::new(self.owners(), &pairs)
    }

    fn of(&self, house: House) -> &[House] {
        &self.houses[self.starts[house.index()]..self.starts[house.index() + 1]]
    }
}

#[cfg(test)]
mod tests {
    use super::{House, Moves};

    #[test]
    fn moves_in_any_order_and_with_repeats_are_listed_once_in_order() {
        let pairs = [(2, 0), (0, 3), (0, 1), (2, 0), (3, 3), (1, 0), (0, 3)];
        let moves = Moves::new(5, pairs.map(|(a, b)| (House::at(a), House::at(b))).into());
        let listed =
            |moves: &Moves| Vec::from_iter(moves.iter().map(|(a, b)| (a.index(), b.index())));
        assert_eq!(listed(&moves), [(0, 1), (0, 3), (1, 0), (2, 0), (3, 3)]);
        assert_eq!(listed(&moves.reversed()), [(0, 1), (0, 2), (1, 0), (3, 0), (3, 3)]);
    }
}
