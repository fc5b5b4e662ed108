//! The tab's two forms. They read what is typed with the command line's own parsers.

use super::messages::RatMessage;
use crate::file;
use crate::rat::{Board, Graph, MoveRule, Puzzle, Shape, notation};
use crate::store::RatWork;
use crate::tui::form::{Fields, Form, FormField};
use crate::words::quoted;

/// A plan with more traps and days than this is not offered for editing.
const MOST_TO_EDIT: usize = 10_000;
/// In the board's field, this stands for the graph that is open.
const OPEN_GRAPH: &str = "graph";

pub fn puzzle(present: &Puzzle) -> Form<RatMessage> {
    let (board, move_rule) = (present.board(), present.board().move_rule());
    let shape = if board.is_numbered() { board.shape().to_string() } else { OPEN_GRAPH.into() };
    let shapes = "8 for a line, or ring:13, grid:4x5, kings:4x5, cube:4, tree:4 or spider:3,3,3.";
    let traps = "The most that you may set in a day, or fewest for as few as can win.";
    let steps =
        "How far the rat may go along a line or a ring, as in -2,-1,1,2. Blank means next door.";
    let file =
        "A graph to use as the board, with an edge on each line: a b, or a -> b for one way.";
    let stays = if move_rule.stays() { "yes" } else { "no" };
    let fields = vec![
        FormField::new("Board", shape, shapes),
        FormField::new("Traps", present.traps().get(), traps),
        FormField::new("Stay", stays, "May the rat spend a night where it is? Type yes or no."),
        FormField::new("Steps", move_rule.written_steps().unwrap_or_default(), steps),
        FormField::new("File", "", file),
    ];
    let present = present.clone();
    Form::new("New puzzle", fields, move |fields| read_puzzle(fields, &present))
}

pub fn plan(RatWork { puzzle, plan }: &RatWork) -> Form<RatMessage> {
    let example = "Put , between houses, / between days and - for a day without traps: 1,2/-/3";
    let is_short = plan.days() + plan.trap_count() <= MOST_TO_EDIT;
    let present = if is_short { plan.written(puzzle.board()) } else { String::new() };
    let puzzle = puzzle.clone();
    Form::single("Type or paste a plan", FormField::new("Plan", present, example), move |text| {
        notation::plan(text, &puzzle)
            .map(|plan| RatMessage::NewPlan(RatWork { puzzle: puzzle.clone(), plan }))
    })
}

fn read_puzzle(form: &mut Fields, present: &Puzzle) -> Option<RatMessage> {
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
    Some(RatMessage::NewPuzzle(form.read(3, |_| Board::new(shape, move_rule))?, traps?))
}

fn read_graph(path: &str) -> Result<Option<Shape>, String> {
    if path.trim().is_empty() {
        return Ok(None);
    }
    let graph = Graph::read(&file::read_typed(path)?);
    Ok(Some(Shape::Graph(graph.map_err(|error| error.to_string())?.into())))
}

fn yes_or_no(text: &str) -> Result<bool, String> {
    match text.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "" | "n" | "no" => Ok(false),
        _ => Err(format!("{} is not an answer: expected yes or no", quoted(text))),
    }
}
