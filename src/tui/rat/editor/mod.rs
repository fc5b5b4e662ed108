//! The user's puzzle and plan, their history, and all that is worked out from them.

mod edits;

use std::time::Duration;

use super::search::{Errand, Search};
use crate::rat::{Day, Hint, House, MAX_DAYS, Marks, Odds, Optimality, Plan, Puzzle, Routes, Spot};
use crate::store::RatWork;
use crate::task::Task;
use crate::tui::history::{History, Travel};
use crate::tui::job::Job;
use crate::tui::widgets::Notice;

/// A hint that is not proved best by then says what it does know.
const HINT_TIME: Duration = Duration::from_secs(2);
/// How far past the plan's end the cursor may go. It bounds the work of drawing those days.
const SPARE_DAYS: usize = 200;

/// The figures that can take longer than a frame.
pub struct Forecast {
    pub routes: Routes,
    pub odds: Odds,
}

pub struct Editor {
    history: History<RatWork>,
    cursor: Spot,
    /// A hint that comes late takes the cursor only if the user has left it here.
    cursor_when_asked: Spot,
    /// Whether the grid shows a random rat's chances in place of the marks.
    pub heat: bool,
    pub search: Search,
    // These three always describe the history's present.
    marks: Marks,
    forecast: Job<Forecast>,
    hint: Option<Job<Hint>>,
}

impl Editor {
    pub fn new(puzzle: Puzzle, plan: Plan) -> Self {
        let marks = Marks::new(&puzzle, &plan);
        let mut editor = Self {
            history: History::new(RatWork { puzzle, plan }),
            search: Search::default(),
            cursor: Spot::default(),
            cursor_when_asked: Spot::default(),
            heat: false,
            forecast: forecast(&marks),
            marks,
            hint: None,
        };
        editor.judge();
        editor
    }

    pub fn work(&self) -> &RatWork {
        self.history.present()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.history.present().puzzle
    }

    pub fn plan(&self) -> &Plan {
        &self.history.present().plan
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn forecast(&self) -> &Job<Forecast> {
        &self.forecast
    }

    pub fn hint(&self) -> Option<&Job<Hint>> {
        self.hint.as_ref()
    }

    pub fn hinted_spot(&self) -> Option<Spot> {
        self.hint.as_ref()?.result()?.next
    }

    pub fn optimality(&self) -> Option<Optimality> {
        Optimality::of(&self.marks, self.search.best()?)
    }

    pub fn is_optimal(&self) -> bool {
        self.optimality() == Some(Optimality::Optimal)
    }

    /// Goes as near to `spot` as the grid allows.
    pub fn move_to(&mut self, Spot { day, house }: Spot) {
        let last_day = Day::at(MAX_DAYS.min(self.plan().days() + SPARE_DAYS) - 1);
        let last_house = House::at(self.puzzle().board().size() - 1);
        self.cursor = Spot { day: day.min(last_day), house: house.min(last_house) };
    }

    /// `done` says what the user did, as in `mirrored the plan`.
    pub fn replace_plan(&mut self, plan: Plan, done: &str) -> Option<Notice> {
        Some(match self.change(self.puzzle().clone(), plan, done.to_owned()) {
            true => Notice::undoable(done),
            false => Notice::new("The plan is unchanged."),
        })
    }

    /// The plan is kept if the board is the same and no day is over the new allowance.
    pub fn replace_puzzle(&mut self, puzzle: Puzzle) -> Option<Notice> {
        let plan = if puzzle.board() == self.puzzle().board()
            && self.plan().traps_needed() <= puzzle.traps()
        {
            self.plan().clone()
        } else {
            self.cursor = Spot::default();
            Plan::default()
        };
        let done = "changed the puzzle";
        self.change(puzzle, plan, done.to_owned()).then(|| Notice::undoable(done))
    }

    /// Replaces the puzzle and the plan together.
    pub fn take_up(&mut self, RatWork { puzzle, plan }: RatWork, done: &str) -> Option<Notice> {
        self.cursor = Spot::default();
        self.change(puzzle, plan, done.to_owned()).then(|| Notice::undoable(done))
    }

    pub fn recall(&mut self, earlier: impl DoubleEndedIterator<Item = RatWork>) {
        self.history.precede(earlier);
    }

    pub fn travel(&mut self, travel: Travel) -> Notice {
        let before = self.puzzle().clone();
        let travelled = self.history.travel(travel).inspect(|_| self.refresh(&before));
        travelled.unwrap_or_else(|refusal| refusal)
    }

    pub fn ask_solver(&mut self, errand: Errand) {
        self.search.ask(errand, &self.history.present().puzzle);
    }

    pub fn ask_for_hint(&mut self) {
        if self.hint.is_some() {
            return self.go_to_hint();
        }
        let marks = self.marks.clone();
        let best = self.search.best().cloned();
        self.cursor_when_asked = self.cursor;
        self.hint = Some(Job::start(Task::within(HINT_TIME), move |task| {
            Some(Hint::new(&marks, best, task))
        }));
        self.go_to_hint();
    }

    /// Cancels a search, or else puts away the hint, or else the heat map.
    pub fn back_out(&mut self) {
        if !self.search.cancel() && self.hint.take().is_none() {
            self.heat = false;
        }
    }

    pub fn collect_results(&mut self) {
        self.forecast.poll();
        if self.hint.as_mut().is_some_and(Job::poll) && self.cursor == self.cursor_when_asked {
            self.go_to_hint();
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let hint = self.hint.as_ref().and_then(Job::next_tick);
        self.forecast.next_tick().or(hint).or(self.search.next_tick())
    }

    fn go_to_hint(&mut self) {
        self.move_to(self.hinted_spot().unwrap_or(self.cursor));
    }

    fn change(&mut self, puzzle: Puzzle, plan: Plan, name: String) -> bool {
        let before = self.puzzle().clone();
        let changed = self.history.change(RatWork { puzzle, plan }, name);
        if changed {
            self.refresh(&before);
        }
        changed
    }

    fn refresh(&mut self, before: &Puzzle) {
        if before != self.puzzle() {
            self.search = Search::default();
        }
        self.search.stand_down();
        self.hint = None;
        self.marks = Marks::new(self.puzzle(), self.plan());
        self.forecast = forecast(&self.marks);
        self.move_to(self.cursor);
        self.judge();
    }

    fn judge(&mut self) {
        let is_unjudged = self.search.best().is_none() && self.search.running().is_none();
        if self.marks.caught_in().is_some() && is_unjudged {
            self.ask_solver(Errand::Judge);
        }
    }
}

fn forecast(marks: &Marks) -> Job<Forecast> {
    let marks = marks.clone();
    Job::start(Task::default(), move |task| {
        let odds = Odds::new(&marks, task).ok()?;
        Some(Forecast { routes: Routes::new(&marks, task).ok()?, odds })
    })
}
