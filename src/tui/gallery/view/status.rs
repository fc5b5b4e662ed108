//! One puzzle with all that the gallery says of it, in words that every view shares.

use ratatui::text::Span;

use crate::store::Kind;
use crate::store::gallery::{Entry, Record, Score};
use crate::tui::theme;
use crate::words::{compact, counted, grouped};

pub const LEGEND: &str = "★ par   ✓ won, but over par   ○ begun   · not begun";

pub struct EntryStatus {
    pub entry: &'static Entry,
    pub record: Record,
    pub is_chosen: bool,
    pub is_begun: bool,
    /// `None` until the solver has it.
    pub par: Option<Score>,
}

/// How much room there is for a score.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Column,
    Sentence,
}

impl EntryStatus {
    pub fn is_at_par(&self) -> bool {
        self.record.best().is_some_and(|best| Some(best.score) == self.par)
    }

    pub fn mark(&self) -> Span<'static> {
        match self.record.best() {
            Some(_) if self.is_at_par() => Span::styled("★", theme::SUCCESS),
            Some(_) => Span::styled("✓", theme::SUCCESS),
            None if self.is_begun => Span::styled("○", theme::SECOND),
            None => Span::styled("·", theme::MUTED),
        }
    }

    pub fn par(&self, room: Room) -> String {
        match self.par {
            _ if self.entry.hides_par && self.record.best().is_none() => "?".to_owned(),
            Some(par) => self.score(par, room),
            None => "...".to_owned(),
        }
    }

    pub fn score(&self, score: Score, room: Room) -> String {
        match (score, self.entry.puzzle.kind(), room) {
            (Score::Impossible, _, Room::Column) => "no win".to_owned(),
            (Score::Impossible, _, Room::Sentence) => "cannot be won".to_owned(),
            (Score::Won(days), Kind::Rat, _) => counted(days, "day"),
            (Score::Won(minutes), Kind::Pancakes, Room::Column) => format!("{minutes} min"),
            (Score::Won(minutes), Kind::Pancakes, Room::Sentence) => counted(minutes, "minute"),
            (Score::Won(house @ ..1_000_000), Kind::Elves, Room::Column) => grouped(house),
            (Score::Won(house), Kind::Elves, Room::Column) => compact(house),
            (Score::Won(house), Kind::Elves, Room::Sentence) => format!("house {}", grouped(house)),
        }
    }
}
