//! The commands and their arguments.
//!
//! Values stay text here and go through the same parsers as the explorer's forms, so that both
//! accept the same spellings and give the same messages.

pub mod elves;
pub mod files;
pub mod pancakes;
pub mod rat;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use self::elves::{ElvesArgs, WatchArgs};
use self::pancakes::{PancakesArgs, PlayArgs};
use self::rat::{CheckArgs, RatArgs, SolveRatArgs};
use super::error::CliError;

const MAX_THREADS: usize = 256;
const EXAMPLES: &str = "\
Examples:
  ratgrid                                    open the explorer as you left it
  ratgrid rat 17 --traps 1                   17 houses and one trap a day
  ratgrid rat ring:13 --stay --traps 3       a ring, and a rat that may stay
  ratgrid elves 1e12                         watch a long search
  ratgrid open homework.toml                 open a saved puzzle
  ratgrid solve rat grid:7x7 --traps fewest  print the fewest traps, and a plan
  ratgrid solve rat --graph house.dot        print a plan for a graph of your own
  ratgrid check --plan 1,2/2,3/3,4           judge a plan
  ratgrid solve pancakes 11 4                print the quickest breakfast
  ratgrid solve elves 1e30                   print the exact house";

/// Explore and solve three puzzles in which the first idea is wrong or slow.
///
/// Trap an unseen rat on a live grid, see why halving the tallest stack of pancakes loses, and watch
/// the search for the elves' house. With no command, the explorer opens as you left it. There, ?
/// shows the rules and keys, and 0 a gallery of puzzles.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,

    /// Threads for a search or a scan [default: all cores]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    threads: Option<String>,
}

impl Arguments {
    /// `None` for all cores.
    pub fn threads(&self) -> Result<Option<NonZeroUsize>, CliError> {
        let Some(text) = &self.threads else { return Ok(None) };
        let threads =
            text.trim().parse::<NonZeroUsize>().ok().filter(|threads| threads.get() <= MAX_THREADS);
        threads.map(Some).ok_or_else(|| CliError::Threads { text: text.clone(), most: MAX_THREADS })
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the explorer on a rat puzzle
    Rat(RatArgs),
    /// Open the explorer on a breakfast
    Pancakes(PlayArgs),
    /// Open the explorer on a search for the elves' house
    Elves(WatchArgs),
    /// Open the explorer on a saved puzzle
    Open {
        /// A puzzle file, as the explorer's S key saves it; - is standard input
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
    },
    /// Print the answer to a puzzle
    Solve {
        #[command(subcommand)]
        puzzle: SolveCommand,

        /// Print one JSON object, or a line for each graph of a file
        #[arg(long, global = true)]
        json: bool,
    },
    /// Judge a trap plan: exit 0 if it wins, 1 if the rat can escape
    Check {
        #[command(flatten)]
        args: CheckArgs,

        /// Print one JSON object, or a line for each graph of a file
        #[arg(long)]
        json: bool,
    },
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the man page
    Man,
}

#[derive(Subcommand)]
pub enum SolveCommand {
    /// A shortest plan that surely catches the rat
    Rat(SolveRatArgs),
    /// The fewest minutes that clear the plates
    Pancakes(PancakesArgs),
    /// The lowest house that gets the target
    Elves(ElvesArgs),
}
