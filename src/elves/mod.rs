//! The elves and their houses, from Advent of Code 2015, day 20.
//!
//! Elf `e` visits houses `e`, `2e`, `3e` and so on, leaving presents in proportion to `e`. Which
//! is the lowest house with at least the target? The elves who come to a house are its divisors,
//! so house 6 gets 10 × (1 + 2 + 3 + 6) = 120, and the winners are the numbers richest in
//! divisors.
//!
//! [`Scan`] goes along the street a house at a time. [`solve`] builds the winner from its prime
//! factors, and never looks at most houses.

pub mod commentary;
mod error;
mod exact;
mod factors;
mod guess;
mod inspection;
pub mod notation;
mod primes;
mod recall;
mod recipe;
mod rule;
mod sample;
mod scan;
mod sieve;
pub mod textbook;

pub use error::ElvesError;
pub use exact::{solve, trace};
pub use factors::Factors;
pub use guess::{Guess, GuessVerdict};
pub use inspection::{Inspection, Visit};
pub use recipe::Recipe;
pub use rule::{Delivery, Puzzle, Rule};
pub use scan::{Method, Progress, Scan};
pub use sieve::Sieve;

/// The largest target, and the highest house that can be inspected.
pub const MAX_TARGET: u128 = 10u128.pow(36);
/// The most presents that elf 1 may leave on a visit.
pub const MAX_PRESENTS: u32 = 1_000_000;
/// The most visits that a limit may allow.
pub const MAX_VISITS: u32 = 1_000;
/// The last house that a scan reaches. Up to here, every sum of divisors is exact in an `f64`.
pub const LAST_SCANNED: u64 = 10u64.pow(15);
