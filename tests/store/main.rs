//! Stored and shared work, without an explorer.

mod editing;
mod fixtures;

mod gallery;
mod round_trips;
#[path = "../seeded/mod.rs"]
mod seeded;

use ratgrid::store::Document;

/// The work that `ratgrid` with these arguments opens.
#[track_caller]
fn work(arguments: &str) -> Document {
    let words = shlex::split(&format!("ratgrid {arguments}")).expect("balanced quotes");
    ratgrid::cli::document(&words).unwrap_or_else(|| panic!("{arguments} is refused"))
}
