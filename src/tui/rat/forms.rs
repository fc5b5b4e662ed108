//! The tab's two forms. They read what is typed with the command line's own parsers.

use crate::file;
use crate::rat::{Board, Graph, MoveRule, Plan, Puzzle, Shape, TrapsWanted, notation};
use crate::tui::form::{Field, Form};
use crate::tui::inquiry::Inquiry;
use crate::words::quoted;

/// In the board's field, this stands for the graph that is open.
const OPEN_GRAPH: &str = "graph";

pub struct Question {
    pub inquiry: Inquiry<Answer>,
    read: fn(&mut Form, &Puzzle) -> Option<Answer>,
}

pub enum Answer {
    Puzzle(Board, TrapsWanted),
    Plan(Plan),
}

impl Question {
    pub fn puzzle(present: &Puzzle) -> Self {
        let (board, move_rule) = (present.board(), present.board().move_rule());
        let shape = if board.is_numbered() { board.shape().to_string() } else { OPEN_GRAPH.into() };
        let shapes =
            "8 for a line, or ring:13, grid:4x5, kings:4x5, cube:4, tree:4 or spider:3,3,3.";
        let traps = "The most that you may set in a day, or fewest for as few as can win.";
        let steps = "How far the rat may go along a line or a ring, as in -2,-1,1,2. Blank means next door.";
        let file =
            "A graph to use as the board, with an edge on each line: a b, or a -> b for one way.";
        let stays = if move_rule.stays() { "yes" } else { "no" };
        let fields = vec![
            Field::new("Board", shape, shapes),
            Field::new("Traps", present.traps().get(), traps),
            Field::new("Stay", stays, "May the rat spend a night where it is? Type yes or no."),
            Field::new("Steps", move_rule.written_steps().unwrap_or_default(), steps),
            Field::new("File", "", file),
        ];
        Self { inquiry: Inquiry::new(Form::new("New puzzle", fields)), read: read_puzzle }
    }

    pub fn plan(puzzle: &Puzzle, present: &Plan) -> Self {
        let example = "Put , between houses, / between days and - for a day without traps: 1,2/-/3";
        let field = Field::new("Plan", present.written(puzzle.board()), example);
        Self {
            inquiry: Inquiry::new(Form::new("Type or paste a plan", vec![field])),
            read: |form, puzzle| {
                form.read(0, |text| notation::plan(text, puzzle)).map(Answer::Plan)
            },
        }
    }

    pub fn submit(&mut self, present: &Puzzle) {
        let (read, present) = (self.read, present.clone());
        self.inquiry.submit(move |form| read(form, &present));
    }
}

fn read_puzzle(form: &mut Form, present: &Puzzle) -> Option<Answer> {
    let graph = form.read(4, read_graph);
    let shape = form.read(0, |text| match (graph.clone().flatten(), present.board().shape()) {
        (Some(graph), _) => Ok(graph),
        (None, open @ Shape::Graph(_)) if text.trim() == OPEN_GRAPH => Ok(open.clone()),
        (None, _) => notation::shape(text),
    });
    let (traps, stays) = (form.read(1, notation::traps_wanted), form.read(2, yes_or_no));
    let move_rule = MoveRule::new(stays?, form.read(3, notation::steps)?);
    // The shape is within the limits, so only the steps can be at fault.
    let (_, shape) = graph.zip(shape)?;
    Some(Answer::Puzzle(form.read(3, |_| Board::new(shape, move_rule))?, traps?))
}

fn read_graph(path: &str) -> Result<Option<Shape>, String> {
    if path.trim().is_empty() {
        return Ok(None);
    }
    let text = file::read(&file::typed_path(path));
    let graph = Graph::read(&text.map_err(|error| format!("cannot read it: {error}"))?);
    Ok(Some(Shape::Graph(graph.map_err(|error| error.to_string())?.into())))
}

fn yes_or_no(text: &str) -> Result<bool, String> {
    match text.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "" | "n" | "no" => Ok(false),
        _ => Err(format!("{} is not an answer: expected yes or no", quoted(text))),
    }
}
