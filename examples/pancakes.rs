//! Solves a breakfast, and tells its best schedule minute by minute.
//!
//! `cargo run --example pancakes -- 11 4`

use ratgrid::pancakes::schedule::{Capped, Schedule};
use ratgrid::pancakes::{Breakfast, PancakesError, solve};

fn main() -> Result<(), PancakesError> {
    let stacks: Vec<String> = std::env::args().skip(1).collect();
    let breakfast: Breakfast =
        if stacks.is_empty() { "9 3 1".parse() } else { stacks.join(" ").parse() }?;

    let best = solve(&breakfast);
    let schedule = Capped::new(&breakfast, best.cap);
    for minute in 0..=best.minutes() {
        println!("{}", schedule.narration(minute));
    }
    Ok(())
}
