//! The arguments that describe a rat puzzle.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::files;
use crate::cli::error::CliError;
use crate::rat::{
    Board, GraphFile, GraphFormat, MoveRule, Plan, Puzzle, Reading, Shape, Traps, TrapsWanted,
    notation,
};
use crate::store::FileKind;

#[derive(Args)]
pub struct RatArgs {
    /// 8 (a line), ring:13, grid:4x5, kings:4x5, cube:4, tree:4, spider:3,3,3 or 'graph:a b/b c'
    #[arg(default_value = "8", allow_negative_numbers = true)]
    board: String,

    /// Read the board from a file of one graph or many; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board", value_hint = ValueHint::FilePath)]
    graph: Option<PathBuf>,

    /// How to read --graph; otherwise its extension says, and otherwise it is edges
    #[arg(long, requires = "graph", conflicts_with = "board", ignore_case = true, value_parser = formats())]
    format: Option<GraphFormat>,

    /// The file's plain edges go only from their first house to their second
    #[arg(long, requires = "graph", conflicts_with = "board")]
    one_way: bool,

    /// The most traps on one day, or `fewest` for as few as can win
    #[arg(long, value_name = "K", default_value = "2", allow_negative_numbers = true)]
    traps: String,

    /// The rat may stay where it is
    #[arg(long)]
    pub stay: bool,

    /// How far the rat may go along a line or a ring: 1,2 either way, +1,+2 rightwards only
    #[arg(long, allow_hyphen_values = true)]
    steps: Option<String>,

    /// Where the rat is known to begin: even, odd, light, dark, or houses such as 2,4 or 1-3
    #[arg(long, value_name = "HOUSES", allow_hyphen_values = true)]
    start: Option<String>,

    /// Days split by /, houses by commas, and - for a day without traps: 1,2/-/3
    #[arg(long, allow_hyphen_values = true)]
    plan: Option<String>,
}

#[derive(Args)]
#[command(mut_arg("plan", |plan| plan.help("Finish this opening as soon as possible, topping up its last day: 1,2/3")))]
pub struct SolveRatArgs {
    #[command(flatten)]
    pub rat: RatArgs,

    /// The plan must win within this many days; with --traps fewest, finds the traps that it takes
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    pub days: Option<String>,

    /// Show why no plan is shorter, or why none wins
    #[arg(long, conflicts_with = "plan")]
    pub why: bool,

    /// Count the shortest plans that waste no trap, and list them
    #[arg(long, conflicts_with = "plan")]
    pub all: bool,

    /// Stop searching after this long, and print the best plan so far
    #[arg(long, value_name = "SECONDS", default_value = "30", allow_negative_numbers = true)]
    pub time_limit: String,
}

#[derive(Args)]
#[command(override_usage = "ratgrid check [OPTIONS] --plan <PLAN> [BOARD]")]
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

/// What the arguments say of the board.
pub enum Boards {
    One(Shape),
    Many(GraphFile),
}

impl RatArgs {
    pub fn boards(&self) -> Result<Boards, CliError> {
        // A slip in these should not wait for a large file.
        self.move_rule()?;
        self.traps()?;
        let Some(path) = &self.graph else {
            let shape = notation::shape(&self.board);
            return shape
                .map(Boards::One)
                .map_err(|error| files::misplaced(&self.board).unwrap_or(error.into()));
        };
        let reading = Reading::of_path(path).with_format(self.format).one_way(self.one_way);
        let file = files::read_graphs(path, reading)?;
        Ok(if file.count() == 1 {
            Boards::One(Shape::Graph(file.graph(0)))
        } else {
            Boards::Many(file)
        })
    }

    pub fn traps(&self) -> Result<TrapsWanted, CliError> {
        Ok(notation::traps_wanted(&self.traps)?)
    }

    pub fn start(&self) -> &str {
        self.start.as_deref().unwrap_or_default()
    }

    pub fn has_plan(&self) -> bool {
        self.plan.is_some()
    }

    /// The rest of the arguments, on this board.
    pub fn on(&self, shape: Shape) -> Result<Given, CliError> {
        let board = Board::new(shape, self.move_rule()?)?;
        let start = notation::start(self.start(), &board)?;
        let plan = |traps| self.plan(&Puzzle::new(board.clone(), traps));
        let (traps, plan) = match self.traps()? {
            TrapsWanted::Exactly(traps) => (Some(traps), plan(traps)?),
            // `2, 3, 2` is a plan only for one trap.
            TrapsWanted::Fewest => {
                let any = plan(Traps::clamped(board.size()));
                (None, any.or_else(|error| plan(Traps::clamped(1)).map_err(|_| error))?)
            }
        };
        let puzzle =
            Puzzle::new(board, traps.unwrap_or_else(|| plan.traps_needed())).with_start(start);
        Ok(Given { puzzle, plan, wants_fewest: traps.is_none() })
    }

    pub fn plan(&self, puzzle: &Puzzle) -> Result<Plan, CliError> {
        let text = self.plan.as_deref().unwrap_or_default();
        notation::plan(text, puzzle).map_err(|error| match Path::new(text) {
            path if path.extension().is_some_and(|it| it == "toml") && path.is_file() => {
                files::redirection(path, FileKind::Puzzle)
            }
            path if path.is_file() => files::redirection(path, FileKind::Plan),
            _ => error.into(),
        })
    }

    fn move_rule(&self) -> Result<MoveRule, CliError> {
        Ok(MoveRule::new(self.stay, notation::steps(self.steps.as_deref().unwrap_or_default())?))
    }
}

fn formats() -> impl TypedValueParser<Value = GraphFormat> {
    let value = |format: GraphFormat| {
        let extensions: String = format.extensions().iter().flat_map(|it| [" .", it]).collect();
        let files =
            if extensions.is_empty() { extensions } else { format!(" ({})", extensions.trim()) };
        PossibleValue::new(format.word()).help(format!("{}{files}", format.description()))
    };
    PossibleValuesParser::new(GraphFormat::ALL.map(value))
        .try_map(|word| word.parse::<GraphFormat>())
}
