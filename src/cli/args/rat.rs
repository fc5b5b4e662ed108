//! The arguments that describe a rat puzzle.

use clap::Args;

use crate::cli::failure::Failure;
use crate::rat::{Plan, Puzzle, notation};

const DEFAULT_BOARD: &str = "8";
const DEFAULT_TRAPS: &str = "2";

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
}

#[derive(Args)]
#[command(mut_arg("plan", |plan| plan.required(true)))]
pub struct CheckArgs {
    #[command(flatten)]
    pub rat: RatArgs,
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
