//! How a rat puzzle and its plan are stored.

use serde::{Deserialize, Serialize};

use super::{Work, option};
use crate::rat::{
    Board, Day, Graph, House, HouseSet, MoveRule, Plan, Puzzle, RatError, Shape, Start,
    TrappedHouses, Traps, notation,
};
use crate::store::error::{ParseError, ParseErrorKind};
use crate::store::section::{Field, Section};
use crate::store::toml_file::{self, integer};
use crate::store::{Document, Kind, format_2};
use crate::words::{quoted, shortened};

/// A hunt, and the user's plan for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatWork {
    /// The board and the allowance.
    pub puzzle: Puzzle,
    /// It keeps to both.
    pub plan: Plan,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredHunt {
    shape: StoredShape,
    traps: usize,
    stay: bool,
    steps: Vec<isize>,
    /// Left out for anywhere, so that such a puzzle has the same id in every format.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Vec<House>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredShape {
    Notation(String),
    Graph { names: Vec<String>, moves: Vec<(House, House)> },
}

impl Default for RatWork {
    fn default() -> Self {
        let board = Board::line(8).expect("eight houses are within the limits");
        Self { puzzle: Puzzle::new(board, Traps::clamped(2)), plan: Plan::default() }
    }
}

impl Work for RatWork {
    const KIND: Kind = Kind::Rat;

    type StoredPuzzle = StoredHunt;
    type Entry = TrappedHouses;

    fn of(document: &Document) -> Option<&Self> {
        if let Document::Rat(work) = document { Some(work) } else { None }
    }

    fn document(&self) -> Document {
        Document::Rat(self.clone())
    }

    fn has_same_puzzle(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }

    fn stored_puzzle(&self) -> StoredHunt {
        let board = self.puzzle.board();
        let shape = match board.shape() {
            Shape::Graph(graph) => {
                StoredShape::Graph { names: graph.names().into(), moves: graph.moves().into() }
            }
            shape => StoredShape::Notation(shape.to_string()),
        };
        let (stay, steps) = (board.move_rule().stays(), board.move_rule().steps());
        StoredHunt {
            shape,
            traps: self.puzzle.traps().get(),
            stay,
            steps: steps.unwrap_or(&[]).into(),
            start: self.puzzle.known_start().known().map(|houses| houses.iter().collect()),
        }
    }

    fn from_stored_puzzle(stored: StoredHunt) -> Option<Self> {
        let StoredHunt { shape, traps, stay, steps, start } = stored;
        let shape = match shape {
            StoredShape::Notation(text) => notation::shape(&text).ok()?,
            StoredShape::Graph { names, moves } => {
                Shape::Graph(Graph::checked(names, moves)?.into())
            }
        };
        let board = Board::new(shape, MoveRule::new(stay, steps)).ok()?;
        let start = match start {
            Some(houses) if houses.iter().any(|house| house.index() >= board.size()) => None,
            Some(houses) => Start::among(HouseSet::of(board.size(), houses)),
            None => Some(Start::default()),
        };
        let puzzle = Puzzle::new(board, Traps::new(traps).ok()?).with_start(start?);
        Some(Self { puzzle, plan: Plan::default() })
    }

    fn entries(&self) -> &[TrappedHouses] {
        self.plan.as_days()
    }

    fn with_entries(&self, days: Vec<TrappedHouses>) -> Option<Self> {
        Some(Self { plan: Plan::from_days(days, &self.puzzle)?, puzzle: self.puzzle.clone() })
    }

    fn puzzle_bytes(&self) -> usize {
        const FOR_A_MOVE: usize = 16;
        const FOR_A_HOUSE: usize = 64;
        let board = self.puzzle.board();
        FOR_A_MOVE * board.moves().count() + FOR_A_HOUSE * board.size()
    }

    fn entry_bytes(days: &[TrappedHouses]) -> usize {
        const FOR_A_DAY: usize = 48;
        days.iter().map(|houses| FOR_A_DAY + size_of_val(&houses[..])).sum()
    }

    fn title(&self) -> String {
        self.puzzle.to_string()
    }

    fn short_title(&self) -> String {
        let (board, [.., tersest]) = (self.puzzle.board(), self.puzzle.titles());
        // A rule makes the title long, and is what tells it from its neighbours.
        let has_rule = *board.move_rule() != MoveRule::default()
            || self.puzzle.known_start().known().is_some();
        if has_rule { tersest } else { format!("{board}, {}", self.puzzle.traps()) }
    }

