//! Chooses what to say about the search, and leaves each remark up for long enough to be read.

use std::time::Duration;

use super::search::LiveSearch;
use crate::elves::commentary::{self, Remark, Topic};

const READING_TIME: Duration = Duration::from_secs(5);
/// After this many plain records in a row, it is time for something else.
const MOST_RECORDS_RUNNING: usize = 1;

#[derive(Default)]
pub struct Commentator {
    remark: Option<Remark>,
    /// The house and the search's clock when that was said.
    said_at: (u64, Duration),
    records_running: usize,
    facts_told: usize,
}

impl Commentator {
    /// What happened before this house is no news.
    pub fn at(house: u64) -> Self {
        Self { said_at: (house.saturating_sub(1), Duration::ZERO), ..Self::default() }
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub fn follow(&mut self, search: &LiveSearch) {
        let (puzzle, progress, (since, then)) = (search.puzzle(), search.progress(), self.said_at);
        let is_fleeting = self.remark.as_ref().is_none_or(|remark| remark.topic == Topic::Visit);
        let is_being_read =
            search.is_running() && !is_fleeting && search.elapsed() < then + READING_TIME;
        let is_new = progress.house > since && !progress.is_bare();
        if !is_new || (is_being_read && !self.is_urgent(search)) {
            return;
        }
        self.said_at = (progress.house, search.elapsed());
        if search.is_slow() {
            return self.remark = Some(commentary::on_house(puzzle.rule, progress.house));
        }
        let is_plain = |remark: &Remark| remark.topic == Topic::Record;
        let news = commentary::news(puzzle, progress, since)
            .filter(|news| !is_plain(news) || self.records_running < MOST_RECORDS_RUNNING);
        self.records_running =
            if news.as_ref().is_some_and(is_plain) { self.records_running + 1 } else { 0 };
        self.facts_told += usize::from(news.is_none());
        self.remark = news.or_else(|| commentary::fact(puzzle, progress, self.facts_told - 1));
    }

    /// A near miss cannot wait, since the search may end before the next remark is due.
    fn is_urgent(&self, search: &LiveSearch) -> bool {
        let best = search.progress().records.last().filter(|it| it.house > self.said_at.0.into());
        best.is_some_and(|&best| commentary::is_near_miss(search.puzzle(), best))
    }
}
