//! What a command asks the explorer to open on.

use super::args::elves::ElvesArgs;
use super::args::pancakes::{PlayArgs, Served};
use super::args::rat::Given;
use super::args::{Command, read_file};
use super::error::CliError;
use crate::pancakes::Breakfast;
use crate::store::{RatWork, Work};

/// The default is whatever was left last time.
#[derive(Default)]
pub struct Opening {
    pub work: Option<Work>,
    /// The file that the work came from.
    pub path: Option<String>,
    pub wants_fewest_traps: bool,
    /// A Code Jam file's cases, to choose among.
    pub cases: Vec<Breakfast>,
    /// For its method and threads.
    pub scan: ElvesArgs,
}

impl Opening {
    pub fn of(command: Option<Command>) -> Result<Self, CliError> {
        Ok(match command {
            Some(Command::Rat(args)) => {
                let Given { puzzle, plan, wants_fewest } = args.read()?;
                let work = Work::Rat(RatWork { puzzle, plan });
                Self { wants_fewest_traps: wants_fewest, ..Self::on(work) }
            }
            Some(Command::Pancakes(args)) => Self::breakfast(&args)?,
            Some(Command::Elves(args)) => {
                let work = Work::Elves(args.work()?);
                Self { scan: args.search, ..Self::on(work) }
            }
            Some(Command::Open { file }) => {
                let path = file.to_str().filter(|&path| path != "-").map(str::to_owned);
                Self { path, ..Self::on(read_file(&file, |text| Work::from_file(&text))?) }
            }
            _ => Self::default(),
        })
    }

    fn on(work: Work) -> Self {
        Self { work: Some(work), ..Self::default() }
    }

    fn breakfast(args: &PlayArgs) -> Result<Self, CliError> {
        let (first, cases) = match args.breakfast.read(crate::pancakes::codejam::CaseFile::read)? {
            Served::One(breakfast) => (breakfast, Vec::new()),
            Served::Many(file) => (
                file.breakfast(0),
                (0..file.cases().len()).map(|index| file.breakfast(index)).collect(),
            ),
        };
        Ok(Self { cases, ..Self::on(Work::Pancakes(args.game(&first)?)) })
    }
}
