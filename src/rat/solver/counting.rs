//! A lower bound for any board, from the sizes of sets alone.
//!
//! Count the rat's possible houses in each class. Traps take at most one house each, and a night
//! spreads what is left at least as far as the [`Profile`] says. The real hunt is therefore no
//! quicker than this game with two counters, which is small enough to play out in full.

use super::orders::Order;
use super::profile::Profile;
use crate::rat::proof::{CountingArgument, Measure};
use crate::rat::{Colouring, HouseSet, Moves, Parity};
use crate::task::{Stopped, Task, Throttle};

const NEVER: usize = usize::MAX / 4;

/// Which way time runs: following where the rat may be, or where it could escape from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Forwards,
    Backwards,
}

/// A set's houses in each class.
pub type Sizes = [usize; 2];

/// The smallest sizes within reach. Entry `b` is the least size in the first class that goes with
/// at most `b` in the second.
#[derive(Clone, PartialEq, Eq)]
pub struct Front(Vec<usize>);

/// Entry `b` is one more than the largest size in the first class that may go with `b` in the
/// second.
pub struct Ceiling(Vec<usize>);

impl Ceiling {
    pub fn admits(&self, [a, b]: Sizes) -> bool {
        a < self.0[b]
    }
}

pub struct Counting {
    /// On a board without two classes, the first holds every house.
    classes: [HouseSet; 2],
    full: Sizes,
    /// By [`Way`], then by the class that is left.
    profiles: [[Profile; 2]; 2],
    is_exact: bool,
}

impl Counting {
    /// With a weak bound on each profile, which takes no time.
    pub fn new(moves: &Moves) -> Self {
        let classes = match Colouring::of(moves) {
            Some(colouring) => Parity::BOTH.map(|parity| colouring.class(parity).clone()),
            None => [HouseSet::all(moves.size()), HouseSet::none(moves.size())],
        };
        let forwards = classes.each_ref().map(|class| Profile::by_shares(moves, class));
        let full = classes.each_ref().map(HouseSet::len);
        Self { profiles: both_ways(forwards, full), classes, full, is_exact: false }
    }

    /// Finds the exact profiles, if that takes at most `most` states.
    pub fn sharpen(&mut self, moves: &Moves, orders: &[Order], most: usize, task: &Task) {
        let exact = |class| Profile::exact(moves, &self.classes[class], orders, most, task);
        let Some(first) = (!self.is_exact).then(|| exact(0)).flatten() else { return };
        let is_mirrored = self.full[1] > 0 && moves.are_two_way();
        let second = if is_mirrored { Some(first.reversed(self.full[1])) } else { exact(1) };
        if let Some(second) = second {
            (self.profiles, self.is_exact) = (both_ways([first, second], self.full), true);
        }
    }

    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The sizes of the whole board.
    pub fn full(&self) -> Sizes {
        self.full
    }

    #[inline(always)]
    pub fn sizes(&self, set: &[usize]) -> Sizes {
        let mut sizes = [0; 2];
        for (word, first) in set.iter().zip(self.classes[0].words()) {
            sizes[0] += (word & first).count_ones() as usize;
            sizes[1] += (word & !first).count_ones() as usize;
        }
        sizes
    }

    pub fn front(&self, sizes: impl IntoIterator<Item = Sizes>) -> Front {
        let mut least = vec![NEVER; self.full[1] + 1];
        for [a, b] in sizes {
            least[b] = least[b].min(a);
        }
        Front::closed(least)
    }

    /// No plan catches a rat that fills these sizes sooner. `None` if none catches it at all.
    pub fn days(&self, sizes: Sizes, traps: usize, task: &Task) -> Option<usize> {
        let (start, end) = (self.front([sizes]), self.front([self.full]));
        Some(1 + self.nights_between(&start, &end, traps, task)?)
    }

    /// The fewest nights before a set from `ahead` shares at most `traps` houses with one from
    /// `behind`, or as many as were ruled out before the task stopped.
    pub fn nights_between(
        &self,
        ahead: &Front,
        behind: &Front,
        traps: usize,
        task: &Task,
    ) -> Option<usize> {
        let mut throttle = task.throttle();
        let Ok(ceiling) = self.ceiling(behind, traps, &mut throttle) else { return Some(0) };
        let mut front = ahead.clone();
        for nights in 0.. {
            if front.corners().any(|sizes| ceiling.admits(sizes)) {
                return Some(nights);
            }
            match self.next(&front, Way::Forwards, traps, &mut throttle) {
                Ok(next) => front = next?,
                Err(Stopped) => return Some(nights),
            }
        }
        None
    }

