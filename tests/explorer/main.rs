//! The explorer without a terminal: inputs go in, and screens come out.

mod boards;
mod driver;
mod editing;
mod elves;
mod frame;
mod gallery;
mod keeping;
mod pancakes;
mod replaying;
mod screens;
#[path = "../seeded/mod.rs"]
mod seeded;
mod sharing;
mod sizes;
