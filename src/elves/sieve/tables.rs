//! The kinds of visit that the multiplicative sieve makes, each in the form that is cheapest for
//! how often it comes.

use std::iter::successors;
use std::sync::LazyLock;

use pulp::Arch;

use super::{BLOCK, PIECE};

/// What is known of a house so far: the sum of the divisors of some part of it, and one over
/// that part.
pub type Part = [f64; 2];

/// These primes and powers come too often to visit with. The work of each group repeats with its
/// product as the period, so it is done once and kept as a pattern.
const PATTERNS: [&[(u32, u64)]; 2] = [&[(2, 64), (7, 7), (11, 11)], &[(3, 27), (5, 25), (13, 13)]];

/// The highest power of `prime` that the patterns cover, or 1.
pub fn in_patterns(prime: u32) -> u64 {
    PATTERNS
        .into_iter()
        .flatten()
        .find(|&&(listed, _)| listed == prime)
        .map_or(1, |&(_, power)| power)
}

/// Starts a piece of the street off with the patterns' factors.
pub fn begin(piece: &mut [Part; PIECE], first: u64) {
    static TABLES: LazyLock<[Vec<Part>; 2]> = LazyLock::new(|| PATTERNS.map(pattern));
    let [a, b] = TABLES
        .each_ref()
        .map(|table| &table[(first % (table.len() - PIECE) as u64) as usize..][..PIECE]);
    let numbers =
        piece.as_flattened_mut().iter_mut().zip(a.as_flattened().iter().zip(b.as_flattened()));
    Arch::new().dispatch(|| numbers.for_each(|(number, (a, b))| *number = a * b));
}

/// One period, and a piece more so that a piece can start anywhere in it.
fn pattern(powers: &[(u32, u64)]) -> Vec<Part> {
    let mut parts =
        vec![[1.0; 2]; powers.iter().map(|&(_, power)| power as usize).product::<usize>() + PIECE];
    for &(prime, highest) in powers {
        parts.iter_mut().step_by(prime as usize).for_each(|part| multiply(part, factor(prime)));
        for power in Power::all(prime, highest + 1) {
            parts.iter_mut().step_by(power.step as usize).for_each(|part| power.apply(part));
        }
    }
    parts
}

/// A prime that visits every block.
pub struct Stride {
    factor: Part,
    step: u32,
    /// The visits that it is sure to make in a block. It may make one more.
    sure_visits: u32,
    next: usize,
}

impl Stride {
    pub fn new(prime: u32, next: usize) -> Self {
        Self { factor: factor(prime), step: prime, sure_visits: BLOCK as u32 / prime, next }
    }

    pub fn visit_piece(&mut self, piece: &mut [Part; PIECE]) {
        let mut next = self.next;
        while next < PIECE {
            multiply(&mut piece[next], self.factor);
            next += self.step as usize;
        }
        self.next = next - PIECE;
    }

    /// The last visit is made in any case, to the spare place if need be, because a branch on it
    /// would be mispredicted for half of some thousands of primes.
    pub fn visit_block(&mut self, parts: &mut [Part; BLOCK + 1]) {
        let (mut next, step) = (self.next, self.step as usize);
        for _ in 0..self.sure_visits {
            multiply(&mut parts[next % BLOCK], self.factor);
            next += step;
        }
        multiply(&mut parts[next.min(BLOCK)], self.factor);
        self.next = next + std::hint::select_unpredictable(next < BLOCK, step, 0) - BLOCK;
    }
}

/// One visit by a prime larger than a block.
#[derive(Clone, Copy)]
pub struct Hit {
    pub at: u32,
    pub prime: u32,
}

impl Hit {
    pub fn apply(self, parts: &mut [Part; BLOCK + 1]) {
        multiply(&mut parts[self.at as usize % BLOCK], factor(self.prime));
    }
}

/// A square or higher power of a prime.
#[derive(Clone, Copy)]
pub struct Power {
    pub step: u64,
    /// The sum of the divisors of the power below, which this one's replaces, and 1.
    old: Part,
    factor: Part,
}

impl Power {
    /// Those below `end`, in order.
    pub fn all(prime: u32, end: u64) -> impl Iterator<Item = Self> {
        let next = move |below: &Self| {
            let step = below.step.checked_mul(prime.into()).filter(|&step| step < end)?;
            let [old_sum, inverse] = below.factor;
            Some(Self { step, old: [old_sum, 1.0], factor: [old_sum + step as f64, inverse] })
        };
        successors(next(&Self { step: prime.into(), old: [1.0; 2], factor: factor(prime) }), next)
    }

    pub fn apply(&self, part: &mut Part) {
        *part = [0, 1].map(|lane| part[lane] / self.old[lane] * self.factor[lane]);
    }
}

fn factor(prime: u32) -> Part {
    [f64::from(prime) + 1.0, 1.0 / f64::from(prime)]
}

fn multiply(part: &mut Part, factor: Part) {
    *part = [part[0] * factor[0], part[1] * factor[1]];
}
