//! Solves a hunt, and then shows how a rat gets through the same plan less its last day.
//!
//! `cargo run --example rat -- grid:4x4 3`

use std::error::Error;
use std::time::Duration;

use ratgrid::rat::{Day, Marks, Puzzle, Routes, Traps, diagram, solve_within};
use ratgrid::task::Task;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let board = arguments.next().as_deref().unwrap_or("8").parse()?;
    let traps = Traps::new(arguments.next().as_deref().unwrap_or("2").parse()?)?;
    let puzzle = Puzzle::new(board, traps);

    let solution = solve_within(&puzzle, &Task::within(Duration::from_secs(5)));
    let Some(plan) = solution.plan() else {
        println!(
            "{puzzle}: {}",
            if solution.is_proved() { "no plan wins" } else { "no plan found" }
        );
        return Ok(());
    };
    println!("{puzzle}\n{}", diagram(&Marks::new(&puzzle, plan)));

    let mut shorter = plan.clone();
    shorter.delete_day(Day::at(plan.days() - 1));
    let routes = Routes::new(&Marks::new(&puzzle, &shorter), &Task::default())?;
    println!("Without the last day: {}.", routes.summary());
    Ok(())
}
