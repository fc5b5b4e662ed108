//! The Elves tab: a live search, with forms, a race and a house inspector laid over it in turn.

mod actions;
mod forms;
mod inspector;
mod keep;
mod layout;
mod pace;
mod race;
mod search;
mod update;
mod view;
mod worker;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::forms::Question;
use self::inspector::Inspector;
use self::layout::Parts;
use self::race::Race;
use self::search::{Search, Work};
use super::areas::Areas;
use super::history::History;
use super::widgets::Notice;
use super::{Input, KeyHelp, Tab, scroll};
use crate::elves::{Method, Puzzle};
use crate::store::ElvesWork;

const RULES: &[&str] = &[
    "Endless elves deliver presents along an endless street. Elf e visits houses e, 2e, 3e and so on. Which is the lowest house to get the target?",
    "Part 1: elf e leaves 10 × e on each visit. Part 2: it leaves 11 × e, and stops after 50 houses.",
    "The elves who come to a house are its divisors, so the houses that set records are those with many small factors.",
    "The search really looks at every house. The exact answer is built from prime factors, and skips nearly all of them.",
];

pub struct ElvesTab {
    /// Its present is brought up to date with the search just before it is left.
    history: History<Work>,
    search: Search,
    mode: Mode,
    /// A form, over whatever the mode shows.
    question: Option<Question>,
    /// How many records back from the newest the cursor is. At 0 it follows new ones.
    records_back: usize,
    /// The rows in view of the list of records, which has the newest first.
    records_in_view: Range<usize>,
    shows_answer: bool,
    has_been_shown: bool,
    /// The answer to the last action.
    notice: Option<Notice>,
    area: Rect,
}

enum Mode {
    Watch,
    Race(Box<Race>),
    Inspect(Box<Inspector>),
}

impl ElvesTab {
    /// Nothing runs until the tab is first shown.
    pub fn new(puzzle: Puzzle, method: Method, threads: NonZeroUsize) -> Self {
        Self::resume(ElvesWork::new(puzzle, 0, Duration::ZERO), method, threads)
    }

    /// A search that was begun opens paused where it stood.
    pub fn resume(work: ElvesWork, method: Method, threads: NonZeroUsize) -> Self {
        let work = Work::from(work);
        Self {
            search: Search::new(work.clone(), method, threads),
            history: History::new(work),
            mode: Mode::Watch,
            question: None,
            records_back: 0,
            records_in_view: 0..0,
            shows_answer: false,
            has_been_shown: false,
            notice: None,
            area: Rect::default(),
        }
    }

    /// Opens with the exact answer on show, or not.
    pub fn showing_answer(self, shows_answer: bool) -> Self {
        Self { shows_answer, ..self }
    }

    fn areas(&self) -> Areas {
        Areas::new(self.area)
    }

    fn parts(&self) -> Parts {
        Parts::new(&self.areas(), self.search.is_slow())
    }

    /// Scrolls to wherever the last change left the cursor.
    fn follow_focus(&mut self) {
        let (room, records) =
            (self.parts().record_rows.height.into(), self.search.progress().records.len());
        self.records_in_view =
            scroll::follow(self.records_in_view.start, room, records, self.records_back);
        let areas = self.areas();
        if let Mode::Inspect(inspector) = &mut self.mode {
            inspector.follow(layout::table_rows(areas.main).height.into());
        }
    }
}

impl Tab for ElvesTab {
    fn title(&self) -> &'static str {
        "Elves"
    }

    fn rules(&self) -> &'static [&'static str] {
        RULES
    }

    fn keys(&self) -> Vec<KeyHelp> {
        match &self.question {
            Some(question) => question.form.keys(),
            None => actions::keymap(&self.mode).help(),
        }
    }

    fn is_typing(&self) -> bool {
        self.question.is_some()
    }

    fn show(&mut self) {
        if !std::mem::replace(&mut self.has_been_shown, true) {
            self.search.set_running(self.search.progress().house == 0);
        }
    }

    fn works_unseen(&self) -> bool {
        true
    }

    fn place(&mut self, area: Rect) {
        self.area = area;
        self.follow_focus();
    }

    fn handle(&mut self, input: Input) {
        self.update(input);
        self.follow_focus();
    }

    fn tick(&mut self, elapsed: Duration) {
        let chosen = self.chosen_record();
        self.search.tick(elapsed);
        if self.records_back > 0 {
            let records = &self.search.progress().records;
            let newer = records.iter().rev().position(|&record| Some(record) == chosen);
            self.records_back = newer.unwrap_or(records.len().saturating_sub(1));
        }
        match &mut self.mode {
            Mode::Race(race) => race.collect_results(),
            Mode::Inspect(inspector) => inspector.collect_result(),
            Mode::Watch => {}
        }
        self.follow_focus();
    }

    fn next_tick(&self) -> Option<Duration> {
        let mode = match &self.mode {
            Mode::Race(race) => race.next_tick(),
            Mode::Inspect(inspector) => inspector.job.next_tick(),
            Mode::Watch => None,
        };
        mode.into_iter().chain(self.search.next_tick()).min()
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }
}
