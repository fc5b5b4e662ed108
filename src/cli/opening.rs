//! What a command asks the explorer to open on.

use super::args::elves::MethodName;
use super::args::pancakes::{PlayArgs, Served};
use super::args::rat::{Boards, Given, RatArgs};
use super::args::{Command, files};
use super::error::CliError;
use crate::pancakes::codejam::CaseFile;
use crate::rat::Shape;
use crate::store::{Document, RatWork};
use crate::tui::rat::{GraphList, GraphRules, RatOptions};

/// The default is whatever was left last time.
#[derive(Default)]
pub struct Opening {
    pub document: Option<Document>,
    /// The file that the work came from.
    pub path: Option<String>,
    pub rat: RatOptions,
    /// A Code Jam file's cases, to choose among.
    pub cases: Option<CaseFile>,
    /// How to find the elves' house.
    pub method: Option<MethodName>,
    pub is_flat_out: bool,
}

impl Opening {
    pub fn of(command: Option<Command>) -> Result<Self, CliError> {
        Ok(match command {
            Some(Command::Rat(args)) => Self::hunt(&args)?,
            Some(Command::Pancakes(args)) => Self::breakfast(&args)?,
            Some(Command::Elves(args)) => {
                let document = Document::Elves(args.work()?);
                Self {
                    is_flat_out: args.flat_out,
                    method: args.search.method,
                    ..Self::on(document)
                }
            }
            Some(Command::Open { file }) => {
                let path = file.to_str().filter(|&path| path != "-").map(str::to_owned);
                Self { path, ..Self::on(files::read_puzzle(&file)?) }
            }
            _ => Self::default(),
        })
    }

    fn on(document: Document) -> Self {
        Self { document: Some(document), ..Self::default() }
    }

    fn hunt(args: &RatArgs) -> Result<Self, CliError> {
        let (first, graphs) = match args.boards()? {
            Boards::One(shape) => (shape, None),
            Boards::Many(file) => {
                let rules = GraphRules {
                    stays: args.stay,
                    traps: args.traps()?,
                    start: args.start().into(),
                };
                (Shape::Graph(file.graph(0)), Some(GraphList::new(file, rules)))
            }
        };
        let Given { puzzle, plan, wants_fewest } = args.on(first)?;
        let rat = RatOptions { find_fewest_traps: wants_fewest && graphs.is_none(), graphs };
        Ok(Self { rat, ..Self::on(Document::Rat(RatWork { puzzle, plan })) })
    }

    fn breakfast(args: &PlayArgs) -> Result<Self, CliError> {
        let (first, cases) = match args.breakfast.read(CaseFile::read)? {
            Served::One(breakfast) => (breakfast, None),
            Served::Many(file) => (file.breakfast(0), Some(file)),
        };
        Ok(Self { cases, ..Self::on(Document::Pancakes(args.game(&first)?)) })
    }
}
