//! Stored and shared work, without an explorer.

mod editing;
mod fixtures;
mod folder;
mod gallery;
mod round_trips;
#[path = "../seeded/mod.rs"]
mod seeded;

use ratgrid::store::Work;

/// The work that `ratgrid` with these arguments opens.
#[track_caller]
fn work(arguments: &str) -> Work {
    let words = shlex::split(&format!("ratgrid {arguments}")).expect("balanced quotes");
    ratgrid::cli::work_opened_by(&words).unwrap_or_else(|| panic!("{arguments} is refused"))
}