    /// The sizes that can meet a set from `far` once that has had `nights` more, going `way`.
    pub fn ceiling_after(
        &self,
        far: &Front,
        way: Way,
        nights: usize,
        traps: usize,
        task: &Task,
    ) -> Result<Ceiling, Stopped> {
        let (mut front, mut throttle) = (far.clone(), task.throttle());
        for _ in 0..nights {
            let Some(next) = self.next(&front, way, traps, &mut throttle)? else { break };
            front = next;
        }
        self.ceiling(&front, traps, &mut throttle)
    }

    /// For each number of nights below `days`, the sizes that can meet a rat that began in `start`.
    pub fn ceilings(
        &self,
        start: &HouseSet,
        days: usize,
        traps: usize,
        task: &Task,
    ) -> Result<Vec<Ceiling>, Stopped> {
        let (mut front, mut throttle) = (self.front([self.sizes(start.words())]), task.throttle());
        let mut ceilings = Vec::with_capacity(days);
        for _ in 0..days {
            ceilings.push(self.ceiling(&front, traps, &mut throttle)?);
            front = self.next(&front, Way::Forwards, traps, &mut throttle)?.unwrap_or(front);
        }
        Ok(ceilings)
    }

    pub fn no_ceiling(&self) -> Ceiling {
        Ceiling(vec![NEVER; self.full[1] + 1])
    }

    /// The same game as a proof gives it, once the profiles are exact.
    pub fn argument(&self, moves: &Moves, orders: &[Order]) -> Option<CountingArgument> {
        let order = |class: usize| Profile::narrowest(moves, &self.classes[class], orders);
        let spread = [0, 1].map(|class| {
            let profile = &self.profiles[Way::Forwards as usize][class];
            (0..=self.full[class]).map(|houses| profile.at_least(houses)).collect()
        });
        let orders = self.is_exact.then(|| order(0).zip(order(1)))??;
        let measure = Measure::Houses(orders.into());
        Some(CountingArgument { measure, classes: self.classes.clone(), spread })
    }

    /// Two sets must share whatever does not fit side by side in each class.
    fn ceiling(
        &self,
        far: &Front,
        traps: usize,
        throttle: &mut Throttle,
    ) -> Result<Ceiling, Stopped> {
        let [first, second] = self.full;
        let room = |b: usize, shared: usize| {
            (first + traps - shared + 1).saturating_sub(far.0[second + shared - b])
        };
        let most = |b: usize| {
            throttle.spend(traps.min(b))?;
            Ok((0..=traps.min(b)).map(|shared| room(b, shared)).max().unwrap_or(0))
        };
        (0..=second).map(most).collect::<Result<_, _>>().map(Ceiling)
    }

    /// Everything within reach of `front` in at most one day. `None` if that adds nothing.
    fn next(
        &self,
        front: &Front,
        way: Way,
        traps: usize,
        throttle: &mut Throttle,
    ) -> Result<Option<Front>, Stopped> {
        let [first, second] = &self.profiles[way as usize];
        throttle.spend(front.0.len())?;
        let mut least = front.0.clone();
        for [a, b] in front.corners() {
            let most = traps.min(a);
            throttle.spend(most)?;
            for spent in traps.saturating_sub(b).min(most)..=most {
                let from_first = first.at_least(a - spent);
                let from_second = second.at_least(b.saturating_sub(traps - spent));
                let [a, b] =
                    if self.full[1] > 0 { [from_second, from_first] } else { [from_first, 0] };
                least[b] = least[b].min(a);
            }
        }
        Ok(Some(Front::closed(least)).filter(|next| next != front))
    }
}

impl Front {
    fn closed(mut least: Vec<usize>) -> Self {
        (1..least.len()).for_each(|b| least[b] = least[b].min(least[b - 1]));
        Self(least)
    }

    /// The sizes that no others beat in both classes.
    fn corners(&self) -> impl Iterator<Item = Sizes> + '_ {
        let before = std::iter::once(&NEVER).chain(&self.0);
        self.0
            .iter()
            .zip(before)
            .zip(0..)
            .filter(|((a, before), _)| a < before)
            .map(|((&a, _), b)| [a, b])
    }
}

fn both_ways(forwards: [Profile; 2], [first, second]: Sizes) -> [[Profile; 2]; 2] {
    let backwards = match second {
        0 => [forwards[0].reversed(first), forwards[1].clone()],
        _ => [forwards[1].reversed(first), forwards[0].reversed(second)],
    };
    [forwards, backwards]
}
