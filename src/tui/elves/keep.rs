//! The Elves tab's search, as it is saved and shared.

use super::pace::Pace;
use super::{ElvesTab, Mode};
use crate::elves::{Delivery, Factors};
use crate::store::{Bookmark, ElvesWork, Kind, Work};
use crate::tui::Keep;
use crate::words::{capitalised, grouped};

/// The text lists this many of the latest records.
const MOST_RECORDS: usize = 10;

impl Keep for ElvesTab {
    fn kind(&self) -> Kind {
        Kind::Elves
    }

    fn work(&self) -> Work {
        let search = &self.search;
        Work::Elves(ElvesWork::new(search.puzzle(), search.progress().house, search.elapsed()))
    }

    fn open(&mut self, work: Work, done: &str) {
        if let Work::Elves(work) = work {
            (self.mode, self.has_been_shown) = (Mode::Watch, true);
            self.replace(work.into(), done);
            self.follow_focus();
        }
    }

    fn recall(&mut self, shelf: &[Work]) {
        self.history.precede(shelf.iter().filter_map(|work| match work {
            &Work::Elves(work) => Some(work.into()),
            _ => None,
        }));
    }

    fn mark(&self, bookmark: &mut Bookmark) {
        let pace = self.search.pace();
        let is_chosen = pace != Pace::for_search_of(self.search.answer().house);
        bookmark.pace = is_chosen.then(|| pace.houses_a_second().unwrap_or(u64::MAX));
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        bookmark.pace.into_iter().for_each(|rate| self.search.open_at(Pace::at_least(rate)));
    }

    fn helps_with(&self) -> Option<Work> {
        let tells_answer = self.shows_answer || matches!(self.mode, Mode::Race(_));
        (tells_answer && !self.search.is_over()).then(|| self.work())
    }

    fn plain_text(&self) -> String {
        let (puzzle, progress) = (self.search.puzzle(), self.search.progress());
        let answer = progress.found(puzzle).or(self.shows_answer.then(|| self.search.answer()));
        let verdict = match answer {
            Some(answer) => format!("House {} is the first to reach it.", grouped(answer.house)),
            None => format!("No house up to {} reaches it.", grouped(progress.house)),
        };
        let row = |&Delivery { house, elf_sum }: &Delivery| {
            let presents = grouped(puzzle.rule.presents(elf_sum));
            [grouped(house), presents, Factors::of_easy(house).to_string()]
        };
        let latest = &progress.records[progress.records.len().saturating_sub(MOST_RECORDS)..];
        let heading = ["Record", "Presents", "Factors"].map(str::to_owned);
        let rows: Vec<_> = std::iter::once(heading).chain(latest.iter().map(row)).collect();
        let [first, second] =
            [0, 1].map(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0));
        let line = |[house, presents, factors]: &[String; 3]| {
            format!("{house:>first$}  {presents:>second$}  {factors}\n")
        };
        format!(
            "{}.\nThe target is {} presents.\n{verdict}\n\n{}",
            capitalised(&puzzle.rule.to_string()),
            grouped(puzzle.target()),
            rows.iter().map(line).collect::<String>(),
        )
    }
}
