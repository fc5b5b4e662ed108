//! The obvious methods. They share no logic with the rest, which makes them the tests' oracle and
//! the benchmarks' baseline.

use std::ops::Range;

use super::Rule;

/// One house's elf sum, by trying every divisor up to its square root or the limit on visits.
pub fn trial_division(rule: Rule, house: u64) -> u64 {
    let last = rule.visits().map_or(house.isqrt(), |visits| house.isqrt().min(visits.into()));
    let mut sum = 0;
    for small in (1..=last).filter(|&small| house.is_multiple_of(small)) {
        let large = house / small;
        sum += large;
        if small != large && rule.allows(large.into()) {
            sum += small;
        }
    }
    sum
}

/// The segmented divisor-pair sieve: in each segment, every `d` up to the square root adds itself
/// and its partner to each of its multiples. `visit` gets each segment's sums of divisors.
pub fn divisor_pairs(houses: Range<u64>, segment: usize, mut visit: impl FnMut(&[u64])) {
    let mut sums = Vec::new();
    for first in houses.clone().step_by(segment) {
        let end = houses.end.min(first + segment as u64);
        sums.clear();
        sums.resize((end - first) as usize, 0);
        for small in 1..=(end - 1).isqrt() {
            let mut large = first.div_ceil(small).max(small);
            if large == small {
                sums[(small * small - first) as usize] += small;
                large += 1;
            }
            let mut index = (small * large - first) as usize;
            while let Some(sum) = sums.get_mut(index) {
                *sum += small + large;
                (large, index) = (large + 1, index + small as usize);
            }
        }
        visit(&sums);
    }
}
