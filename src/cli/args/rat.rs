//! The arguments that describe a rat puzzle.

use std::path::{Path, PathBuf};

use clap::Args;

use super::read_file;
use crate::cli::error::CliError;
use crate::rat::{Board, Graph, MoveRule, Plan, Puzzle, Shape, Traps, TrapsWanted, notation};

#[derive(Args)]
pub struct RatArgs {
    /// 8 (a line), ring:13, grid:4x5, kings:4x5, cube:4, tree:4, spider:3,3,3 or 'graph:a b/b c'
    #[arg(default_value = "8", allow_negative_numbers = true)]
    board: String,

    /// Read the board from a file with an edge on each line, `a b` or `a -> b`; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    graph: Option<PathBuf>,

    /// The most traps on one day, or `fewest` for as few as can win
    #[arg(long, value_name = "K", default_value = "2", allow_negative_numbers = true)]
    traps: String,

    /// The rat may stay where it is
    #[arg(long)]
    stay: bool,

    /// How far the rat may go along a line or a ring: -2,-1,1,2
    #[arg(long, allow_hyphen_values = true)]
    steps: Option<String>,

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

/// A puzzle and a plan as they were given.
pub struct Given {
    /// While the fewest traps are still to be found, it has enough for the plan.
    pub puzzle: Puzzle,
    pub plan: Plan,
    pub wants_fewest: bool,
}

impl RatArgs {
    pub fn read(&self) -> Result<Given, CliError> {
        let steps = notation::steps(self.steps.as_deref().unwrap_or_default())?;
        let traps = notation::traps_wanted(&self.traps)?;
        let shape = match &self.graph {
            Some(path) => Shape::Graph(read_file(path, |text| Graph::read(&text))?.into()),
            None => notation::shape(&self.board).map_err(|error| {
                if Path::new(&self.board).is_file() {
                    CliError::FileAsBoard(self.board.clone())
                } else {
                    error.into()
                }
            })?,
        };
        let board = Board::new(shape, MoveRule::new(self.stay, steps))?;
        let with = |traps| Puzzle::new(board.clone(), traps);
        let (traps, plan) = match traps {
            TrapsWanted::Exactly(traps) => (Some(traps), self.plan(&with(traps))?),
            TrapsWanted::Fewest => (None, self.plan(&with(Traps::clamped(board.size())))?),
        };
        let puzzle = with(traps.unwrap_or_else(|| plan.traps_needed()));
        Ok(Given { puzzle, plan, wants_fewest: traps.is_none() })
    }

    pub fn plan(&self, puzzle: &Puzzle) -> Result<Plan, CliError> {
        Ok(notation::plan(self.plan.as_deref().unwrap_or_default(), puzzle)?)
    }
}
