//! A terminal explorer for puzzles in which the first idea is wrong or slow.
//!
//! [`rat`], [`pancakes`] and [`elves`] are the puzzles themselves, and know nothing of terminals.
//! Each has a `solve` that takes its puzzle and returns the answer. Work that can be slow takes a
//! [`task::Task`], which stops it. [`store`] reads and writes puzzle files, and [`tui`] and [`cli`]
//! are the two faces on all of that. `examples/` has a short program for each puzzle.
//!
//! ```
//! use ratgrid::{elves, pancakes, rat};
//!
//! let hunt = rat::Puzzle::new("8".parse()?, rat::Traps::new(2)?);
//! assert_eq!(rat::solve(&hunt).optimum(), Some(4));
//!
//! let breakfast: pancakes::Breakfast = "9 3 1".parse()?;
//! assert_eq!(pancakes::solve(&breakfast).minutes(), 5);
//!
//! let street = elves::Puzzle::new(150, elves::Rule::PART_1)?;
//! assert_eq!(elves::solve(&street).house, 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod ascii;
pub mod cli;
pub mod elves;
mod file;
mod lines;
mod number;
pub mod pancakes;
mod quoting;
pub mod rat;
pub mod store;
pub mod task;
pub mod tui;
mod words;
