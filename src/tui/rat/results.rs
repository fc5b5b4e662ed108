//! What the Rat tab does when background work ends.

use super::forms::Answer;
use super::search::Errand;
use super::show::Show;
use super::{Mode, RatTab};
use crate::rat::{Fewest, Puzzle, Solution, TrapsWanted};
use crate::tui::widgets::Notice;
use crate::words::counted;

impl RatTab {
    pub(super) fn collect_results(&mut self) {
        match &mut self.mode {
            Mode::Ask(question) => {
                question.inquiry.answer().into_iter().for_each(|it| self.accept(it))
            }
            Mode::Chart(chart) => chart.collect_results(),
            Mode::Edit | Mode::Replay(_) => {}
        }
        self.editor.collect_results();
        // Acting on one answer may ask another question, which is often answered at once.
        while let Some((errand, fewest)) = self.editor.search.collect() {
            match (errand, fewest, self.editor.search.best().cloned()) {
                (Errand::Judge, ..) => {}
                (Errand::Fewest, Some(fewest), _) => self.notice = Some(self.take_fewest(fewest)),
                (Errand::FillIn, _, Some(best)) => self.notice = self.fill_in(best),
                (Errand::Replay(story), _, Some(best)) => {
                    let show = Show::story(story, self.editor.puzzle(), self.editor.plan(), &best);
                    self.mode = Mode::Replay(Box::new(show));
                }
                _ => self.notice = Some(Notice::refusal("The search failed.")),
            }
        }
    }

    fn accept(&mut self, answer: Answer) {
        let editor = &mut self.editor;
        self.notice = match answer {
            Answer::Plan(plan) => editor.replace_plan(plan, "entered a plan"),
            Answer::Puzzle(board, TrapsWanted::Exactly(traps)) => {
                editor.replace_puzzle(Puzzle::new(board, traps))
            }
            Answer::Puzzle(board, TrapsWanted::Fewest) => {
                let notice = editor.replace_puzzle(Puzzle::new(board, editor.puzzle().traps()));
                editor.ask_solver(Errand::Fewest);
                notice
            }
        };
        self.mode = Mode::Edit;
    }

    fn take_fewest(&mut self, fewest: Fewest) -> Notice {
        if fewest.traps > self.editor.puzzle().traps() {
            self.given_away = Some(self.editor.puzzle().clone());
        }
        let puzzle = Puzzle::new(self.editor.puzzle().board().clone(), fewest.traps);
        let changed = self.editor.replace_puzzle(puzzle).is_some();
        Notice::new(format!("{fewest}{}", if changed { " Press u to undo." } else { "" }))
    }

    fn fill_in(&mut self, best: Solution) -> Option<Notice> {
        self.given_away = Some(self.editor.puzzle().clone());
        match best {
            Solution::Optimal(plan) => self.editor.replace_plan(plan, "filled in a best plan"),
            Solution::Bounded { plan, .. } => {
                self.editor.replace_plan(plan, "filled in the best plan found")
            }
            Solution::Impossible => Some(Notice::refusal(format!(
                "No plan wins with {}. Press f for the fewest.",
                self.editor.puzzle().traps()
            ))),
            Solution::Unknown { lower_bound } => Some(Notice::refusal(format!(
                "No plan was found. Any needs at least {}.",
                counted(lower_bound, "day")
            ))),
        }
    }
}
