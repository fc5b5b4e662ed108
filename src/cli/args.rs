//! The commands and their arguments.
//!
//! Values stay text here and go through the same parsers as the explorer's forms, so that both
//! accept the same spellings and give the same messages.

use std::io::stdin;
use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand};

use super::failure::Failure;
use crate::file;
use crate::pancakes::{self, Breakfast, codejam};
use crate::rat::{Plan, Puzzle, notation};

const DEFAULT_BOARD: &str = "8";
const DEFAULT_TRAPS: &str = "2";
const DEFAULT_STACKS: &str = "9 3 1";

const EXAMPLES: &str = "\
Examples:
  ratgrid                            open the explorer
  ratgrid rat 17 --traps 1           open it on 17 houses with one trap a day
  ratgrid solve rat 30               print a shortest plan
  ratgrid check --plan 1,2/2,3/3,4   judge a plan
  ratgrid solve pancakes 11 4        print the quickest breakfast";

/// Explore and solve puzzles in which the first idea is wrong: a rat hunt, and a pancake breakfast.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the explorer on a rat puzzle
    Rat(RatArgs),
    /// Open the explorer on a breakfast
    Pancakes(PancakesArgs),
    /// Print the answer to a puzzle
    #[command(subcommand)]
    Solve(SolveCommand),
    /// Judge a trap plan: exit 0 if it wins, 1 if the rat can escape
    Check(CheckArgs),
}

#[derive(Subcommand)]
pub enum SolveCommand {
    /// A shortest plan that surely catches the rat
    Rat(SolveRatArgs),
    /// The fewest minutes that clear the plates
    Pancakes(SolvePancakesArgs),
}

#[derive(Args)]
pub struct RatArgs {
    /// The houses in the line: 8 or line:8
    #[arg(default_value = DEFAULT_BOARD, allow_negative_numbers = true)]
    board: String,

    /// The most traps on one day
    #[arg(long, value_name = "K", default_value = DEFAULT_TRAPS, allow_negative_numbers = true)]
    traps: String,

    /// Days split by /, houses by commas, and - for a day without traps: 1,2/-/3
    #[arg(long, allow_hyphen_values = true)]
    plan: Option<String>,
}

#[derive(Args)]
#[command(mut_arg("plan", |plan| plan.help("Finish this opening as soon as possible, topping up its last day: 1,2/3")))]
pub struct SolveRatArgs {
    #[command(flatten)]
    pub rat: RatArgs,

    /// Stop searching after this long, and print the best plan so far
    #[arg(long, value_name = "SECONDS", default_value = "30", allow_negative_numbers = true)]
    pub time_limit: String,

    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(mut_arg("plan", |plan| plan.required(true)))]
pub struct CheckArgs {
    #[command(flatten)]
    pub rat: RatArgs,

    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default)]
pub struct PancakesArgs {
    /// The stacks' heights [default: 9 3 1]
    #[arg(value_name = "STACK", allow_negative_numbers = true)]
    stacks: Vec<String>,

    /// Read Code Jam input; - is standard input
    #[arg(long, conflicts_with = "stacks")]
    file: Option<PathBuf>,
}

#[derive(Args)]
pub struct SolvePancakesArgs {
    #[command(flatten)]
    pub pancakes: PancakesArgs,

    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub enum Served {
    One(Breakfast),
    /// Never empty.
    Cases(Vec<Breakfast>),
}

impl PancakesArgs {
    pub fn read(&self) -> Result<Served, Failure> {
        let Some(path) = &self.file else {
            let stacks = if self.stacks.is_empty() {
                DEFAULT_STACKS.to_owned()
            } else {
                self.stacks.join(" ")
            };
            return Ok(Served::One(pancakes::notation::breakfast(&stacks)?));
        };
        let text = if path == Path::new("-") { file::read_from(stdin()) } else { file::read(path) };
        let text = text.map_err(|error| Failure::Unreadable(path.clone(), error))?;
        codejam::cases(&text)
            .map(Served::Cases)
            .map_err(|error| Failure::CodeJam(path.clone(), error))
    }
}

impl Default for RatArgs {
    fn default() -> Self {
        Self { board: DEFAULT_BOARD.into(), traps: DEFAULT_TRAPS.into(), plan: None }
    }
}

impl RatArgs {
    pub fn read(&self) -> Result<(Puzzle, Plan), Failure> {
        let puzzle = Puzzle::new(notation::board(&self.board)?, notation::traps(&self.traps)?);
        let plan = notation::plan(self.plan.as_deref().unwrap_or_default(), &puzzle)?;
        Ok((puzzle, plan))
    }
}
