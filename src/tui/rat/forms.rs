//! The tab's forms. They read what is typed with the command line's own parsers.

use super::chart::{Answer, Chart};
use super::graphs::{GraphList, GraphRules};
use super::messages::RatMessage;
use super::picker;
use super::source::{FormatChoice, GraphSource, has_lines, is_drawn_edges};
use crate::file;
use crate::rat::{Board, GraphFile, MoveRule, Puzzle, RatError, Shape, TrapsWanted, notation};
use crate::store::RatWork;
use crate::tui::form::{Fields, Form, FormField};
use crate::words::quoted;

/// A plan with more traps and days than this is not offered for editing.
const MOST_TO_EDIT: usize = 10_000;
/// In the board's field, this stands for the graph that is open.
const OPEN_GRAPH: &str = "graph";

// The fields of the puzzle's form.
const BOARD: usize = 0;
const TRAPS: usize = 1;
const STAY: usize = 2;
const STEPS: usize = 3;
const START: usize = 4;
const FORMAT: usize = 5;
const FILE: usize = 6;

pub fn puzzle(present: &Puzzle) -> Form<RatMessage> {
    let (board, move_rule) = (present.board(), present.board().move_rule());
    let shape = if board.is_numbered() { board.shape().to_string() } else { OPEN_GRAPH.into() };
    let shapes =
        "Choose a board and its size, type one such as 17, ring:13 or grid:4x5, or paste a graph.";
    let traps = "The most that you may set in a day, or fewest for as few as can win.";
    let steps = "How far the rat may go along a line or a ring: 1,2 either way, or +1,+2 rightwards only. Blank means next door.";
    let start = "Where the rat is known to begin: even, odd, or houses such as 2,4 or 1-3. Blank means anywhere.";
    let file = "A graph to use as the board: an edge list, CSV, DOT, GraphML, DIMACS or graph6.";
    let stays = if move_rule.stays() { "yes" } else { "no" };
    let fields = vec![
        FormField::new("Board", shape, shapes).with_picker(picker::BOARDS),
        FormField::new("Traps", present.traps().get(), traps).with_picker(picker::TRAPS),
        FormField::new("Stay", stays, "May the rat spend a night where it is? Type yes or no.")
            .with_picker(picker::STAY),
        FormField::new("Steps", move_rule.written_steps().unwrap_or_default(), steps)
            .with_picker(picker::STEPS),
        FormField::new("Start", present.known_start().written(board).unwrap_or_default(), start)
            .with_picker(picker::START),
        FormatChoice::field(),
        FormField::new("File", "", file),
    ];
    let present = present.clone();
    Form::new("New puzzle", fields, move |fields| read_puzzle(fields, &present))
        .with_preview(picker::preview)
}

pub fn plan(RatWork { puzzle, plan }: &RatWork) -> Form<RatMessage> {
    let example = "Put , between houses, / between days and - for a day without traps: 1,2/-/3. Or write (1,2), (3) or Day 1: 1 and 2.";
    let is_short = plan.days() + plan.trap_count() <= MOST_TO_EDIT;
    let present = if is_short { plan.written(puzzle.board()) } else { String::new() };
    let puzzle = puzzle.clone();
    let field = FormField::new("Plan", present, example);
    Form::single("Type or paste a plan", field, move |text| read_plan(text, &puzzle))
}

/// Asks what the chart's chosen puzzle takes.
pub fn days(chart: &Chart) -> Form<RatMessage> {
    let name = chart.family().name(chart.chosen());
    let about = format!(
        "{name}: how few days are sure to catch the rat? Type none if you think that no plan is."
    );
    Form::single("Your answer", FormField::new("Days", "", about), |text| {
        let is_none =
            ["none", "no plan", "impossible"].contains(&text.trim().to_lowercase().as_str());
        let answer =
            if is_none { Ok(Answer::NoPlan) } else { notation::days(text).map(Answer::Days) };
        answer.map(RatMessage::Answered).map_err(|error| format!("{error}, or none"))
    })
}

/// A paste is a plan if it reads as one. It may also be a graph, or the path of a dropped file.
pub fn paste(puzzle: &Puzzle) -> Form<RatMessage> {
    let about = "A plan such as 1,2/-/3, a graph, or the path of a file that holds one.";
    let fields = vec![FormField::new("Text", "", about), FormatChoice::field()];
    let puzzle = puzzle.clone();
    Form::new("Paste a plan or a graph", fields, move |fields| {
        let choice = fields.read(1, FormatChoice::read)?;
        fields.read(0, |text| read_paste(text, choice, &puzzle))
    })
}

