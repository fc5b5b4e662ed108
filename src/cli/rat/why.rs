//! What `--why` adds to a report.

use serde_json::{Value, json};

use super::names;
use crate::rat::explain::{Explanation, Figure, ProofStep, Unit};
use crate::rat::proof::{Argument, Conclusion, Measure, PieceCost, Proof, Staircase};
use crate::rat::{Day, HouseSet, Puzzle, Solver, Traps};
use crate::task::Task;
use crate::words::{counted, grouped};

const TEXT_WIDTH: usize = 80;
/// The most routes or days that the text lists, and the most houses of one route. JSON has them all.
const MOST_ROWS: usize = 24;
const LONGEST_ROUTE: usize = 12;

pub struct Why {
    puzzle: Puzzle,
    claimed: Conclusion,
    proof: Option<Proof>,
}

impl Why {
    pub fn new(solver: &mut Solver, puzzle: Puzzle, claimed: Conclusion, task: &Task) -> Self {
        Self { proof: solver.prove(puzzle.traps(), claimed, task), puzzle, claimed }
    }

    pub fn traps(&self) -> Traps {
        self.puzzle.traps()
    }

    /// For one line of a census.
    pub fn summary(&self) -> String {
        let board = self.puzzle.board();
        let list = |houses: &HouseSet| Vec::from_iter(board.names(houses.iter())).join(", ");
        let proof = self.proof.as_ref().filter(|proof| proof.conclusion >= self.claimed);
        let reason = match proof.map(|proof| &proof.argument) {
            Some(Argument::Rats(routes)) => {
                format!("{} that never meet", counted(routes.len(), "rat"))
            }
            Some(Argument::Refuge(houses)) => format!("a refuge in {}", list(houses)),
            Some(Argument::Forks) => "the tree's forks".to_owned(),
            Some(Argument::Costs(_)) => "the traps that its pieces need".to_owned(),
            Some(Argument::Piece { houses, .. }) => format!("the piece {}", list(houses)),
            Some(Argument::Counting(_)) => "counting".to_owned(),
            Some(Argument::Search(_)) => "a computer's search".to_owned(),
            None => "a search too large to show".to_owned(),
        };
        format!("Why: {reason}.")
    }

    /// The explorer's sentences, with their figures as lists where those say more.
    pub fn text(&self, question: &str) -> String {
        let Some(proof) = &self.proof else {
            return format!(
                "\n{question}\n{}\n",
                textwrap::fill(&Explanation::too_large(self.claimed), TEXT_WIDTH)
            );
        };
        let steps = Explanation::new(&self.puzzle, proof, self.claimed).steps;
        let figures: Vec<Vec<String>> = steps.iter().map(rows).collect();
        let mut text = format!("\n{question}\n");
        for (index, step) in steps.iter().enumerate() {
            text += &format!("\n{}\n", textwrap::fill(&step.sentence, TEXT_WIDTH));
            let rows = &figures[index];
            // A figure that stays for several steps is given once. A staircase sums them up.
            let is_summary = matches!(step.figure, Figure::Stairs { .. });
            let others = if is_summary { &figures[index + 1..] } else { &figures[..index] };
            if others.contains(rows) {
                continue;
            }
            if !rows.is_empty() {
                text += "\n";
                text.extend(
                    rows.iter().take(MOST_ROWS).map(|row| format!("  {}\n", row.trim_end())),
                );
            }
            if rows.len() > MOST_ROWS {
                text += &format!("  and {} more\n", grouped(rows.len() - MOST_ROWS));
            }
        }
        text
    }

    pub fn json(&self) -> Value {
        let Some(proof) = &self.proof else { return Value::Null };
        let mut fields = argument(&proof.argument, &self.puzzle);
        let least =
            if let Conclusion::AtLeast(days) = proof.conclusion { Some(days) } else { None };
        fields["lower_bound"] = least.into();
        fields
    }
}

