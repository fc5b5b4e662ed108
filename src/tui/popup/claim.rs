//! The user says that a rat puzzle cannot be won, and the solver says whether that is so.

use std::convert::identity;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Event, Popup};
use crate::rat::Solver;
use crate::store::{RatWork, Work};
use crate::task::Task;
use crate::tui::job::{Job, Status};
use crate::tui::keys::{Binding, Keymap, bind};
use crate::tui::widgets::Message;
use crate::tui::widgets::Need::Essential;
use crate::tui::{Input, Key, KeyHelp, theme};

const TIME_LIMIT: Duration = Duration::from_secs(30);

const KEYS: &[Binding<()>] =
    &[bind(&[(Key::Esc, ()), (Key::Enter, ())], "put it away").footer("back")];

pub struct Claim {
    work: RatWork,
    /// Whether it is impossible. The job fails if the solver cannot tell in time.
    verdict: Job<bool>,
}

impl Claim {
    pub fn new(work: RatWork) -> Self {
        let puzzle = work.puzzle.clone();
        let verdict = Job::spawn(Task::within(TIME_LIMIT), move |task| {
            Solver::new(puzzle.board()).can_win(puzzle.traps(), task).map(|can_win| !can_win)
        });
        Self { work, verdict }
    }
}

impl Popup for Claim {
    fn keys(&self) -> Vec<KeyHelp> {
        Keymap::new().with(KEYS, identity).help()
    }

    fn handle(&mut self, input: Input, _: Rect) -> Option<Event> {
        match input {
            Input::Key(key) => Keymap::new().with(KEYS, |()| Event::Closed).action(key),
            Input::Click(_) => Some(Event::Closed),
            _ => None,
        }
    }

    fn poll(&mut self) -> Option<Event> {
        let &is_impossible = self.verdict.poll().then(|| self.verdict.result())??;
        Some(Event::Judged { puzzle: Work::Rat(self.work.clone()).into(), is_impossible })
    }

    fn next_tick(&self) -> Option<Duration> {
        self.verdict.next_tick()
    }

    fn draw(&self, area: Rect, frame: &mut Frame) {
        let border = match self.verdict.result() {
            Some(true) => theme::GREEN,
            Some(false) => theme::RED,
            None => theme::BLUE,
        };
        let mut message = Message::new("You say that it cannot be won", border);
        let prose = &mut message.prose;
        prose.text(Essential, theme::TEXT, format!("{}.", self.work.puzzle));
        match self.verdict.status() {
            Status::Running(progress) => prose.working("Looking for a plan that wins", progress),
            Status::Done(true) => {
                prose.gap(Essential);
                prose.celebrate("Right!");
                prose.text(
                    Essential,
                    theme::TEXT,
                    "No plan of any length is sure to catch the rat.",
                );
            }
            Status::Done(false) => {
                prose.gap(Essential);
                prose.text(Essential, theme::BAD, "Not so: there is a plan that wins.");
            }
            Status::Failed => {
                prose.gap(Essential);
                prose.text(Essential, theme::STRONG, "The solver could not tell in time.");
                prose.text(
                    Essential,
                    theme::TEXT,
                    "It found no plan, and no proof that none wins.",
                );
            }
        }
        message.draw_over(area, frame.buffer_mut());
    }
}
