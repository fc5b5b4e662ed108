//! The replays that are on offer, in the order in which the menu lists them.

use crate::rat::explain::has_formula;
use crate::rat::replay::Story;
use crate::rat::{Puzzle, Solution};
use crate::tui::scroll::around;
use crate::tui::widgets::ReplayMenu;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayChoice {
    Story(Story),
    /// The simplest proof that no plan is shorter, or that none wins.
    Why,
    /// The proof by counting, on a street where that is not the simplest.
    Formula,
    EveryPlan,
}

pub struct ReplayChoices {
    /// Never empty.
    rows: Vec<(ReplayChoice, &'static str)>,
}

impl ReplayChoices {
    /// A plan that `is_won` comes first, and then why none is shorter.
    pub fn new(puzzle: &Puzzle, best: &Solution, is_won: bool) -> Self {
        let board = puzzle.board();
        let mut rows = Vec::from(Story::ALL.map(|it| (ReplayChoice::Story(it), it.title(board))));
        let why =
            if best.lower_bound().is_some() { "Why no fewer days" } else { "Why no plan wins" };
        rows.push((ReplayChoice::Why, why));
        if let Some(days) = best.optimum() {
            let may_have_simpler_proof = (days - 1) * puzzle.traps().get() < board.size();
            if has_formula(puzzle) && may_have_simpler_proof {
                rows.push((ReplayChoice::Formula, "Any number of houses"));
            }
            rows.push((ReplayChoice::EveryPlan, "Every best plan"));
        }
        if is_won {
            rows.rotate_left(Story::OwnPlan as usize);
        }
        Self { rows }
    }

    pub fn at(&self, index: usize) -> ReplayChoice {
        self.rows[index].0
    }

    /// The one that is `by` places on from `shown`.
    pub fn neighbour(&self, shown: ReplayChoice, by: isize) -> ReplayChoice {
        self.at(around(self.place(shown), by, self.rows.len()))
    }

    pub fn menu(&self, shown: ReplayChoice) -> ReplayMenu {
        let titles = self.rows.iter().map(|&(_, title)| title.to_owned()).collect();
        ReplayMenu { titles, shown: self.place(shown) }
    }

    fn place(&self, choice: ReplayChoice) -> usize {
        self.rows.iter().position(|&(other, _)| other == choice).unwrap_or(0)
    }
}
