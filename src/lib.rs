//! A terminal explorer for puzzles in which the first idea is wrong or slow.
//!
//! [`rat`], [`pancakes`] and [`elves`] are the puzzles themselves and know nothing of terminals.
//! [`tui`] and [`cli`] are two faces on them.
//!
//! ```
//! use ratgrid::rat::{Board, Marks, Puzzle, Traps, solve};

//!
//! let puzzle = Puzzle::new(Board::line(8)?, Traps::new(2)?);
//! let solution = solve(&puzzle);
//! let plan = solution.plan().expect("a line can always be won");
//! assert_eq!(plan.written(puzzle.board()), "2,4/5,7/5,7/2,4");
//! assert_eq!(Marks::new(&puzzle, plan).caught_in(), Some(4));
//! # Ok::<(), ratgrid::rat::RatError>(())
//! ```

pub mod ascii;
pub mod cli;
pub mod elves;
pub mod file;
pub mod lines;
pub mod number;
pub mod pancakes;
pub mod rat;
pub mod store;
pub mod task;
pub mod tui;
pub mod words;
