//! The arguments that describe a search for the elves' house.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::files::{misplaced, read_file};
use crate::cli::error::CliError;
use crate::elves::{Method, Puzzle, Rule, notation};
use crate::store::ElvesWork;

const DEFAULT_TARGET: &str = "34M";

#[derive(Args)]
pub struct ElvesArgs {
    /// The presents to reach, up to 1e36 [default: 34M]
    #[arg(allow_negative_numbers = true)]
    target: Option<String>,

    /// Read the target from a puzzle input; - is standard input
    #[arg(long, conflicts_with = "target", value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Only this part
    #[arg(long, value_parser = ["1", "2"], conflicts_with_all = ["presents", "visits"])]
    part: Option<String>,

    /// A custom rule: elf e leaves P × e presents [default: 10]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    presents: Option<String>,

    /// A custom rule: an elf stops after V houses. Without this, none stops
    #[arg(long, value_name = "V", allow_negative_numbers = true)]
    visits: Option<String>,

    /// How to find the house [default: exact for solve, sieve in the explorer]
    #[arg(long, value_enum)]
    pub method: Option<MethodName>,
}

#[derive(Args)]
pub struct WatchArgs {
    #[command(flatten)]
    pub search: ElvesArgs,

    /// Open paused, with this many houses searched
    #[arg(long, value_name = "HOUSES", allow_negative_numbers = true)]
    searched: Option<String>,

    /// Search at full speed from the start, with no opening on the street
    #[arg(long)]
    pub flat_out: bool,
}

impl WatchArgs {
    pub fn work(&self) -> Result<ElvesWork, CliError> {
        let searched = self.searched.as_deref().map(notation::searched).transpose()?;
        Ok(ElvesWork::new(self.search.puzzles()?[0], searched.unwrap_or(0), Duration::ZERO))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum MethodName {
    /// Build the house from its prime factors
    Exact,
    /// Sieve every house
    Sieve,
    /// Try every house's divisors
    Trial,
}

impl MethodName {
    /// `None` for the method that does not scan.
    pub fn scan(self) -> Option<Method> {
        match self {
            Self::Exact => None,
            Self::Sieve => Some(Method::Sieve),
            Self::Trial => Some(Method::TrialDivision),
        }
    }
}

impl ElvesArgs {
    /// One for each rule: both parts, unless one rule is chosen.
    pub fn puzzles(&self) -> Result<Vec<Puzzle>, CliError> {
        let target = match &self.file {
            Some(path) => read_file(path, |text| notation::input(&text))?,
            None => {
                let text = self.target.as_deref().unwrap_or(DEFAULT_TARGET);
                notation::target(text).map_err(|error| misplaced(text).unwrap_or(error.into()))?
            }
        };
        let rate = self.presents.as_deref().map(notation::presents).transpose()?;
        let visits = self.visits.as_deref().map(notation::visits).transpose()?;
        let rules = match (self.part.as_deref(), rate.or(visits)) {
            (_, Some(_)) => vec![Rule::new(rate.unwrap_or(Rule::PART_1.rate()), visits)?],
            (Some("1"), _) => vec![Rule::PART_1],
            (Some(_), _) => vec![Rule::PART_2],
            (None, None) => vec![Rule::PART_1, Rule::PART_2],
        };
        Ok(rules.into_iter().map(|rule| Puzzle::new(target, rule)).collect::<Result<_, _>>()?)
    }
}
