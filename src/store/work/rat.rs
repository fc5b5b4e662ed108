//! How a rat puzzle and its plan are stored.

use toml::Table;

use super::option;
use crate::rat::{Board, Graph, MoveRule, Plan, Puzzle, RatError, Shape, notation};
use crate::store::document::{self, integer};
use crate::store::mistake::{Mistake, Problem};
use crate::store::section::{Field, Section};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatWork {
    pub puzzle: Puzzle,
    pub plan: Plan,
}

impl RatWork {
    pub(super) fn read(section: &Section) -> Result<Self, Mistake> {
        section.allow_only(&["board", "edges", "traps", "stay", "steps", "plan"])?;
        let shape = match (section.field("edges"), section.field("board")) {
            (Some(edges), Some(_)) => return Err(Problem::Both("board", "edges").on(edges.line)),
            (Some(edges), None) => graph(edges)?,
            (None, _) => section.required("board", notation::shape)?,
        };
        let steps = section.optional("steps", notation::steps)?.unwrap_or_default();
        let board =
            Board::new(shape, MoveRule::new(section.flag("stay")?, steps)).map_err(|error| {
                let line = section.field("steps").map_or(section.line, |steps| steps.line);
                Problem::Value(error.to_string()).on(line)
            })?;
        let puzzle = Puzzle::new(board, section.required("traps", notation::traps)?);
        let plan = section.optional("plan", |text| notation::plan(text, &puzzle))?;
        Ok(Self { puzzle, plan: plan.unwrap_or_default() })
    }

    pub(super) fn table(&self) -> Table {
        let board = self.puzzle.board();
        let shape = match board.shape() {
            Shape::Graph(graph) => ("edges", Some((graph.lines().join("\n") + "\n").into())),
            Shape::Line(houses) => ("board", Some(format!("line:{houses}").into())),
            shape => ("board", Some(shape.to_string().into())),
        };
        document::table([
            shape,
            ("traps", Some(integer(self.puzzle.traps().get()))),
            ("stay", board.move_rule().stays().then_some(true.into())),
            ("steps", board.move_rule().written_steps().map(Into::into)),
            ("plan", Some(self.plan.written(board).into())),
        ])
    }

    pub(super) fn arguments(&self) -> Vec<String> {
        let board = self.puzzle.board();
        [
            vec![board.shape().to_string()],
            option("--traps", Some(self.puzzle.traps().get())),
            board.move_rule().stays().then(|| "--stay".to_owned()).into_iter().collect(),
            option("--steps", board.move_rule().written_steps()),
            option("--plan", (!self.plan.is_empty()).then(|| self.plan.written(board))),
        ]
        .concat()
    }
}

/// A graph's reader counts lines from the first edge, and the file from its own top.
fn graph(edges: &Field) -> Result<Shape, Mistake> {
    match Graph::read(&edges.text()?) {
        Ok(graph) => Ok(Shape::Graph(graph.into())),
        Err(RatError::Graph { line, error }) => Err(edges.mistake(line - 1, error)),
        Err(error) => Err(edges.mistake(0, error)),
    }
}
