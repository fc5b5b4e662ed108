//! What a command asks the explorer to open on.

use super::args::elves::ElvesArgs;
use super::args::pancakes::{PlayArgs, Served};
use super::args::rat::Given;
use super::args::{Command, read_file};
use super::error::CliError;
use crate::pancakes::codejam::CaseFile;
use crate::store::{Document, RatWork};

/// The default is whatever was left last time.
#[derive(Default)]
pub struct Opening {
    pub document: Option<Document>,
    /// The file that the work came from.
    pub path: Option<String>,
    pub wants_fewest_traps: bool,
    /// A Code Jam file's cases, to choose among.
    pub cases: Option<CaseFile>,
    /// For its method and threads.
    pub scan: ElvesArgs,
}

impl Opening {
    pub fn of(command: Option<Command>) -> Result<Self, CliError> {
        Ok(match command {
            Some(Command::Rat(args)) => {
                let Given { puzzle, plan, wants_fewest } = args.read()?;
                let document = Document::Rat(RatWork { puzzle, plan });
                Self { wants_fewest_traps: wants_fewest, ..Self::on(document) }
            }
            Some(Command::Pancakes(args)) => Self::breakfast(&args)?,
            Some(Command::Elves(args)) => {
                let document = Document::Elves(args.work()?);
                Self { scan: args.search, ..Self::on(document) }
            }
            Some(Command::Open { file }) => {
                let path = file.to_str().filter(|&path| path != "-").map(str::to_owned);
                Self { path, ..Self::on(read_file(&file, |text| Document::from_file(&text))?) }
            }
            _ => Self::default(),
        })
    }

    fn on(document: Document) -> Self {
        Self { document: Some(document), ..Self::default() }
    }

    fn breakfast(args: &PlayArgs) -> Result<Self, CliError> {
        let (first, cases) = match args.breakfast.read(CaseFile::read)? {
            Served::One(breakfast) => (breakfast, None),
            Served::Many(file) => (file.breakfast(0), Some(file)),
        };
        Ok(Self { cases, ..Self::on(Document::Pancakes(args.game(&first)?)) })
    }
}
