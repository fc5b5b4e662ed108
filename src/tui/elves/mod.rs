//! The Elves tab: a live search, with a race, the exact search or one house laid over it.

mod actions;
mod builder;
mod commentator;
mod exact;
mod factored;
mod forms;
mod inspector;
mod layout;
mod pace;
mod race;
mod search;
mod text;
mod update;
mod view;

use std::num::NonZeroUsize;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::actions::ElvesAction;
use self::builder::Builder;
use self::commentator::Commentator;
use self::exact::ExactReplay;
use self::factored::FactoredHouses;
use self::inspector::Inspector;
use self::layout::{BuildParts, StreetPage, WatchParts};
use self::pace::Pace;
use self::race::Race;
use self::search::LiveSearch;
use self::update::ElvesMessage;
use super::areas::Areas;
use super::effects::{Effects, Help};
use super::form::Form;
use super::keys::Keymap;
use super::list::ListCursor;
use super::player::{FRAME_TIME, Player};
use super::tab::{Scene, Tab, TabCommand, TextJob};
use crate::elves::{Delivery, Guess, Method};
use crate::store::{Bookmark, ElvesWork};

const FIREWORKS_TIME: Duration = Duration::from_secs(3);

pub struct ElvesTab {
    search: LiveSearch,
    mode: ElvesMode,
    /// The list of records has the newest first. On that one, the cursor follows new ones.
    records: ListCursor,
    factored: FactoredHouses,
    commentator: Commentator,
    /// The user's, on this puzzle.
    guesses: Vec<Guess>,
    /// Whether the last of them came after the search had found the house.
    is_guess_late: bool,
    shows_answer: bool,
    /// Until it is first shown: whether the command line asked for a search at full speed.
    is_flat_out: bool,
    fireworks_left: Duration,
    areas: Areas,
}

#[derive(Clone, Copy)]
pub struct ElvesOptions {
    pub method: Method,
    pub threads: NonZeroUsize,
    /// Open with the exact answer on show.
    pub shows_answer: bool,
    /// Skip the opening on the street.
    pub is_flat_out: bool,
}

enum ElvesMode {
    Watch,
    Race(Box<Race>),
    Inspect(Box<Inspector>),
    Build(Box<Builder>),
    Exact(Box<ExactReplay>),
}

impl Tab for ElvesTab {
    type Work = ElvesWork;
    type Options = ElvesOptions;
    type Action = ElvesAction;
    type Message = ElvesMessage;

    const TITLE: &str = "Elves";
    const RULES: &[&str] = &[
        "Endless elves deliver presents along an endless street. Elf e visits houses e, 2e, 3e and so on. Which is the lowest house to get the target? Guess it before the search gets there.",
        "Part 1: elf e leaves 10 × e on each visit. Part 2: it leaves 11 × e, and stops after 50 houses.",
        "The elves who come to a house are its divisors, so the houses that set records are those with many small factors. The chart shows each house's presents divided by its number: the brighter a height, the more houses reach it.",
        "The search really looks at every house. The exact answer is built from prime factors, and skips nearly all of them.",
    ];

    fn new(work: ElvesWork, options: ElvesOptions) -> Self {
        let ElvesOptions { method, threads, shows_answer, is_flat_out } = options;
        let mut search = LiveSearch::new(work, method, threads);
        if is_flat_out {
            search.set_pace(Pace::FLAT_OUT);
        }
        Self {
            commentator: Commentator::at(search.progress().house),
            search,
            guesses: Vec::new(),
            is_guess_late: false,
            is_flat_out,
            fireworks_left: Duration::ZERO,
            mode: ElvesMode::Watch,
            records: ListCursor::default(),
            factored: FactoredHouses::default(),
            shows_answer,
            areas: Areas::default(),
        }
    }

    /// A search that comes back is paused where it stood.
    fn load(&mut self, work: ElvesWork, effects: &mut Effects<Self>) {
        self.return_to_search(effects);
        if work.puzzle != self.search.puzzle() {
            self.guesses.clear();
        }
        self.search.load(work, effects);
        self.commentator = Commentator::at(self.search.progress().house);
        self.fireworks_left = Duration::ZERO;
        self.records = ListCursor::default();
        self.shows_answer = false;
    }

    /// A search that has not begun starts by itself, unless it would be over at once.
    fn open(&mut self, effects: &mut Effects<Self>) {
        self.return_to_search(effects);
        let is_told_to = std::mem::take(&mut self.is_flat_out);
        let starts = self.search.progress().house == 0 && (is_told_to || !self.search.is_quick());
        if starts {
            self.search.begin_opening();
        }
        self.search.set_running(starts, effects);
        if self.shows_answer {
            effects.helped(Help::Solution);
        }
    }

