//! The exact search being replayed, and the rows of its tree that are open at each step.

use crate::elves::Puzzle;
use crate::elves::trace::Trace;
use crate::tui::player::Player;

pub struct ExactReplay {
    pub trace: Trace,
    /// It has one step more than the trace, for the summary.
    pub player: Player,
}

/// One step of the trace, as a row of the tree.
pub struct TreeRow {
    pub index: usize,
    pub depth: usize,
    /// The steps under it, if it is done with and folded away.
    pub folded: usize,
}

impl ExactReplay {
    pub fn new(puzzle: Puzzle) -> Self {
        let trace = Trace::new(puzzle);
        Self { player: Player::new(trace.steps.len() + 1), trace }
    }

    /// The step in hand. The summary shows the last that found a lower house.
    pub fn focus(&self) -> usize {
        let steps = self.trace.steps.len();
        match self.player.step() {
            step if step < steps => step,
            _ => (0..steps).rfind(|&index| self.trace.improves(index)).unwrap_or(0),
        }
    }

    /// The way from the root to the focus, and every branch that has been tried along it.
    pub fn rows(&self) -> Vec<TreeRow> {
        let (trace, end) = (&self.trace, (self.player.step() + 1).min(self.trace.steps.len()));
        let mut path = Vec::from_iter(trace.ancestry(self.focus()));
        path.reverse();
        let mut rows: Vec<TreeRow> = Vec::new();
        for (index, step) in trace.steps[..end].iter().enumerate() {
            let depth =
                step.parent.map_or(Some(0), |parent| Some(path.binary_search(&parent).ok()? + 1));
            match (depth, rows.last_mut()) {
                (Some(depth), _) => rows.push(TreeRow { index, depth, folded: 0 }),
                (None, Some(row)) => row.folded += 1,
                (None, None) => {}
            }
        }
        rows
    }
}
