//! How input and actions change the Elves tab.

use ratatui::layout::Position;

use super::actions::{Action, keymap};
use super::forms::{Answer, Question};
use super::inspector::Inspector;
use super::layout::{distance_to, table_rows};
use super::race::Race;
use super::search::Work;
use super::{ElvesTab, Mode};
use crate::elves::{Delivery, Puzzle, Rule};
use crate::tui::form::Outcome;
use crate::tui::history::Travel;
use crate::tui::scroll::Shift;
use crate::tui::widgets::{Dialog, Notice};
use crate::tui::{Direction, Input};

impl ElvesTab {
    pub(super) fn update(&mut self, input: Input) {
        if let Some(question) = &mut self.question {
            match Dialog::handle(&mut question.form, self.area, input) {
                Some(Outcome::Submit) => self.submit(),
                Some(Outcome::Cancel) => self.question = None,
                None => {}
            }
            return;
        }
        let action = match (&self.mode, input) {
            (_, Input::Paste(text)) => return self.paste(text.trim()),
            (mode, Input::Key(key)) => keymap(mode).action(key),
            (Mode::Watch, Input::Click(at)) => self.click(at),
            (Mode::Inspect(inspector), Input::Click(at)) => {
                let rows = table_rows(self.areas().main);
                distance_to(at, rows, &inspector.rows_in_view, inspector.row)
                    .map(|distance| Action::ShiftRow(Shift::By(distance)))
            }
            (_, Input::Wheel(Direction::Up)) => Some(Action::ShiftRow(Shift::By(-1))),
            (_, Input::Wheel(Direction::Down)) => Some(Action::ShiftRow(Shift::By(1))),
            _ => None,
        };
        if let Some(action) = action {
            self.notice = None;
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        let mut puzzle = self.search.puzzle();
        match action {
            Action::PauseOrResume | Action::Step if self.search.is_over() => {
                self.notice = Some(Notice::refusal("The search is over. Press r to restart it."));
            }
            Action::PauseOrResume => self.search.set_running(!self.search.is_running()),
            Action::Step => self.search.step(),
            Action::ShiftPace(shift) => self.search.shift_pace(shift),
            Action::Restart => self.start(puzzle, "restarted the search"),
            Action::WatchFirstHouses => {
                self.start(puzzle, "restarted at one house a second");
                self.search.shift_pace(Shift::First);
            }
            Action::SwitchPart => {
                puzzle.rule = if puzzle.rule == Rule::PART_1 { Rule::PART_2 } else { Rule::PART_1 };
                self.start(puzzle, &format!("switched to {}", puzzle.rule.name()));
            }
            Action::Travel(travel) => self.travel(travel),
            Action::ToggleAnswer => self.shows_answer = !self.shows_answer,
            Action::AskPuzzle => self.ask(Question::puzzle(puzzle)),
            Action::AskHouse => self.ask(Question::house(self.house_of_interest())),
            Action::ShiftRow(shift) => match &mut self.mode {
                Mode::Inspect(inspector) => inspector.shift(shift),
                _ => {
                    let records = self.search.progress().records.len();
                    self.records_back =
                        shift.apply(self.records_back, self.records_in_view.len(), records);
                }
            },
            Action::InspectRecord => {
                self.chosen_record().into_iter().for_each(|record| self.inspect(record.house))
            }
            Action::Race => {
                // The racers get the processor to themselves.
                self.act(Action::Back);
                let was_running = self.search.is_running();
                self.search.set_running(false);
                self.mode =
                    Mode::Race(Box::new(Race::new(puzzle, self.search.answer(), was_running)));
            }
            Action::Back => {
                if let Mode::Race(race) = std::mem::replace(&mut self.mode, Mode::Watch) {
                    self.search.set_running(race.interrupted_search);
                }
            }
        }
    }

    /// The first click on a record chooses it, and a second inspects it.
    fn click(&self, at: Position) -> Option<Action> {
        let rows = self.parts().record_rows;
        Some(match distance_to(at, rows, &self.records_in_view, self.records_back)? {
            0 => Action::InspectRecord,
            distance => Action::ShiftRow(Shift::By(distance)),
        })
    }

    pub(super) fn chosen_record(&self) -> Option<Delivery> {
        self.search.progress().records.iter().rev().nth(self.records_back).copied()
    }

    /// What the form for a house offers to begin with.
    fn house_of_interest(&self) -> u128 {
        match &self.mode {
            Mode::Inspect(inspector) => inspector.house,
            _ if self.shows_answer => self.search.answer().house,
            _ => self.chosen_record().map_or(1, |record| record.house),
        }
    }

    fn ask(&mut self, question: Question) {
        // A new target would leave the race running on the old one.
        if matches!(self.mode, Mode::Race(_)) {
            self.act(Action::Back);
        }
        self.question = Some(question);
    }

    fn inspect(&mut self, house: u128) {
        self.mode = Mode::Inspect(Box::new(Inspector::new(house)));
    }

    /// A pasted number is a house in the inspector, and otherwise a target.
    fn paste(&mut self, text: &str) {
        if !text.is_empty() {
            self.act(if matches!(self.mode, Mode::Inspect(_)) {
                Action::AskHouse
            } else {
                Action::AskPuzzle
            });
            self.update(Input::Paste(text.to_owned()));
            self.submit();
        }
    }

    fn submit(&mut self) {
        let Some(answer) = self.question.as_mut().and_then(Question::answer) else { return };
        self.question = None;
        match answer {
            Answer::House(house) => self.inspect(house),
            Answer::Puzzle(puzzle) if puzzle == self.search.puzzle() => {}
            Answer::Puzzle(puzzle) => self.start(puzzle, "changed the puzzle"),
        }
    }

    /// Starts a search from house 1.
    fn start(&mut self, puzzle: Puzzle, done: &str) {
        self.replace(Work::new(puzzle), done);
    }

    /// The search that it replaces stays one undo away. The new one runs, unless it was begun
    /// elsewhere.
    pub(super) fn replace(&mut self, work: Work, done: &str) {
        self.history.amend(self.search.work());
        self.notice = self.history.change(work, done).then(|| Notice::undoable(done));
        self.load_present();
        self.search.set_running(self.search.progress().house == 0);
    }

    /// A search that comes back is paused where it stood.
    fn travel(&mut self, travel: Travel) {
        self.history.amend(self.search.work());
        self.notice = Some(
            self.history
                .travel(travel)
                .inspect(|_| self.load_present())
                .unwrap_or_else(|refusal| refusal),
        );
    }

    fn load_present(&mut self) {
        self.search.replace(self.history.present().clone());
        (self.records_back, self.shows_answer) = (0, false);
    }
}