    fn commands(&self) -> Keymap<TabCommand<ElvesAction>> {
        actions::commands(&self.mode, &self.search)
    }

    /// A pasted number is a house where one is on screen, and otherwise a target.
    fn paste_form(&self) -> Form<ElvesMessage> {
        match &self.mode {
            ElvesMode::Inspect(_) | ElvesMode::Build(_) => self.house_form(),
            _ => forms::puzzle(self.search.puzzle()),
        }
    }

    fn update(&mut self, action: ElvesAction, effects: &mut Effects<Self>) {
        self.act(action, effects);
    }

    fn receive(&mut self, message: ElvesMessage, effects: &mut Effects<Self>) {
        self.take(message, effects);
    }

    fn arrange(&mut self, areas: Areas, effects: &mut Effects<Self>) {
        self.areas = areas;
        self.search.drive(effects);
        self.records.fit(self.search.progress().records.len(), self.parts().record_rows);
        if self.records.chosen() > 0 {
            self.search.end_opening();
        }
        match &mut self.mode {
            ElvesMode::Inspect(inspector) => inspector.fit(layout::table_rows(areas.main)),
            ElvesMode::Build(builder) => {
                builder.rows.fit(builder.recipe.primes().len(), BuildParts::new(&areas).rows);
            }
            ElvesMode::Watch | ElvesMode::Race(_) | ElvesMode::Exact(_) => {}
        }
        self.factored.request(self.houses_in_view(), effects);
    }

    fn view(&self, scene: &Scene, buffer: &mut Buffer) {
        view::draw(self, scene, buffer);
    }

    fn list(&mut self) -> Option<&mut ListCursor> {
        match &mut self.mode {
            ElvesMode::Watch => Some(&mut self.records),
            ElvesMode::Inspect(inspector) => Some(&mut inspector.rows),
            ElvesMode::Build(builder) => Some(&mut builder.rows),
            ElvesMode::Race(_) | ElvesMode::Exact(_) => None,
        }
    }

    fn player(&self) -> Option<&Player> {
        if let ElvesMode::Exact(replay) = &self.mode { Some(&replay.player) } else { None }
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        if let ElvesMode::Exact(replay) = &mut self.mode { Some(&mut replay.player) } else { None }
    }

    fn tick_interval(&self) -> Option<Duration> {
        (!self.fireworks_left.is_zero()).then_some(2 * FRAME_TIME).or(self.search.tick_interval())
    }

    fn tick(&mut self, elapsed: Duration) {
        self.search.tick(elapsed);
        self.fireworks_left = self.fireworks_left.saturating_sub(elapsed);
    }

    fn mark(&self, bookmark: &mut Bookmark) {
        let rate = |pace: Pace| pace.houses_a_second().unwrap_or(u64::MAX);
        bookmark.pace = self.search.chosen_pace().map(rate);
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        if let Some(rate) = bookmark.pace.filter(|_| self.search.chosen_pace().is_none()) {
            self.search.set_pace(Pace::at_least(rate));
        }
    }

    fn plain_text(&self) -> TextJob {
        let answer = self.shows_answer.then(|| self.search.answer());
        let (puzzle, progress) = (self.search.puzzle(), self.search.progress().clone());
        Box::new(move |_| Ok(text::summary(puzzle, &progress, answer)))
    }

    fn thumbnail(work: &ElvesWork, area: Rect, buffer: &mut Buffer) {
        view::thumbnail(work.puzzle.target(), area, buffer);
    }
}

impl ElvesTab {
    fn parts(&self) -> WatchParts {
        WatchParts::new(&self.areas, self.search.is_slow())
    }

    /// By its row in the list.
    fn record(&self, row: usize) -> Option<Delivery> {
        self.search.progress().records.iter().rev().nth(row).copied()
    }

    /// Every house whose factors the view will show.
    fn houses_in_view(&self) -> Vec<u128> {
        match &self.mode {
            ElvesMode::Watch => {
                let rows = (self.records.in_view().start..=self.records.in_view().end).chain([0]);
                let records = rows.filter_map(|row| self.record(row)).map(|record| record.house);
                let street =
                    StreetPage::new(&self.search, self.parts().street).houses.map(u128::from);
                records
                    .chain(street)
                    .chain(self.shows_answer.then(|| self.search.answer().house))
                    .collect()
            }
            ElvesMode::Inspect(inspector) => {
                layout::neighbours(inspector.house, &self.areas).collect()
            }
            ElvesMode::Race(_) | ElvesMode::Build(_) | ElvesMode::Exact(_) => Vec::new(),
        }
    }
}