fn read_plan(text: &str, puzzle: &Puzzle) -> Result<RatMessage, RatError> {
    notation::plan(text, puzzle)
        .map(|plan| RatMessage::NewPlan(RatWork { puzzle: puzzle.clone(), plan }))
}

fn read_paste(text: &str, choice: FormatChoice, puzzle: &Puzzle) -> Result<RatMessage, String> {
    let as_plan = read_plan(text, puzzle);
    let is_path = as_plan.is_err() && file::typed_path(text).is_file();
    let source = if is_path { GraphSource::of_file(text)? } else { GraphSource::of_text(text) };
    let is_drawn = puzzle.board().is_numbered() && is_drawn_edges(text);
    if choice == FormatChoice::default() && !is_drawn {
        match as_plan {
            Ok(plan) => return Ok(plan),
            Err(_) if source.is_graph_beside(puzzle.board()) => {}
            Err(_) if source.is_file() => {
                return read_plan(&source.text, puzzle).map_err(|error| error.to_string());
            }
            Err(error) if has_lines(text) => {
                return Err(format!("{error}. If it is a graph, set Format to edges."));
            }
            Err(error) => return Err(error.to_string()),
        }
    }
    let (stays, traps) = (puzzle.board().move_rule().stays(), TrapsWanted::Exactly(puzzle.traps()));
    let rules = GraphRules { stays, traps, start: String::new() };
    GraphList::new(source.read(choice)?, rules).into_message().map_err(|error| error.to_string())
}

fn read_puzzle(form: &mut Fields, present: &Puzzle) -> Option<RatMessage> {
    let (traps, stays) = (form.read(TRAPS, notation::traps_wanted), form.read(STAY, yes_or_no));
    let (steps, choice) =
        (form.read(STEPS, notation::steps), form.read(FORMAT, FormatChoice::read)?);
    let board = match form.read(FILE, |text| read_file_field(text, choice))? {
        Some(file) => GivenBoard::Graphs(file),
        None => form.read(BOARD, |text| read_board_field(text, choice, present.board()))?,
    };
    let (traps, move_rule) = (traps?, MoveRule::new(stays?, steps?));
    // The shape is within the limits, so only the steps can be at fault.
    match board {
        GivenBoard::Shape(shape) => {
            let board = form.read(STEPS, |_| Board::new(shape, move_rule))?;
            let start = form.read(START, |text| notation::start(text, &board))?;
            Some(RatMessage::NewPuzzle(board, start, traps))
        }
        GivenBoard::Graphs(_) if move_rule.steps().is_some() => {
            form.read(STEPS, |_| Err(RatError::StepsOffLine))
        }
        GivenBoard::Graphs(file) => form.read(START, |text| {
            let rules = GraphRules { stays: move_rule.stays(), traps, start: text.to_owned() };
            GraphList::new(file, rules).into_message()
        }),
    }
}

fn read_file_field(text: &str, choice: FormatChoice) -> Result<Option<GraphFile>, String> {
    match text.trim() {
        "" => Ok(None),
        _ if has_lines(text) => GraphSource::of_text(text).read(choice).map(Some),
        _ => GraphSource::of_file(text)?.read(choice).map(Some),
    }
}

fn read_board_field(
    text: &str,
    choice: FormatChoice,
    present: &Board,
) -> Result<GivenBoard, String> {
    if text.trim() == OPEN_GRAPH && !present.is_numbered() {
        return Ok(GivenBoard::Shape(present.shape().clone()));
    }
    // `rong:5` is a slip, though it could be an adjacency list.
    let is_graph =
        has_lines(text) || (!text.contains(':') && GraphFile::marked_format(text).is_some());
    match notation::shape(text) {
        Ok(shape) => Ok(GivenBoard::Shape(shape)),
        Err(_) if is_graph => GraphSource::of_text(text).read(choice).map(GivenBoard::Graphs),
        Err(error) => Err(error.to_string()),
    }
}

enum GivenBoard {
    Shape(Shape),
    Graphs(GraphFile),
}

fn yes_or_no(text: &str) -> Result<bool, String> {
    match text.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "" | "n" | "no" => Ok(false),
        _ => Err(format!("{} is not an answer: expected yes or no", quoted(text))),
    }
}
