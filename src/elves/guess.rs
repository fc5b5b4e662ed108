//! A guess at the lowest house, and how near it came.

use super::{Delivery, ElvesError, Inspection, Puzzle, solve};
use crate::task::Task;
use crate::words::{grouped, percent};

/// A house that the user has named, and what it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The house and its elf sum.
    pub delivery: Delivery,
    /// Whether it is the one.
    pub verdict: GuessVerdict,
}

/// The three ways in which a guess can come out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessVerdict {
    /// It gets less than the target.
    Short,
    /// It gets enough, but so does a lower house.
    NotLowest,
    /// It is the lowest house that gets enough.
    Right,
}

impl Guess {
    /// It fails if `task` stops the work before the house is factored.
    pub fn new(puzzle: Puzzle, house: u128, task: &Task) -> Result<Self, ElvesError> {
        let answer = solve(&puzzle);
        if house == answer.house {
            return Ok(Self { delivery: answer, verdict: GuessVerdict::Right });
        }
        let inspection = Inspection::new(house, task).map_err(|_| ElvesError::TooHard(house))?;
        let elf_sum = inspection.elf_sum(puzzle.rule);
        let verdict =
            if elf_sum < puzzle.goal() { GuessVerdict::Short } else { GuessVerdict::NotLowest };
        Ok(Self { delivery: Delivery { house, elf_sum }, verdict })
    }

    /// Its presents and its verdict.
    pub fn sentence(self, puzzle: Puzzle) -> String {
        let verdict = match self.verdict {
            GuessVerdict::Short => {
                format!("{} short", percent(1.0 - self.delivery.share_of(puzzle)))
            }
            GuessVerdict::NotLowest => "enough, but a lower house gets enough too".to_owned(),
            GuessVerdict::Right => "enough, and no lower house does".to_owned(),
        };
        let presents = grouped(puzzle.rule.presents(self.delivery.elf_sum));
        format!("House {} gets {presents}: {verdict}.", grouped(self.delivery.house))
    }
}
