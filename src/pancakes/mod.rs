//! The Infinite House of Pancakes, from Google Code Jam 2015.
//!
//! Some diners hold stacks, and endless others hold empty plates. Each minute either everyone
//! with pancakes eats one, or nobody eats and some pancakes move from one plate to one other.
//!
//! Moves may as well come first, so a schedule is a *cap*: cut every stack into pieces no taller
//! than it, then eat for that long. For `9 3 1`:
//!
//! ```text
//! cap        1  2  3  4  5  6  7  8  9
//! splits    10  5  2  2  1  1  1  1  0
//! minutes   11  7  5  6  6  7  8  9  9
//! ```
//!
//! Halving the 9 leads to cap 5 or 4, and misses the best.

pub mod bound;
mod breakfast;
pub mod codejam;
mod error;
pub mod examples;
mod game;
mod moves;
pub(crate) mod notation;
pub mod schedule;
mod solve;
mod table;
pub mod textbook;
mod transcript;
pub mod tree;

pub use breakfast::Breakfast;
pub use error::PancakesError;
pub use game::{Game, Slip};
pub use solve::{Cut, solve, splits_for};
pub use table::{Move, Plate, Split, Table};
pub use transcript::transcript;

/// The most stacks in a breakfast.
pub const MAX_STACKS: usize = 1_000_000;
/// The most pancakes in a stack at the start.
pub const MAX_HEIGHT: u32 = 1_000_000_000;
/// The most cases in a Code Jam file.
pub const MAX_CASES: usize = 100_000;
