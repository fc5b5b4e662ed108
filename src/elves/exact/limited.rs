//! Elves who stop. Elf `n / k` comes to house `n` on its `k`-th visit, so the ratio is the sum of
//! 1/k over the divisors `k` up to the limit.

use super::Model;
use crate::elves::MAX_VISITS;
use crate::elves::primes::SMALL;

const WORDS: usize = MAX_VISITS as usize / 64 + 1;

pub struct Limited {
    visits: usize,
    /// For each prime up to the limit, the most that it or any later one can add to a ratio.
    gains: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct SmallDivisors {
    /// Bit `k` is set if `k` is a divisor, for `k` up to the limit.
    bits: [u64; WORDS],
    ratio: f64,
}

impl Limited {
    pub fn new(visits: u32) -> Self {
        let primes = &SMALL[..SMALL.partition_point(|&prime| prime <= visits)];
        let visits = visits as usize;
        // Primes join in rising order, so a divisor is gained along with its largest one.
        let mut largest_prime = vec![0; visits + 1];
        for (index, &prime) in primes.iter().enumerate() {
            largest_prime.iter_mut().step_by(prime as usize).for_each(|largest| *largest = index);
        }
        let mut gains = vec![0.0; primes.len()];
        (2..=visits).for_each(|divisor| gains[largest_prime[divisor]] += 1.0 / divisor as f64);
        (1..gains.len())
            .rev()
            .for_each(|index| gains[index - 1] = f64::max(gains[index - 1], gains[index]));
        Self { visits, gains }
    }
}

impl Model for Limited {
    type Divisors = SmallDivisors;

    fn of_one(&self) -> SmallDivisors {
        SmallDivisors {
            bits: std::array::from_fn(|word| if word == 0 { 1 << 1 } else { 0 }),
            ratio: 1.0,
        }
    }

    fn ratio(&self, divisors: &SmallDivisors) -> f64 {
        divisors.ratio
    }

    fn add_power(&self, divisors: &mut SmallDivisors, base: &SmallDivisors, _: u32, power: f64) {
        let power = power as u32 as usize;
        for (word, mut bits) in base
            .bits
            .into_iter()
            .enumerate()
            .take_while(|(word, _)| 64 * word * power <= self.visits)
        {
            while bits != 0 {
                let divisor = (64 * word + bits.trailing_zeros() as usize) * power;
                if divisor > self.visits {
                    return;
                }
                divisors.bits[divisor / 64] |= 1 << (divisor % 64);
                divisors.ratio += 1.0 / f64::from(divisor as u32);
                bits &= bits - 1;
            }
        }
    }

    fn largest_power(&self) -> f64 {
        f64::from(self.visits as u32)
    }

    fn ceiling(&self, ratio: f64, prime: usize) -> f64 {
        ratio + self.gains[prime]
    }

    fn elf_sum(&self, number: u128, divisors: &SmallDivisors) -> u128 {
        let is_divisor = |&nth: &usize| divisors.bits[nth / 64] >> (nth % 64) & 1 == 1;
        (1..=self.visits).filter(is_divisor).map(|nth| number / nth as u128).sum()
    }

    fn elf_sum_of_house(&self, house: u128) -> u128 {
        (1..=self.visits as u128)
            .filter(|&nth| house.is_multiple_of(nth))
            .map(|nth| house / nth)
            .sum()
    }
}
