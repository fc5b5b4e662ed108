//! Finds the lowest house to reach a target under each rule, and factors it.
//!
//! `cargo run --example elves -- 1e18`

use ratgrid::elves::{Delivery, ElvesError, Factors, Puzzle, Rule, notation, solve};

fn main() -> Result<(), ElvesError> {
    let target = notation::target(std::env::args().nth(1).as_deref().unwrap_or("34M"))?;
    for rule in [Rule::PART_1, Rule::PART_2] {
        let Delivery { house, elf_sum } = solve(&Puzzle::new(target, rule)?);
        let factors =
            Factors::if_easy(house).map(|factors| format!(" = {factors}")).unwrap_or_default();
        println!(
            "{}: house {house}{factors} gets {} presents",
            rule.name(),
            rule.presents(elf_sum)
        );
    }
    Ok(())
}
