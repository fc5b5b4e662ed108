//! What a tree allows: orders that need few guards, and the whole answer for one trap.
//!
//! A *queue* is an order in which to trap the houses. A house stays guarded from its own turn until
//! all its neighbours have had theirs, which takes a trap on every second day.

use std::cmp::Reverse;

use super::orders::Order;
use crate::rat::{House, HouseSet, Moves, Plan};

/// The houses that can be reached from a root, breadth first, with the tree that this makes.
pub struct Rooted {
    pub houses: Vec<House>,
    /// For each of those, the index of the one before it on the way from the root, which has 0.
    pub parents: Vec<usize>,
}

impl Rooted {
    /// It marks the houses that it reaches, and keeps out of those that are marked already.
    pub fn new(doors: &Moves, root: House, is_marked: &mut [bool]) -> Self {
        let (mut houses, mut parents, mut next) = (vec![root], vec![0], 0);
        is_marked[root.index()] = true;
        while let Some(&house) = houses.get(next) {
            for &exit in doors.exits(house) {
                if !std::mem::replace(&mut is_marked[exit.index()], true) {
                    houses.push(exit);
                    parents.push(next);
                }
            }
            next += 1;
        }
        Self { houses, parents }
    }

    fn whole(doors: &Moves, root: House) -> Self {
        Self::new(doors, root, &mut vec![false; doors.size()])
    }

    /// For each house, the sum of the weights of it and all beyond it.
    fn weights(&self, weight: impl Fn(House) -> usize) -> Vec<usize> {
        let mut weights = Vec::from_iter(self.houses.iter().map(|&house| weight(house)));
        (1..weights.len()).rev().for_each(|index| weights[self.parents[index]] += weights[index]);
        weights
    }

    /// The index of a house whose removal leaves no part with over half of them.
    fn centre(&self) -> usize {
        self.weights(|_| 1).iter().rposition(|&size| 2 * size > self.houses.len()).unwrap_or(0)
    }

    /// The indices from a house back to the root.
    fn way_back(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| (index > 0).then(|| self.parents[index]))
    }
}

/// A board of three houses or more, with two-way moves and just one way between any two.
pub struct Tree<'a>(&'a Moves);

impl<'a> Tree<'a> {
    pub fn of(moves: &'a Moves) -> Option<Self> {
        let is_tree = moves.size() > 2
            && moves.count() == 2 * (moves.size() - 1)
            && moves.are_two_way()
            && Rooted::whole(moves, House::default()).houses.len() == moves.size();
        is_tree.then_some(Self(moves))
    }

    /// A queue that goes from one end of a longest way to the other.
    pub fn branch_by_branch(&self) -> Order {
        branch_by_branch(self.0, House::default())
    }

    /// A queue with at most ⌈log₄ n⌉ guards of each colour at a time. See `docs/solver.md`.
    pub fn quarter_by_quarter(&self) -> Order {
        let is_taken = vec![false; self.0.size()];
        let mut quartering = Quartering { moves: self.0, is_taken, queue: Vec::new() };
        quartering.clear(House::default());
        quartering.queue
    }

    /// Three legs of three houses from one body, if the tree has them. One trap fails just then.
    pub fn spider(&self) -> Option<HouseSet> {
        let moves = self.0;
        let onwards =
            |from: House, at: House| moves.exits(at).iter().filter(move |&&to| to != from);
        // Only two of a house's neighbours need be known to lead on, since one may be the body.
        let leading_on = |house| moves.exits(house).iter().filter(|&&to| !self.is_leaf(to)).take(2);
        let knees = Vec::from_iter(moves.houses().map(|house| Vec::from_iter(leading_on(house))));
        let leg = |body: House, hip: House| {
            let &&knee = knees[hip.index()].iter().find(|&&&knee| knee != body)?;
            Some([hip, knee, *onwards(hip, knee).next()?])
        };
        moves.houses().find_map(|body| {
            let legs =
                Vec::from_iter(moves.exits(body).iter().filter_map(|&hip| leg(body, hip)).take(3));
            (legs.len() == 3)
                .then(|| HouseSet::of(moves.size(), legs.concat().into_iter().chain([body])))
        })
    }

