//! One puzzle with all that the gallery says of it, in words that every view shares.

use ratatui::text::Span;

use crate::store::gallery::{Entry, Record, Score};
use crate::store::{Keeper, Kind, Work};
use crate::tui::theme;
use crate::words::{compact, counted, grouped};

pub const LEGEND: &str = "★ par   ✓ won, but over par   ○ begun   · not begun";

pub struct Exhibit {
    pub entry: &'static Entry,
    pub record: Record,
    pub is_chosen: bool,
    pub is_begun: bool,
    /// `None` until the solver has it.
    par: Option<Score>,
}

/// How much room there is for a score.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Column,
    Sentence,
}

impl Exhibit {
    pub fn new(
        entry: &'static Entry,
        par: Option<Score>,
        keeper: &Keeper,
        is_chosen: bool,
    ) -> Self {
        let is_begun = keeper.latest_on(&entry.puzzle).is_some();
        Self { entry, record: keeper.results().on(entry), is_chosen, is_begun, par }
    }

    pub fn is_at_par(&self) -> bool {
        self.record.best().is_some_and(|best| Some(best.score) == self.par)
    }

    pub fn mark(&self) -> Span<'static> {
        match self.record.best() {
            Some(_) if self.is_at_par() => Span::styled("★", theme::GREEN),
            Some(_) => Span::styled("✓", theme::GREEN),
            None if self.is_begun => Span::styled("○", theme::MAGENTA),
            None => Span::styled("·", theme::QUIET),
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
            (Score::Won(house), Kind::Elves, Room::Column) => compact(house as u64),
            (Score::Won(house), Kind::Elves, Room::Sentence) => format!("house {}", grouped(house)),
        }
    }

    /// The puzzle itself, in a phrase.
    pub fn setting(&self) -> String {
        match &self.entry.puzzle {
            Work::Rat(work) => work.puzzle.to_string(),
            Work::Pancakes(game) => format!("Breakfast: {}", game.breakfast()),
            Work::Elves(work) => {
                format!("Target {}, {}", grouped(work.puzzle.target()), work.puzzle.rule.name())
            }
        }
    }
}
