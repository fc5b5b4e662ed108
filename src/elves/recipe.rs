//! A house as its primes, each with an exponent that can be turned up and down.
//!
//! An elf's number takes one power of each of the house's primes. So the total of them all is a
//! product, with a factor 1 + p + p² + … for each prime: house 12 has (1 + 2 + 4) × (1 + 3) = 28.

use super::primes::SMALL;
use super::{Delivery, Factors, Inspection, MAX_TARGET, Rule};

/// The primes up to 101. Their product is past every house.
const OFFERED: usize = 26;

/// A house, and the primes that it can be built from.
#[derive(Clone, Debug)]
pub struct Recipe {
    inspection: Inspection,
    primes: Vec<u128>,
}

impl Recipe {
    /// It offers the small primes, and any others of this house.
    pub fn new(inspection: Inspection) -> Self {
        let own = inspection.factors.powers().iter().map(|&(prime, _)| prime);
        let mut primes = Vec::from_iter(SMALL[..OFFERED].iter().map(|&it| it.into()).chain(own));
        primes.sort_unstable();
        primes.dedup();
        Self { inspection, primes }
    }

    /// In rising order.
    pub fn primes(&self) -> &[u128] {
        &self.primes
    }

    /// The house as it is now.
    pub fn inspection(&self) -> &Inspection {
        &self.inspection
    }

    /// Its factors.
    pub fn factors(&self) -> &Factors {
        &self.inspection.factors
    }

    /// What it gets under `rule`.
    pub fn delivery(&self, rule: Rule) -> Delivery {
        Delivery { house: self.inspection.house, elf_sum: self.inspection.elf_sum(rule) }
    }

    /// With this prime once more, or once less. `None` below an exponent of 0, and past the last house.
    pub fn turned(&self, prime: u128, is_up: bool) -> Option<Self> {
        let (house, exponent) = (self.inspection.house, self.factors().exponent(prime));
        let (house, exponent) = if is_up {
            (house.checked_mul(prime).filter(|&it| it <= MAX_TARGET)?, exponent + 1)
        } else {
            (house / prime, exponent.checked_sub(1)?)
        };
        let inspection = Inspection::of(house, self.factors().with_exponent(prime, exponent));
        Some(Self { inspection, primes: self.primes.clone() })
    }

    /// What a prime multiplies the house's ratio by, when no elf stops.
    pub fn gain(&self, prime: u128) -> f64 {
        let power = prime.pow(self.factors().exponent(prime));
        self.factors().sum_of_powers(prime) as f64 / power as f64
    }

    /// The elf sum by a tempting rule: elf 1, and those reached by taking halves and thirds of the
    /// house. It is right up to house 9.
    pub fn by_halves_and_thirds(&self) -> u128 {
        let [twos, threes] = [2u128, 3].map(|prime| prime.pow(self.factors().exponent(prime)));
        let rest = self.inspection.house / twos / threes;
        rest * self.factors().sum_of_powers(2) * self.factors().sum_of_powers(3)
            + u128::from(rest > 1)
    }

    /// The largest elf that the tempting rule misses, and the prime that the house is that many times.
    pub fn missed_elf(&self) -> Option<(u128, u128)> {
        let &(prime, _) = self.factors().powers().iter().find(|&&(prime, _)| prime > 3)?;
        Some((self.inspection.house / prime, prime)).filter(|&(elf, _)| elf > 1)
    }
}