    /// For one trap on a tree with no spider: along the spine and into each side branch, and back.
    pub fn tour(&self) -> Plan {
        let (mut stops, mut is_visited) = (Vec::<House>::new(), vec![false; self.0.size()]);
        for house in self.branch_by_branch().into_iter().filter(|&house| !self.is_leaf(house)) {
            let fork = self.0.exits(house).iter().find(|from| is_visited[from.index()]);
            stops.extend(fork.filter(|&fork| Some(fork) != stops.last()));
            stops.push(house);
            is_visited[house.index()] = true;
        }
        stops.iter().chain(stops.iter().rev()).map(|&house| [house]).collect()
    }

    fn is_leaf(&self, house: House) -> bool {
        self.0.exits(house).len() == 1
    }
}

/// Depth first from the far side of `near`, the largest branch last, so that a fork is guarded only
/// during its smaller branches. On any other board it follows a spanning tree.
pub fn branch_by_branch(doors: &Moves, near: House) -> Order {
    let far = Rooted::whole(doors, near);
    let root = far.houses[far.parents[far.houses.len() - 1]];
    let (mut is_reached, mut queue) = (vec![false; doors.size()], Vec::new());
    for root in [root].into_iter().chain(doors.houses()) {
        if is_reached[root.index()] {
            continue;
        }
        let tree = Rooted::new(doors, root, &mut is_reached);
        let weights = tree.weights(|house| usize::from(doors.exits(house).len() > 1));
        let mut stack = vec![0];
        while let Some(index) = stack.pop() {
            queue.push(tree.houses[index]);
            let place = |parent| tree.parents.partition_point(|&other| other < parent).max(1);
            let waiting = stack.len();
            stack.extend(place(index)..place(index + 1));
            stack[waiting..].sort_by_key(|&child| Reverse(weights[child]));
        }
    }
    queue
}

struct Quartering<'a> {
    moves: &'a Moves,
    /// The houses that are in the queue, and each centre from when it is chosen.
    is_taken: Vec<bool>,
    queue: Order,
}

/// A large branch whose own centre has the colour of the centre that it hangs from.
struct Awkward {
    root: House,
    /// Next to its centre, on the way back. It has the other colour.
    gate: House,
    centre: House,
}

impl Quartering<'_> {
    /// Queues the part that `house` is in, with one guard of each colour and parts a quarter its size.
    fn clear(&mut self, house: House) {
        let part = self.part(house);
        let centre = part.houses[part.centre()];
        self.is_taken[centre.index()] = true;
        let (mut easy, mut awkward) = (Vec::new(), Vec::new());
        for root in self.neighbours(centre) {
            let branch = self.part(root);
            let (middle, is_large) = (branch.centre(), 4 * branch.houses.len() > part.houses.len());
            if is_large && branch.way_back(middle).count().is_multiple_of(2) {
                let [gate, centre] = [branch.parents[middle], middle].map(|it| branch.houses[it]);
                awkward.push(Awkward { root, gate, centre });
            } else {
                easy.push((root, is_large.then_some(branch.houses[middle])));
            }
        }

        // There are at most three awkward branches, and each has its own way round the clash.
        let (last, first, second) = (awkward.pop(), awkward.pop(), awkward.pop());
        if let Some(branch) = first {
            self.guard(branch.centre, Some(branch.gate));
            self.guard(branch.root, None);
        }
        if let Some(branch) = &second {
            self.guard(branch.centre, Some(branch.gate));
        }
        self.queue.push(centre);
        if let Some(branch) = second {
            self.guard(branch.gate, None);
        }
        for (root, middle) in easy {
            match middle {
                Some(middle) => self.guard(middle, None),
                None => self.clear(root),
            }
        }
        if let Some(branch) = last {
            self.guard(branch.gate, Some(branch.centre));
            self.guard(branch.centre, None);
        }
    }

    /// Queues a house, and then the parts around it but for one.
    fn guard(&mut self, house: House, spared: Option<House>) {
        self.is_taken[house.index()] = true;
        self.queue.push(house);
        for next in self.neighbours(house).into_iter().filter(|&next| Some(next) != spared) {
            self.clear(next);
        }
    }

    fn neighbours(&self, house: House) -> Vec<House> {
        self.moves.exits(house).iter().copied().filter(|it| !self.is_taken[it.index()]).collect()
    }

    fn part(&mut self, root: House) -> Rooted {
        let part = Rooted::new(self.moves, root, &mut self.is_taken);
        part.houses.iter().for_each(|house| self.is_taken[house.index()] = false);
        part
    }
}
