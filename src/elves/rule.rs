//! How the elves deliver, and what is sought.
//!
//! The solvers work with a house's *elf sum*, the total of the numbers of the elves who come. Its
//! presents are that times the rule's rate.

use std::fmt;

use super::{ElvesError, MAX_PRESENTS, MAX_TARGET, MAX_VISITS};
use crate::words::{counted, grouped};

/// How many presents an elf leaves, and when it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    rate: u32,
    visits: Option<u32>,
}

impl Rule {
    /// Elf `e` leaves 10 × `e`, and never stops.
    pub const PART_1: Self = Self { rate: 10, visits: None };
    /// Elf `e` leaves 11 × `e`, and stops after 50 houses.
    pub const PART_2: Self = Self { rate: 11, visits: Some(50) };

    /// Elf `e` leaves `rate × e` presents, and stops after `visits` houses if there is a limit.
    pub fn new(rate: u32, visits: Option<u32>) -> Result<Self, ElvesError> {
        if !(1..=MAX_PRESENTS).contains(&rate) {
            return Err(ElvesError::Presents(rate.to_string()));
        }
        match visits {
            None | Some(1..=MAX_VISITS) => Ok(Self { rate, visits }),
            Some(visits) => Err(ElvesError::Visits(visits.to_string())),
        }
    }

    /// The presents that elf 1 leaves on a visit.
    pub const fn rate(self) -> u32 {
        self.rate
    }

    /// The houses that each elf visits, if there is a limit.
    pub const fn visits(self) -> Option<u32> {
        self.visits
    }

    /// Whether an elf still comes to its `nth` house.
    pub fn allows(self, nth: u128) -> bool {
        self.visits.is_none_or(|visits| nth <= visits.into())
    }

    /// Once a house has had its presents, the elves up to this number have made their last visit.
    pub fn retired_by(self, house: u64) -> u64 {
        self.visits.map_or(0, |visits| house / u64::from(visits))
    }

    /// 1 or 2 for the puzzle's own rules, and `None` for any other.
    pub fn part(self) -> Option<u8> {
        (1..)
            .zip([Self::PART_1, Self::PART_2])
            .find(|&(_, rule)| rule == self)
            .map(|(part, _)| part)
    }

    /// `part 1`, `part 2` or `custom rule`.
    pub fn name(self) -> String {
        self.part().map_or("custom rule".to_owned(), |part| format!("part {part}"))
    }

    /// The presents for an elf sum, in decimal, because they can pass 128 bits.
    pub fn presents(self, elf_sum: u128) -> String {
        const SPLIT: u128 = 10u128.pow(18);
        let low = elf_sum % SPLIT * u128::from(self.rate);
        match elf_sum / SPLIT * u128::from(self.rate) + low / SPLIT {
            0 => low.to_string(),
            high => format!("{high}{:018}", low % SPLIT),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "elf e leaves {} × e presents at houses e, 2e, 3e", grouped(self.rate))?;
        match self.visits {
            Some(visits) => write!(f, " and so on, but stops after {}", counted(visits, "house")),
            None => write!(f, " and so on"),
        }
    }
}

/// A number of presents to reach, under some rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    target: u128,
    /// How the elves deliver.
    pub rule: Rule,
}

impl Puzzle {
    /// Refuses a target outside 1 to [`MAX_TARGET`].
    pub fn new(target: u128, rule: Rule) -> Result<Self, ElvesError> {
        match target {
            1..=MAX_TARGET => Ok(Self { target, rule }),
            _ => Err(ElvesError::Target(target.to_string())),
        }
    }

    /// The presents to reach.
    pub const fn target(self) -> u128 {
        self.target
    }

    /// The least elf sum that reaches the target.
    pub fn goal(self) -> u128 {
        self.target.div_ceil(self.rule.rate.into())
    }
}

/// A house and its elf sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// The house's number.
    pub house: u128,
    /// The total of the numbers of the elves who come. [`Rule::presents`] turns it into presents.
    pub elf_sum: u128,
}

impl Delivery {
    /// The elf sum divided by the house's number.
    pub fn ratio(self) -> f64 {
        self.elf_sum as f64 / self.house as f64
    }

    /// How much of the target it gets, where 1 is all.
    pub fn share_of(self, puzzle: Puzzle) -> f64 {
        let share = self.elf_sum as f64 * f64::from(puzzle.rule.rate) / puzzle.target as f64;
        // Rounding must not make a miss look like a hit.
        if self.elf_sum < puzzle.goal() { share.min(1.0 - f64::EPSILON) } else { share }
    }
}
