//! The exact elf sum of every house in a stretch of the street, a cache-sized block at a time.
//!
//! The sums are whole numbers held in `f64`s. They are exact, since none reaches 2⁵³, and unlike
//! 64-bit integers they multiply several at a time on every processor.

mod multiplicative;
mod tables;

use std::ops::Range;

use self::multiplicative::Multiplicative;
use super::Rule;

/// Houses that are worked on together: as many as stay in the second-level cache.
const BLOCK: usize = 1 << 14;
/// Houses that stay in the first-level cache, and are handed over together.
const PIECE: usize = 1 << 10;

/// Keeps its buffers and its primes from one stretch to the next. One is needed for each thread.
#[derive(Default)]
pub struct Sieve {
    unlimited: Multiplicative,
}

impl Sieve {
    /// Calls `visit` with a house and the elf sums from that house on, until `houses` is covered
    /// in order. They must lie from 1 to [`LAST_SCANNED`](super::LAST_SCANNED).
    pub fn run(&mut self, rule: Rule, houses: Range<u64>, visit: impl FnMut(u64, &[f64])) {
        match rule.visits() {
            None => self.unlimited.run(houses, visit),
            Some(visits) => limited(visits, houses, visit),
        }
    }
}

/// Every `k`-th house is some elf's `k`-th, and from one such house to the next the elf's number
/// goes up by one.
fn limited(visits: u32, houses: Range<u64>, mut visit: impl FnMut(u64, &[f64])) {
    let mut next_elves: Vec<u64> =
        (1..=u64::from(visits)).map(|nth| houses.start.div_ceil(nth)).collect();
    let mut sums = vec![0u64; 4 * PIECE];
    let mut floats = vec![0.0; sums.len()];
    for first in houses.clone().step_by(sums.len()) {
        let length = (houses.end - first).min(sums.len() as u64) as usize;
        let sums = &mut sums[..length];
        (first..).zip(sums.iter_mut()).for_each(|(house, sum)| *sum = house);
        for (nth, next_elf) in (1..).zip(&mut next_elves).skip(1) {
            let (mut elf, mut index) = (*next_elf, (*next_elf * nth as u64 - first) as usize);
            while let Some(sum) = sums.get_mut(index) {
                *sum += elf;
                (elf, index) = (elf + 1, index + nth);
            }
            *next_elf = elf;
        }
        floats.iter_mut().zip(&*sums).for_each(|(float, &sum)| *float = sum as i64 as f64);
        visit(first, &floats[..length]);
    }
}
