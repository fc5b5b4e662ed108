//! A [`Proof`] told a step at a time, each with a sentence and a figure.
//!
//! Every number in a sentence is read from the proof, so it is true of any board. A long proof is
//! told by its first days and its turning points, which keeps any explanation to a dozen steps.

mod costs;
mod counting;
mod forks;
mod formula;
mod rats;
mod refuge;
mod search;
mod trial;

use std::sync::Arc;

pub use self::formula::has_formula;
pub use self::trial::Trial;
use super::proof::{Argument, Conclusion, Proof, Staircase};
use super::{Day, House, HouseSet, Puzzle, Route};
use crate::words::{counted, grouped};

/// One proof's steps. There is at least one.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// In order.
    pub steps: Vec<ProofStep>,
}

/// One thing to say, and one to look at.
#[derive(Clone, Debug)]
pub struct ProofStep {
    /// The puzzle whose board the figure is on: the whole, or a piece of it.
    pub stage: Puzzle,
    /// What is drawn.
    pub figure: Figure,
    /// What is said.
    pub sentence: String,
}

/// What a step draws.
#[derive(Clone, Debug)]
pub enum Figure {
    /// Rats on their routes.
    Runs {
        /// One for each rat.
        routes: Arc<[Route]>,
        /// The day that they have come to.
        today: Day,
    },
    /// Where the rat may be on each of some days.
    Days {
        /// From the first day. Later ones than `today` are yet to be shown.
        days: Arc<[FigureDay]>,
        /// The day in focus.
        today: Day,
        /// What is counted of each day.
        unit: Unit,
        /// Whether each day follows from the one before, so that the moves between them are real.
        is_one_hunt: bool,
    },
    /// A part of the board.
    Houses {
        /// The houses that are lit.
        lit: HouseSet,
        /// One rat among them.
        rat: Option<House>,
        /// Traps around it.
        traps: Vec<House>,
    },
    /// Each group's count, day by day.
    Stairs {
        /// The whole game.
        stairs: Arc<Staircase>,
        /// The day that it has come to.
        today: Day,
        /// What is counted.
        unit: Unit,
        /// What each group is called, where there are two.
        names: Option<[&'static str; 2]>,
    },
    /// The fewest days for streets of every length, with the stage's traps.
    Streets {
        /// Whether those on which a spare trap saves a day stand out.
        marks_savings: bool,
    },
}

/// One day of [`Figure::Days`].
#[derive(Clone, Debug)]
pub struct FigureDay {
    /// Where the rat may be in the morning.
    pub possible: HouseSet,
    /// The day's traps.
    pub traps: Vec<House>,
    /// The count that stands beside it.
    pub count: usize,
}

/// What a figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Houses where the rat may be.
    Houses,
    /// Moves out of those houses.
    Moves,
}

impl Unit {
    /// In the singular.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Houses => "house",
            Self::Moves => "move",
        }
    }
}

impl Explanation {
    /// What there is to say without a proof.
    pub fn too_large(claimed: Conclusion) -> String {
        format!(
            "The solver's own search proves that {}. No short argument was found in time, and the search is too large to check again and show here.",
            verdict(claimed)
        )
    }

    /// `proof` must be of `puzzle`. If it shows less than the solver `claimed`, a last step says so.
    pub fn new(puzzle: &Puzzle, proof: &Proof, claimed: Conclusion) -> Self {
        let mut script = Script { stage: puzzle.clone(), steps: Vec::new() };
        script.tell(&proof.argument, proof.conclusion);
        if let Some(last) = script.steps.last().filter(|_| proof.conclusion < claimed) {
            let sentence = format!(
                "That is all that a short argument shows. The solver's own search proves that {}, but it is too large to check again and show here.",
                verdict(claimed)
            );
            script.say(last.figure.clone(), sentence);
        }
        Self { steps: script.steps }
    }
}

impl Conclusion {
    /// What its proof answers: `Why not 3 days?`
    pub fn question(self) -> String {
        match self {
            Self::AtLeast(..=1) => "Why not fewer days?".to_owned(),
            Self::AtLeast(days) => format!("Why not {}?", counted(days - 1, "day")),
            Self::Impossible => "Why does no plan win?".to_owned(),
        }
    }
}

/// The steps so far, and the board that the next is on.
struct Script {
    stage: Puzzle,
    steps: Vec<ProofStep>,
}

impl Script {
    fn tell(&mut self, argument: &Argument, conclusion: Conclusion) {
        match argument {
            Argument::Rats(routes) => rats::tell(routes, conclusion, self),
            Argument::Refuge(houses) => refuge::tell(houses, self),
            Argument::Forks => forks::tell(conclusion, self),
            Argument::Costs(pieces) => costs::tell(pieces, conclusion, self),
            Argument::Piece { houses, closed, inside } => {
                refuge::tell_piece(houses, closed, conclusion, self);
                self.tell(inside, conclusion);
            }
            Argument::Counting(game) => counting::tell(game, conclusion, self),
            Argument::Search(search) => search::tell(search, conclusion, self),
        }
    }

    fn say(&mut self, figure: Figure, sentence: impl Into<String>) {
        self.steps.push(ProofStep { stage: self.stage.clone(), figure, sentence: sentence.into() });
    }
}

/// To follow "So".
fn verdict(conclusion: Conclusion) -> String {
    match conclusion {
        Conclusion::AtLeast(days) => format!("every plan takes at least {}", counted(days, "day")),
        Conclusion::Impossible => "no plan wins, however long".to_owned(),
    }
}

/// `the one trap` or `the 3 traps`.
fn the_traps(puzzle: &Puzzle) -> String {
    match puzzle.traps().get() {
        1 => "the one trap".to_owned(),
        traps => format!("the {} traps", grouped(traps)),
    }
}

/// `is` or `are`.
fn be(count: usize) -> &'static str {
    if count == 1 { "is" } else { "are" }
}
