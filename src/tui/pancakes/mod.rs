//! The Pancakes tab: a breakfast to play, with the cost curve, replays and a file's cases laid
//! over it in turn.

mod actions;
mod cases;
mod curve;
mod forms;

mod keep;
mod layout;
mod mouse;
mod play;
mod show;
mod update;
mod view;

use std::time::Duration;

use fastrand::Rng;
use ratatui::Frame;
use ratatui::layout::Rect;

use self::cases::Cases;
use self::curve::Curve;
use self::forms::Question;
use self::layout::{Counter, CurveParts, PlayParts};
use self::play::Play;
use self::show::Show;
use super::areas::Areas;
use super::widgets::Notice;
use super::{Input, KeyHelp, Tab};
use crate::pancakes::{Breakfast, Game};

const RULES: &[&str] = &[
    "Some diners have stacks of pancakes, and endless others have empty plates. Clear every plate as soon as you can.",
    "Each minute, either everyone with pancakes eats one, or nobody eats and you move any number from one plate to one other. That is a split.",
    "Splits may as well come first. So a schedule is a cap: split until no stack is taller, then eat for that long. The cost curve shows every cap.",
    "h j k l work as the arrows do. Click a pancake to lift it and those above, and a plate to put them down. Paste stacks at any time.",
];

pub struct PancakesTab {
    /// The user's work. It stays as it is under every other mode.
    play: Play,
    mode: Mode,
    /// Where the user left the cost curve.
    curve: Curve,
    /// The cases of the file last opened.
    cases: Option<Cases>,
    /// The answer to the last action.
    notice: Option<Notice>,
    /// The first plate in view.
    scroll: usize,
    rng: Rng,
    area: Rect,
}

enum Mode {
    Play,
    Ask(Box<Question>),
    Curve,
    Replay(Box<Show>),
    Cases,
}

impl PancakesTab {
    /// `rng` picks the breakfasts that the user asks to be surprised by.
    pub fn new(breakfast: Breakfast, rng: Rng) -> Self {
        Self::resume(Game::new(breakfast), rng)
    }

    pub fn resume(game: Game, rng: Rng) -> Self {
        Self {
            curve: Curve::new(game.breakfast()),
            play: Play::new(game),
            mode: Mode::Play,
            cases: None,
            notice: None,
            scroll: 0,
            rng,
            area: Rect::default(),
        }
    }

    /// Opens on the list of a file's cases.
    pub fn with_cases(mut self, cases: Vec<Breakfast>) -> Self {
        self.browse(cases);
        self
    }

    fn browse(&mut self, cases: Vec<Breakfast>) {
        self.cases = Cases::new(cases);
        self.mode = if self.cases.is_some() { Mode::Cases } else { Mode::Play };
    }

    fn areas(&self) -> Areas {
        Areas::new(self.area)
    }

    fn play_counter(&self) -> Counter {
        let table = self.play.table();
        let top = self
            .play
            .breakfast()
            .tallest()
            .max(self.play.shown_table().tallest())
            .max(table.tallest());
        let area = PlayParts::new(&self.areas()).plates;
        Counter::new(area, table.spare_plate().0 + 1, top, self.scroll, self.play.cursor().0)
    }

    /// The stacks as they were served, beside the cost curve.
    fn curve_counter(&self) -> Counter {
        let (breakfast, area) = (self.play.breakfast(), CurveParts::new(&self.areas()).plates);
        Counter::scrolled(
            area,
            breakfast.stacks().len(),
            breakfast.tallest(),
            self.curve.first_plate,
        )
    }

    /// Scrolls to wherever the last change left the cursor.
    fn follow_focus(&mut self) {
        self.scroll = self.play_counter().plates.start;
        let areas = self.areas();
        self.curve.keep_to(self.play.breakfast());
        if self.is_over_curve() {
            self.curve.follow(&CurveParts::new(&areas));
            self.curve.first_plate = self.curve_counter().plates.start;
        }
        if let Some(cases) = &mut self.cases {
            cases.follow(areas.side);
        }
    }
}

impl Tab for PancakesTab {
    fn title(&self) -> &'static str {
        "Pancakes"
    }

    fn rules(&self) -> &'static [&'static str] {
        RULES
    }

    fn keys(&self) -> Vec<KeyHelp> {
        match &self.mode {
            Mode::Ask(question) => question.inquiry.form.keys(),
            _ => self.keymap().help(),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Ask(_))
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
        self.play.collect_results();
        match &mut self.mode {
            Mode::Replay(show) => show.tick(elapsed),
            Mode::Ask(_) => self.take_answer(),
            _ => {}
        }
        self.follow_focus();
    }

    fn next_tick(&self) -> Option<Duration> {
        let mode = match &self.mode {
            Mode::Replay(show) => show.next_tick(),
            Mode::Ask(question) => question.inquiry.next_tick(),
            _ => None,
        };
        mode.into_iter().chain(self.play.next_tick()).min()
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }
}
