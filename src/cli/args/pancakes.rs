//! The arguments that describe a breakfast.

use std::path::PathBuf;

use clap::Args;

use super::files::read_file;
use crate::cli::error::CliError;
use crate::pancakes::codejam::CodeJamError;
use crate::pancakes::{Breakfast, Game};

const DEFAULT_STACKS: &str = "9 3 1";

#[derive(Args)]
pub struct PancakesArgs {
    /// The stacks' heights [default: 9 3 1]
    #[arg(value_name = "STACK", allow_negative_numbers = true)]
    stacks: Vec<String>,

    /// Read Code Jam input; - is standard input
    #[arg(long, conflicts_with = "stacks", value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
}

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub breakfast: PancakesArgs,

    /// The moves made so far: 'move 3 from 1 to 4, eat 2'
    #[arg(long, conflicts_with = "file")]
    moves: Option<String>,
}

impl PlayArgs {
    pub fn game(&self, breakfast: &Breakfast) -> Result<Game, CliError> {
        Ok(Game::read(self.moves.as_deref().unwrap_or_default(), breakfast)?)
    }
}

/// A breakfast given as arguments, or whatever is made of a file's cases.
pub enum Served<Cases> {
    One(Breakfast),
    Many(Cases),
}

impl PancakesArgs {
    pub fn read<Cases>(
        &self,
        read_cases: impl FnOnce(String) -> Result<Cases, CodeJamError>,
    ) -> Result<Served<Cases>, CliError> {
        if let Some(path) = &self.file {
            return read_file(path, read_cases).map(Served::Many);
        }
        let stacks =
            if self.stacks.is_empty() { DEFAULT_STACKS.to_owned() } else { self.stacks.join(" ") };
        Ok(Served::One(stacks.parse()?))
    }
}
