//! A number's prime factors, and what follows from them.

use std::fmt;

use num_modular::{ModularInteger, MontgomeryInt};

use super::primes::SMALL;
use crate::task::Task;
use crate::words::power;

/// Below this, Miller and Rabin's test on the first 13 primes is a proof (Sorenson and Webster).
const PROVED_BELOW: u128 = 3_317_044_064_679_887_385_961_981;

/// Each prime and its exponent, in rising order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Factors(Vec<(u128, u32)>);

impl Factors {
    /// Trial division, then Pollard's rho. The error is the part that was still unbroken when
    /// `task` stopped the work. `number` must be from 1 to 2¹²⁷.
    pub fn new(number: u128, task: &Task) -> Result<Self, u128> {
        Self::until(number, &mut || task.must_stop())
    }

    /// For a number known to be easy: a house that a scan can reach, or one with small primes.
    pub fn of_easy(number: u128) -> Self {
        Self::until(number, &mut || false).expect("it never gives up")
    }

    /// Gives up after a fixed, small amount of work. With few visits, any number can be an answer.
    pub fn if_easy(number: u128) -> Option<Self> {
        let mut batches = 0..100;
        Self::until(number, &mut || batches.next().is_none()).ok()
    }

    fn until(mut number: u128, give_up: &mut dyn FnMut() -> bool) -> Result<Self, u128> {
        let mut primes = Vec::with_capacity(16);
        for prime in SMALL.iter().map(|&prime| u128::from(prime)) {
            while number.is_multiple_of(prime) {
                primes.push(prime);
                number /= prime;
            }
            if prime * prime > number {
                break;
            }
        }
        let mut unbroken = Vec::from_iter((number > 1).then_some(number));
        while let Some(part) = unbroken.pop() {
            if is_prime(part) {
                primes.push(part);
            } else {
                let divisor = divisor(part, give_up).ok_or(part)?;
                unbroken.extend([divisor, part / divisor]);
            }
        }
        primes.sort_unstable();
        Ok(Self(primes.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32)).collect()))
    }

    /// Each prime and its exponent, in rising order.
    pub fn powers(&self) -> &[(u128, u32)] {
        &self.0
    }

    /// How many times `prime` divides it.
    pub fn exponent(&self, prime: u128) -> u32 {
        self.0.iter().find(|&&(other, _)| other == prime).map_or(0, |&(_, exponent)| exponent)
    }

    /// The same factors but for this prime's.
    pub(super) fn with_exponent(&self, prime: u128, exponent: u32) -> Self {
        let others = self.0.iter().copied().filter(|&(other, _)| other != prime);
        let mut powers = Vec::from_iter(others.chain((exponent > 0).then_some((prime, exponent))));
        powers.sort_unstable();
        Self(powers)
    }

    /// 1 + p + p² + …, up to the power of `prime` that divides it.
    pub fn sum_of_powers(&self, prime: u128) -> u128 {
        (0..self.exponent(prime)).fold(1, |sum, _| sum * prime + 1)
    }

    /// False if the largest factor is so large that it has only passed tests for being prime.
    pub fn is_proved(&self) -> bool {
        self.0.iter().all(|&(prime, _)| prime < PROVED_BELOW)
    }

    /// How many numbers divide it, 1 and itself included.
    pub fn divisor_count(&self) -> u64 {
        self.0.iter().map(|&(_, exponent)| u64::from(exponent) + 1).product()
    }

    /// The sum of those numbers.
    pub fn divisor_sum(&self) -> u128 {
        self.0.iter().map(|&(prime, _)| self.sum_of_powers(prime)).product()
    }

    /// The smallest divisors, in order. There can be hundreds of millions in all.
    pub fn smallest_divisors(&self, most: usize) -> Vec<u128> {
        let mut divisors = vec![1];
        for &(prime, exponent) in &self.0 {
            let coprime = divisors.clone();
            for power in (1..=exponent).map(|exponent| prime.pow(exponent)) {
                divisors.extend(coprime.iter().map(|divisor| divisor * power));
                divisors.sort();
                divisors.truncate(most);
            }
        }
        divisors
    }
}

/// `2⁶ × 3³ × 5`, or with `{:#}` the narrower `2⁶×3³×5`.
impl fmt::Display for Factors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let power = |&(prime, exponent): &(u128, u32)| power(prime, exponent);
        let text = self.0.iter().map(power).collect::<Vec<_>>().join(if f.alternate() {
            "×"
        } else {
            " × "
        });
        f.pad(if text.is_empty() { "1" } else { &text })
    }
}

/// For a number with no factor among the small primes up to its square root, or none at all.
fn is_prime(number: u128) -> bool {
    if number < u128::from(SMALL[SMALL.len() - 1]).pow(2) {
        return true;
    }
    let twos = (number - 1).trailing_zeros();
    SMALL[..40].iter().all(|&base| {
        let first = MontgomeryInt::new(u128::from(base), &number).pow(&((number - 1) >> twos));
        let mut squares =
            std::iter::successors(Some(first), |power| Some(power.square())).take(twos as usize);
        first.residue() == 1 || squares.any(|power| power.residue() == number - 1)
    })
}

/// A proper divisor of an odd composite.
fn divisor(number: u128, give_up: &mut dyn FnMut() -> bool) -> Option<u128> {
    const BATCH: usize = 64;
    let root = number.isqrt();
    if root * root == number {
        return Some(root);
    }
    for shift in 1.. {
        let shift = MontgomeryInt::new(shift, &number);
        let step = |value: MontgomeryInt<u128>| value.square() + shift;
        let (mut slow, mut fast, mut common) = (shift, step(shift), 1);
        while common == 1 {
            if give_up() {
                return None;
            }
            // One greatest common divisor serves a whole batch of differences.
            let mut product = shift.convert(1);
            for _ in 0..BATCH {
                (slow, fast) = (step(slow), step(step(fast)));
                let next = product * (slow - fast);
                if next.is_zero() {
                    break;
                }
                product = next;
            }
            common = match gcd(product.residue(), number) {
                1 => gcd((slow - fast).residue(), number),
                common => common,
            };
        }
        if common < number {
            return Some(common);
        }
    }
    None
}

pub(super) fn gcd(a: u128, b: u128) -> u128 {
    if a == 0 { b } else { gcd(b % a, a) }
}
