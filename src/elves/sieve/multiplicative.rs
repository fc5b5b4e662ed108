//! Sums of divisors, built from prime factors.
//!
//! The sum for 12 is (1 + 2 + 4) × (1 + 3). So only the primes up to a house's square root need
//! visit it, about two visits a house where adding up divisors takes ten or more. Each house
//! keeps the product of those factors and of their sums. What is left of the house at the end is
//! 1 or a prime, and brings the last factor.

use std::ops::Range;

use pulp::Arch;

use super::tables::{Hit, Part, Power, Stride, begin, in_patterns};
use super::{BLOCK, PIECE};
use crate::elves::primes;

/// Primes below this visit a piece while it is still in the first-level cache.
const DENSE: u32 = 128;
/// Starting points are found by division once for this many blocks.
const BLOCKS_AT_ONCE: usize = 256;

/// Adding this and taking it away rounds to a whole number. The inverses are inexact, but each
/// costs two roundings and at least halves the rest, whose error so stays under 0.2.
const ROUNDING: f64 = (1u64 << 52) as f64;

#[derive(Default)]
pub struct Multiplicative {
    /// All the primes up to `primes_limit`.
    primes: Vec<u32>,
    primes_limit: u64,
    /// A block, and one spare place that takes the visits which fall just past it.
    parts: Vec<Part>,
    dense: Vec<Stride>,
    sparse: Vec<Stride>,
    /// Higher powers that visit every block, each with its next index.
    powers: Vec<(Power, usize)>,
    /// For each block, the visits of primes and of powers too large to visit every block.
    hits: Vec<Vec<Hit>>,
    power_hits: Vec<Vec<(Power, usize)>>,
}

impl Multiplicative {
    pub fn run(&mut self, houses: Range<u64>, mut visit: impl FnMut(u64, &[f64])) {
        const STRETCH: usize = BLOCK * BLOCKS_AT_ONCE;
        self.parts.resize(BLOCK + 1, [1.0; 2]);
        for start in houses.clone().step_by(STRETCH) {
            let end = houses.end.min(start + STRETCH as u64);
            self.schedule(start..end);
            for (block, first) in (start..end).step_by(BLOCK).enumerate() {
                self.sieve(block, first);
                self.finish(first..end.min(first + BLOCK as u64), &mut visit);
            }
        }
    }

    /// Finds where each prime and each of its powers first visits these houses.
    fn schedule(&mut self, houses: Range<u64>) {
        let (root, length) = ((houses.end - 1).isqrt(), (houses.end - houses.start) as usize);
        if self.primes_limit < root {
            self.primes_limit = root + root / 8;
            self.primes = primes::up_to(self.primes_limit as u32);
        }
        self.hits.resize(BLOCKS_AT_ONCE, Vec::new());
        self.power_hits.resize(BLOCKS_AT_ONCE, Vec::new());
        (self.dense, self.sparse, self.powers) = Default::default();

        let offset = |step: u64| (houses.start.next_multiple_of(step) - houses.start) as usize;
        let visits = |step: u64| (offset(step)..length).step_by(step as usize);
        for &prime in self.primes.iter().take_while(|&&prime| u64::from(prime) <= root) {
            let covered = if prime < DENSE { in_patterns(prime) } else { 1 };
            match prime {
                _ if covered > 1 => {}
                ..DENSE => self.dense.push(Stride::new(prime, offset(prime.into()))),
                _ if (prime as usize) < BLOCK => {
                    self.sparse.push(Stride::new(prime, offset(prime.into())))
                }
                _ => visits(prime.into()).for_each(|at| {
                    self.hits[at / BLOCK].push(Hit { at: (at % BLOCK) as u32, prime })
                }),
            }
            let powers = Power::all(prime, houses.end).filter(|power| power.step > covered);
            for power in powers {
                if power.step < BLOCK as u64 {
                    self.powers.push((power, offset(power.step)));
                } else {
                    visits(power.step)
                        .for_each(|at| self.power_hits[at / BLOCK].push((power, at % BLOCK)));
                }
            }
        }
    }

    fn sieve(&mut self, block: usize, first: u64) {
        let Some(parts) = self.parts.first_chunk_mut::<{ BLOCK + 1 }>() else { return };
        for (piece, first) in
            parts.as_chunks_mut::<PIECE>().0.iter_mut().zip((first..).step_by(PIECE))
        {
            begin(piece, first);
            self.dense.iter_mut().for_each(|stride| stride.visit_piece(piece));
        }
        self.sparse.iter_mut().for_each(|stride| stride.visit_block(parts));
        self.hits[block].drain(..).for_each(|hit| hit.apply(parts));
        // Each power replaces the sum of the one below it, so these come last, and in order.
        for (power, next) in &mut self.powers {
            while *next < BLOCK {
                power.apply(&mut parts[*next]);
                *next += power.step as usize;
            }
            *next -= BLOCK;
        }
        self.power_hits[block].drain(..).for_each(|(power, at)| power.apply(&mut parts[at]));
        parts[BLOCK] = [1.0; 2];
    }

    fn finish(&self, houses: Range<u64>, visit: &mut impl FnMut(u64, &[f64])) {
        let offsets: [f64; PIECE] = std::array::from_fn(|index| f64::from(index as u32));
        let mut sums = [0.0; PIECE];
        let parts = &self.parts[..(houses.end - houses.start) as usize];
        for (piece, first) in parts.chunks(PIECE).zip(houses.step_by(PIECE)) {
            let sums = &mut sums[..piece.len()];
            Arch::new().dispatch(|| {
                for ((sum, &[known, inverse]), offset) in sums.iter_mut().zip(piece).zip(&offsets) {
                    let rest = (first as f64 + offset) * inverse;
                    let is_prime = if rest > 1.5 { 1.0 } else { 0.0 };
                    *sum = known * (rest + ROUNDING - (ROUNDING - is_prime));
                }
            });
            visit(first, sums);
        }
    }
}
