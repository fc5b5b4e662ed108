//! Elves who never stop. The ratio is the sum of 1/d over all the divisors d, and that is a
//! product with a factor 1 + 1/p + 1/p² + … for each prime.

use super::Model;
use crate::elves::Factors;
use crate::elves::primes::SMALL;

/// For each prime, 1 + 1/p + 1/p² + … without end.
static GAINS: [f64; SMALL.len()] = {
    let (mut gains, mut index) = ([0.0; SMALL.len()], 0);
    while index < gains.len() {
        gains[index] = SMALL[index] as f64 / (SMALL[index] - 1) as f64;
        index += 1;
    }
    gains
};

pub struct Unlimited;

#[derive(Clone, Copy)]
pub struct AllDivisors {
    sum: u128,
    ratio: f64,
}

impl Model for Unlimited {
    type Divisors = AllDivisors;

    fn of_one(&self) -> AllDivisors {
        AllDivisors { sum: 1, ratio: 1.0 }
    }

    fn ratio(&self, divisors: &AllDivisors) -> f64 {
        divisors.ratio
    }

    fn add_power(&self, divisors: &mut AllDivisors, base: &AllDivisors, prime: u32, power: f64) {
        divisors.sum = divisors.sum * u128::from(prime) + base.sum;
        divisors.ratio += base.ratio / power;
    }

    fn largest_power(&self) -> f64 {
        f64::INFINITY
    }

    fn ceiling(&self, ratio: f64, prime: usize) -> f64 {
        ratio * GAINS[prime]
    }

    fn elf_sum(&self, _: u128, divisors: &AllDivisors) -> u128 {
        divisors.sum
    }

    fn elf_sum_of_house(&self, house: u128) -> u128 {
        Factors::of_easy(house).divisor_sum()
    }
}
