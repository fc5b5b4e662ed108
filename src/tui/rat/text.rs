//! The grid as plain text, for a forum post.

use super::analysis::MarksJob;
use crate::rat::diagram;
use crate::tui::tab::TextJob;

/// A grid with more houses or days than these is no use in a post, so only its plan is given.
const WIDEST_GRID: usize = 60;
const LONGEST_GRID: usize = 200;

pub fn job(marks: MarksJob) -> TextJob {
    Box::new(move |task| {
        let marks = marks(task)?;
        let (puzzle, plan) = (marks.puzzle(), marks.plan());
        let mut text = format!("{puzzle}\n{}.\n", marks.verdict());
        if !plan.is_empty() {
            text += &format!("Plan: {}\n", plan.written(puzzle.board()));
        }
        if puzzle.board().size() <= WIDEST_GRID && plan.days() <= LONGEST_GRID {
            text += &format!("\n{}", diagram(&marks));
        }
        Ok(text)
    })
}