/// A figure as lines of text.
fn rows(step: &ProofStep) -> Vec<String> {
    let board = step.stage.board();
    let list = |houses: &HouseSet| {
        let names = Vec::from_iter(board.names(houses.iter())).join(", ");
        textwrap::wrap(&names, TEXT_WIDTH - 2).into_iter().map(String::from).collect()
    };
    match &step.figure {
        Figure::Runs { routes, .. } if routes[0].houses().len() > 1 => {
            routes.iter().map(|route| route.arrows(board, LONGEST_ROUTE)).collect()
        }
        Figure::Houses { lit, .. } if (5..board.size()).contains(&lit.len()) => list(lit),
        Figure::Days { days, today, is_one_hunt: false, .. } if *today > Day::FIRST => {
            list(&days[today.index()].possible)
        }
        Figure::Stairs { stairs, unit, names, .. } => stair_rows(stairs, *unit, *names),
        _ => Vec::new(),
    }
}

/// Each morning's count, and what the traps leave of it.
fn stair_rows(stairs: &Staircase, unit: Unit, names: Option<[&str; 2]>) -> Vec<String> {
    const COLUMN: usize = 20;
    let row = |label: String, cell: &dyn Fn(usize) -> String| {
        let cells: String =
            stairs.groups().map(|group| format!("{:COLUMN$}", cell(group))).collect();
        format!("{label:10}{cells}")
    };
    let key = format!("The {}s each morning → what the traps leave, at best", unit.noun());
    let heading = row(String::new(), &|group| {
        names.map(|names| format!("began {}", names[group])).unwrap_or_default()
    });
    let days = Day::range(0..stairs.days.len()).zip(&stairs.days).map(|(day, counts)| {
        row(format!("Day {day}"), &|group| match counts[group] {
            stair if stair.traps > 0 => format!("{} → {}", stair.morning, stair.left),
            stair => stair.morning.to_string(),
        })
    });
    [key].into_iter().chain(names.map(|_| heading)).chain(days).collect()
}

fn argument(argument: &Argument, puzzle: &Puzzle) -> Value {
    let (board, kind) = (puzzle.board(), argument.kind());
    let houses = |houses: &HouseSet| names(board, houses.iter());
    match argument {
        Argument::Rats(routes) => {
            let routes = routes.iter().map(|route| names(board, route.houses().iter().copied()));
            json!({ "kind": kind, "routes": Value::from_iter(routes) })
        }
        Argument::Refuge(refuge) => json!({ "kind": kind, "houses": houses(refuge) }),
        Argument::Forks => json!({ "kind": kind }),
        Argument::Costs(pieces) => {
            let cost = |piece: &PieceCost| json!({ "houses": houses(&piece.houses), "traps": piece.traps() });
            json!({ "kind": kind, "pieces": Value::from_iter(pieces.iter().map(cost)) })
        }
        Argument::Piece { houses: piece, closed, inside } => {
            let inside = puzzle.piece_without(piece, closed).map(|it| self::argument(inside, &it));
            let unused = closed.iter().map(|&(from, to)| names(board, [from, to].into_iter()));
            json!({ "kind": kind, "houses": houses(piece), "unused_moves": Value::from_iter(unused), "proof": inside })
        }
        Argument::Counting(game) => {
            let classes = if game.has_two_classes() { 2 } else { 1 };
            json!({
                "kind": kind,
                "measure": if game.measure == Measure::Moves { "moves" } else { "houses" },
                "classes": Value::from_iter(game.classes[..classes].iter().map(houses)),
                "spread": game.spread[..classes],
            })
        }
        Argument::Search(search) => {
            let smallest =
                |sets: &Vec<HouseSet>| sets.iter().min_by_key(|set| set.len()).map(houses);
            let smallest = Value::from_iter(search.mornings.iter().map(smallest));
            json!({ "kind": kind, "positions": search.positions(), "smallest": smallest })
        }
    }
}
