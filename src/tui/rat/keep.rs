//! The Rat tab's puzzle and plan, as they are saved and shared.

use super::{Mode, RatTab};
use crate::rat::replay::Story;
use crate::rat::{Plan, diagram};
use crate::store::gallery::{Entry, entry_for};
use crate::store::{Bookmark, Kind, RatWork, Work};
use crate::tui::Keep;

/// A grid with more houses or days than these is no use in a post, so only its plan is given.
const WIDEST_GRID: usize = 60;
const LONGEST_GRID: usize = 200;

impl Keep for RatTab {
    fn kind(&self) -> Kind {
        Kind::Rat
    }

    fn work(&self) -> Work {
        Work::Rat(self.editor.work().clone())
    }

    fn open(&mut self, work: Work, done: &str) {
        if let Work::Rat(work) = work {
            (self.notice, self.mode) = (self.editor.take_up(work, done), Mode::Edit);
            self.collect_results();
            self.follow_focus();
        }
    }

    fn recall(&mut self, shelf: &[Work]) {
        self.editor.recall(shelf.iter().filter_map(|work| match work {
            Work::Rat(work) => Some(work.clone()),
            _ => None,
        }));
    }

    fn mark(&self, bookmark: &mut Bookmark) {
        bookmark.spot = self.editor.cursor();
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        self.editor.move_to(bookmark.spot);
    }

    fn helps_with(&self) -> Option<Work> {
        let story = if let Mode::Replay(show) = &self.mode { show.replay.story() } else { None };
        let is_open_question = || entry_for(&self.work()).is_some_and(Entry::is_open_question);
        let puzzle = match (story, self.editor.hint()) {
            (Some(Story::Best | Story::Backwards), _) | (_, Some(_)) => self.editor.puzzle(),
            // The chart tells only the par, which is no secret elsewhere.
            _ if matches!(self.mode, Mode::Chart(_)) && is_open_question() => self.editor.puzzle(),
            _ => self.given_away.as_ref()?,
        };
        Some(Work::Rat(RatWork { puzzle: puzzle.clone(), plan: Plan::default() }))
    }

    fn plain_text(&self) -> String {
        let marks = match &self.mode {
            Mode::Replay(show) => show.replay.marks(),
            _ => self.editor.marks(),
        };
        let (board, plan) = (marks.board(), marks.plan());
        let mut text = format!("{}\n{}.\n", self.editor.puzzle(), marks.verdict());
        if !plan.is_empty() {
            text += &format!("Plan: {}\n", plan.written(board));
        }
        if board.size() <= WIDEST_GRID && plan.days() <= LONGEST_GRID {
            text += &format!("\n{}", diagram(marks));
        }
        text
    }
}
