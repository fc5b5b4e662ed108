//! The arguments that describe a breakfast.

use std::path::PathBuf;

use clap::Args;

use super::read_file;
use crate::cli::error::CliError;
use crate::pancakes::{Breakfast, Game, codejam, notation};

const DEFAULT_STACKS: &str = "9 3 1";

#[derive(Args, Default)]
pub struct PancakesArgs {
    /// The stacks' heights [default: 9 3 1]
    #[arg(value_name = "STACK", allow_negative_numbers = true)]
    stacks: Vec<String>,

    /// Read Code Jam input; - is standard input
    #[arg(long, conflicts_with = "stacks")]
    file: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct PlayArgs {
    #[command(flatten)]
    pub breakfast: PancakesArgs,

    /// The moves made so far: 'move 3 from 1 to 4, eat 2'
    #[arg(long, conflicts_with = "file")]
    moves: Option<String>,
}

impl PlayArgs {
    pub fn game(&self, breakfast: &Breakfast) -> Result<Game, CliError> {
        Ok(notation::game(self.moves.as_deref().unwrap_or_default(), breakfast)?)
    }
}

pub enum Served {
    One(Breakfast),
    /// Never empty.
    Cases(Vec<Breakfast>),
}

impl PancakesArgs {
    pub fn read(&self) -> Result<Served, CliError> {
        if let Some(path) = &self.file {
            return read_file(path, codejam::cases).map(Served::Cases);
        }
        let stacks =
            if self.stacks.is_empty() { DEFAULT_STACKS.to_owned() } else { self.stacks.join(" ") };
        Ok(Served::One(notation::breakfast(&stacks)?))
    }
}
