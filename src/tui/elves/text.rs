//! A search as plain text, for a forum post.

use crate::elves::{Delivery, Factors, Progress, Puzzle};
use crate::words::{capitalised, grouped};

/// The text lists this many of the latest records.
const MOST_RECORDS: usize = 10;

/// `answer` is the exact one, if it is on show.
pub fn summary(puzzle: Puzzle, progress: &Progress, answer: Option<Delivery>) -> String {
    let verdict = match progress.found(puzzle).or(answer) {
        Some(answer) => format!("House {} is the first to reach it.", grouped(answer.house)),
        None => format!("No house up to {} reaches it.", grouped(progress.house)),
    };
    let row = |&Delivery { house, elf_sum }: &Delivery| {
        let presents = grouped(puzzle.rule.presents(elf_sum));
        [grouped(house), presents, Factors::of_easy(house).to_string()]
    };
    let latest = &progress.records[progress.records.len().saturating_sub(MOST_RECORDS)..];
    let heading = ["Record", "Presents", "Factors"].map(str::to_owned);
    let rows: Vec<_> = std::iter::once(heading).chain(latest.iter().map(row)).collect();
    let [first, second] = [0, 1].map(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0));
    let line = |[house, presents, factors]: &[String; 3]| {
        format!("{house:>first$}  {presents:>second$}  {factors}\n")
    };
    format!(
        "{}.\nThe target is {} presents.\n{verdict}\n\n{}",
        capitalised(&puzzle.rule.to_string()),
        grouped(puzzle.target()),
        rows.iter().map(line).collect::<String>(),
    )
}