    fn extent(&self) -> u64 {
        self.plan.days() as u64
    }

    fn excerpt(&self, most: usize) -> String {
        let days = Day::range(0..self.plan.days().min(most));
        let opening: Plan = days.map(|day| self.plan.on(day).take(most)).collect();
        shortened(&opening.written(self.puzzle.board()), most)
    }

    fn from_table(section: &Section) -> Result<Self, ParseError> {
        section.allow_only(&["board", "edges", "traps", "stay", "steps", "start", "plan"])?;
        let is_older = section.format.is_some_and(|format| format <= format_2::FORMAT);
        let shape = match (section.field("edges"), section.field("board")) {
            (Some(edges), Some(_)) => {
                return Err(ParseErrorKind::Both("board", "edges").on(edges.line));
            }
            (Some(edges), None) => graph(edges, is_older)?,
            (None, _) if is_older => section.required("board", format_2::shape)?,
            (None, _) => section.required("board", notation::shape)?,
        };
        let steps = match section.format {
            Some(_) if is_older => section.optional("steps", format_2::steps),
            Some(_) => section.optional("steps", notation::steps),
            None => section.optional("steps", steps_of_any_format),
        };
        let steps = steps?.unwrap_or_default();
        let board =
            Board::new(shape, MoveRule::new(section.flag("stay")?, steps)).map_err(|error| {
                let line = section.field("steps").map_or(section.line, |steps| steps.line);
                ParseErrorKind::Value(error.to_string()).on(line)
            })?;
        let start = section.optional("start", |text| notation::start(text, &board))?;
        let puzzle = Puzzle::new(board, section.required("traps", notation::traps)?)
            .with_start(start.unwrap_or_default());
        let plan = section.optional("plan", |text| notation::plan(text, &puzzle))?;
        Ok(Self { puzzle, plan: plan.unwrap_or_default() })
    }

    fn to_table(&self) -> toml::Table {
        let board = self.puzzle.board();
        let shape = match board.shape() {
            Shape::Graph(graph) => ("edges", Some((graph.lines().join("\n") + "\n").into())),
            Shape::Line(houses) => ("board", Some(format!("line:{houses}").into())),
            shape => ("board", Some(shape.to_string().into())),
        };
        toml_file::table([
            shape,
            ("traps", Some(integer(self.puzzle.traps().get()))),
            ("stay", board.move_rule().stays().then_some(true.into())),
            ("steps", board.move_rule().written_steps().map(Into::into)),
            ("start", self.puzzle.known_start().written(board).map(Into::into)),
            ("plan", Some(self.plan.written(board).into())),
        ])
    }

    fn arguments(&self) -> Vec<String> {
        let board = self.puzzle.board();
        [
            vec![board.shape().to_string()],
            option("--traps", Some(self.puzzle.traps().get())),
            board.move_rule().stays().then(|| "--stay".to_owned()).into_iter().collect(),
            option("--steps", board.move_rule().written_steps()),
            option("--start", self.puzzle.known_start().written(board)),
            option("--plan", (!self.plan.is_empty()).then(|| self.plan.written(board))),
        ]
        .concat()
    }
}

/// A graph's reader counts lines from the first edge, and the file from its own top.
fn graph(edges: &Field, is_older: bool) -> Result<Shape, ParseError> {
    let read = |text| Graph::read(text).map(|graph| Shape::Graph(graph.into()));
    match if is_older { format_2::graph(edges.text()?) } else { read(edges.text()?) } {
        Ok(shape) => Ok(shape),
        Err(RatError::Graph { line, error }) => Err(edges.error_in_row(line - 1, error)),
        Err(error) => Err(edges.error_in_row(0, error)),
    }
}

/// A file that gives no format may have been written for either meaning of steps without a sign.
fn steps_of_any_format(text: &str) -> Result<Vec<isize>, String> {
    let [today, before] = [notation::steps, format_2::steps]
        .map(|read| read(text).map_err(|error| error.to_string()));
    if today == before || text.contains('±') {
        return today;
    }
    Err(format!(
        "{} may be distances or directions: expected signs, as in +1,+2 or -2,-1,1,2",
        quoted(text)
    ))
}
