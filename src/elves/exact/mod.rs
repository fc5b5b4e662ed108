//! The lowest house, by branch and bound over prime factors. The proof is in `docs/elves.md`.
//!
//! Call a house's elf sum divided by its number its *ratio*. Multiplying a house never lowers the
//! ratio, which gives both halves of the method:
//!
//! - Any number `n` yields a house that reaches the goal: its multiple `n × ⌈goal / sum(n)⌉`.
//! - To beat the best house so far, `n` can be multiplied by only so many more primes, and each
//!   raises the ratio by only so much. If that is not enough, nothing built on `n` is tried.
//!
//! Numbers are built from their primes in rising order, with any exponents and any gaps.

mod limited;
pub mod trace;
mod unlimited;

use self::limited::Limited;
use self::unlimited::Unlimited;
use super::primes::SMALL;
use super::{Delivery, Puzzle};

/// Bounds are worked in floating point and widened by this, which is far more than their
/// rounding. Every house that is accepted is checked in integers.
const MARGIN: f64 = 1.0 + 1e-11;

/// The lowest house that gets the target. It takes at most some milliseconds.
pub fn solve(puzzle: &Puzzle) -> Delivery {
    solve_watched(puzzle, &mut ())
}

fn solve_watched(puzzle: &Puzzle, watcher: &mut impl Watcher) -> Delivery {
    match puzzle.rule.visits() {
        None => BranchAndBound::run(&Unlimited, puzzle.goal(), watcher),
        Some(visits) => BranchAndBound::run(&Limited::new(visits), puzzle.goal(), watcher),
    }
}

/// Is told each thing that the search does. The one that ignores them all costs nothing.
trait Watcher {
    /// The search proper is to begin, with this house to beat.
    fn guessed(&mut self, _best: u128) {}

    /// It has made `number` from `base` and a power of `prime`.
    fn built(&mut self, _base: u128, _prime: u32, _number: u128, _ratio: f64, _best: u128) {}

    /// With primes from this one on, `base` gives no lower house with an elf sum above `most`.
    fn cut(&mut self, _base: u128, _prime: u32, _most: f64) {}
}

impl Watcher for () {}

/// How a rule's ratio depends on a house's prime factors.
trait Model {
    /// What is known about a number's divisors.
    type Divisors: Copy;

    fn of_one(&self) -> Self::Divisors;

    fn ratio(&self, divisors: &Self::Divisors) -> f64;

    /// Adds to `divisors` those of `base` times `power`, the next power of a prime that `base`
    /// lacks.
    fn add_power(
        &self,
        divisors: &mut Self::Divisors,
        base: &Self::Divisors,
        prime: u32,
        power: f64,
    );

    /// Higher powers of a prime add nothing.
    fn largest_power(&self) -> f64;

    /// The most that `ratio` can become through all the powers of one more prime, given by its
    /// index and larger than any so far. It must not rise with the index.
    fn ceiling(&self, ratio: f64, prime: usize) -> f64;

    /// Exact.
    fn elf_sum(&self, number: u128, divisors: &Self::Divisors) -> u128;

    /// Exact, for an answer.
    fn elf_sum_of_house(&self, house: u128) -> u128;
}

#[derive(Clone, Copy)]
struct Node<D> {
    number: u128,
    /// The number again, for the bounds.
    size: f64,
    divisors: D,
}

struct BranchAndBound<'a, M, W> {
    model: &'a M,
    watcher: &'a mut W,
    goal: u128,
    best: u128,
    /// `goal` rounded down and `best - 1` rounded up.
    rough_goal: f64,
    rough_limit: f64,
}

impl<'a, M: Model, W: Watcher> BranchAndBound<'a, M, W> {
    fn run(model: &'a M, goal: u128, watcher: &'a mut W) -> Delivery {
        let mut search = Self {
            model,
            watcher,
            goal,
            best: 0,
            rough_goal: goal as f64 / MARGIN,
            rough_limit: 0.0,
        };
        // An elf always comes to its own house.
        search.accept(goal);
        let one = Node { number: 1, size: 1.0, divisors: model.of_one() };
        search.guess(one);
        search.watcher.guessed(search.best);
        search.extend(&one, 0);
        Delivery { house: search.best, elf_sum: model.elf_sum_of_house(search.best) }
    }

    /// A good first house makes the bound bite from the start. This tries the multiples of
    /// numbers shaped like a least common multiple of 1, 2, 3 and so on.
    fn guess(&mut self, mut node: Node<M::Divisors>) {
        let reach = (2.0 * self.rough_goal.ln()).min(self.model.largest_power());
        for &prime in SMALL.iter().take_while(|&&prime| f64::from(prime) <= reach) {
            let (base, mut power) = (node.divisors, f64::from(prime));
            while power <= reach && self.multiply(&mut node, &base, prime, power) {
                power *= f64::from(prime);
            }
        }
    }

    /// Tries every multiple of `base` by primes from this index on.
    fn extend(&mut self, base: &Node<M::Divisors>, first: usize) {
        for (index, &prime) in (first..).zip(&SMALL[first..]) {
            if let Some(most) = self.falls_short(base, index) {
                // Later primes cost more and give less.
                return self.watcher.cut(base.number, prime, most);
            }
            let (mut node, mut power) = (*base, f64::from(prime));
            while power <= self.model.largest_power()
                && self.multiply(&mut node, &base.divisors, prime, power)
            {
                let ratio = self.model.ratio(&node.divisors);
                self.watcher.built(base.number, prime, node.number, ratio, self.best);
                self.extend(&node, index + 1);
                power *= f64::from(prime);
            }
        }
    }

    /// Multiplies `node` by `prime` and tries its least multiple that is sure to reach the goal.
    /// Returns false if the product is too large to be of use.
    fn multiply(
        &mut self,
        node: &mut Node<M::Divisors>,
        base: &M::Divisors,
        prime: u32,
        power: f64,
    ) -> bool {
        if node.size * f64::from(prime) > self.rough_limit {
            return false;
        }
        node.size *= f64::from(prime);
        node.number *= u128::from(prime);
        self.model.add_power(&mut node.divisors, base, prime, power);
        if self.room(node) * node.size * self.model.ratio(&node.divisors) >= self.rough_goal {
            let house =
                node.number * self.goal.div_ceil(self.model.elf_sum(node.number, &node.divisors));
            self.accept(house.min(self.best));
        }
        true
    }

    /// If multiplying by primes from this index on cannot give a better house, the greatest elf sum
    /// that it could give.
    fn falls_short(&self, node: &Node<M::Divisors>, first: usize) -> Option<f64> {
        let (room, largest) = (self.room(node), self.model.largest_power());
        let (mut product, mut ratio) = (1.0, self.model.ratio(&node.divisors));
        for (index, &prime) in (first..).zip(&SMALL[first..]) {
            let prime = f64::from(prime);
            product *= prime;
            if product > room || prime > largest {
                break;
            }
            ratio = self.model.ceiling(ratio, index);
            if room * node.size * ratio >= self.rough_goal {
                return None;
            }
        }
        Some(room * node.size * ratio)
    }

    /// The most that `node` can be multiplied by and still beat the best.
    fn room(&self, node: &Node<M::Divisors>) -> f64 {
        let room = self.rough_limit / node.size;
        // `floor` is a library call on baseline x86-64, and this runs for every node.
        if room < 1e9 { f64::from(room as u32) } else { room }
    }

    fn accept(&mut self, house: u128) {
        self.best = house;
        self.rough_limit = (house - 1) as f64 * MARGIN;
    }
}
