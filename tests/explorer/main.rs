//! The explorer without a terminal: inputs go in, and screens come out.

mod boards;
mod colours;
mod commands;
mod config;
mod driver;
mod editing;
mod elves;
mod fixtures;
mod folder;
#[cfg(unix)]
mod folding;
mod frame;
mod gallery;
mod graph_files;
mod keeping;
mod model;
mod my_puzzles;
mod pancakes;
mod pending;
mod proofs;
mod replaying;
mod screens;
#[path = "../seeded/mod.rs"]
mod seeded;
mod sharing;
mod sizes;
mod starts;
mod teaching;
mod zoom;
