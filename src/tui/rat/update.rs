//! How input and actions change the Rat tab.

use super::actions::{Action, Reach, keymap};
use super::chart::Chart;
use super::forms::Question;
use super::search::Errand;
use super::show::Show;
use super::{Mode, RatTab};
use crate::rat::{Day, House, MAX_DAYS, Spot};
use crate::tui::form::Outcome;
use crate::tui::widgets::{Dialog, Notice};
use crate::tui::{Direction, Input};

const WHEEL_NOTCH: usize = 3;

impl RatTab {
    pub(super) fn update(&mut self, input: Input) {
        let pane = self.pane();
        let action = match (&mut self.mode, input) {
            (Mode::Ask(question), input) => {
                match Dialog::handle(&mut question.inquiry.form, self.area, input) {
                    Some(Outcome::Submit) => return self.submit(),
                    Some(Outcome::Cancel) => Some(Action::Back),
                    None => None,
                }
            }
            (_, Input::Paste(text)) => return self.paste(text),
            (mode, Input::Key(key)) => keymap(mode, pane).action(key),
            (_, Input::Click(at)) => self.click(at),
            (_, Input::Wheel(direction)) => Some(self.wheel(direction)),
            (_, Input::Resize(_)) => None,
        };
        if let Some(action) = action {
            self.notice = None;
            // An answer must not land on top of another screen.
            if matches!(
                action,
                Action::AskPuzzle | Action::AskPlan | Action::OpenChart | Action::Watch
            ) {
                self.editor.search.stand_down();
            }
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        let editor = &mut self.editor;
        match (action, &mut self.mode) {
            (Action::Move(direction, reach), Mode::Chart(chart)) => chart.step(direction, reach),
            (Action::Move(direction, reach), _) => self.move_cursor(direction, reach),
            (Action::MoveOnMap(direction), _) => {
                let Spot { day, house } = editor.cursor();
                let next =
                    self.mapping.as_ref().and_then(|it| it.map().neighbour(house, direction));
                editor.move_to(Spot { day, house: next.unwrap_or(house) });
            }
            (Action::SwitchPane, _) => self.prefers_map = !self.prefers_map,
            (Action::Edit(edit), _) => self.notice = editor.edit(edit),
            (Action::Travel(travel), _) => self.notice = Some(editor.travel(travel)),
            (Action::Hint, _) => editor.ask_for_hint(),
            (Action::Search(errand), _) => editor.ask_solver(errand),
            (Action::ToggleHeat, _) => editor.heat = !editor.heat,
            (Action::AskPuzzle, _) => {
                self.mode = Mode::Ask(Question::puzzle(editor.puzzle()).into())
            }
            (Action::AskPlan, _) => {
                self.mode = Mode::Ask(Question::plan(editor.puzzle(), editor.plan()).into())
            }
            (Action::Replay(story), _) => editor.ask_solver(Errand::Replay(story)),
            (Action::CycleStory(by), Mode::Replay(show)) => {
                editor.ask_solver(Errand::Replay(show.neighbour(by)))
            }
            (Action::Play(control), Mode::Replay(show)) => show.player.control(control),
            (Action::Adopt, Mode::Replay(show)) => {
                self.notice = editor
                    .replace_plan(show.replay.marks().plan().clone(), "adopted the replayed plan");
                self.mode = Mode::Edit;
            }
            (Action::Watch, _) => match Show::escape(editor.marks()) {
                Ok(show) => self.mode = Mode::Replay(Box::new(show)),
                Err(reason) => self.notice = Some(Notice::refusal(reason)),
            },
            (Action::OpenChart, _) => {
                self.mode = Mode::Chart(Box::new(Chart::new(editor.puzzle())))
            }
            (Action::ChooseRow(member), Mode::Chart(chart)) => chart.choose(member),
            (Action::OpenRow, Mode::Chart(chart)) => {
                self.notice = chart.puzzle().and_then(|puzzle| editor.replace_puzzle(puzzle));
                self.mode = Mode::Edit;
            }
            (Action::Back, Mode::Edit) => editor.back_out(),
            (Action::Back, _) => self.mode = Mode::Edit,
            // These are bound only in the modes matched above.
            (
                Action::CycleStory(_)
                | Action::Play(_)
                | Action::Adopt
                | Action::ChooseRow(_)
                | Action::OpenRow,
                _,
            ) => {}
        }
    }

    fn move_cursor(&mut self, direction: Direction, reach: Reach) {
        let grid = self.grid();
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let distance = match reach {
            Reach::Step => 1,
            Reach::Notch => WHEEL_NOTCH,
            Reach::Page if is_vertical => grid.days.len(),
            Reach::Page => grid.houses.len(),
            Reach::Edge if direction == Direction::Down => {
                let day = Day::at(self.editor.plan().days().saturating_sub(1));
                return self.editor.move_to(Spot { day, ..self.editor.cursor() });
            }
            Reach::Edge => MAX_DAYS,
        };
        self.editor.move_to(shifted(self.editor.cursor(), direction, distance));
        if reach != Reach::Step {
            self.scroll = shifted(self.scroll, direction, distance);
        }
    }

    /// A good plan is taken at once. A bad one opens the form, where it can be mended.
    fn paste(&mut self, text: String) {
        if text.trim().is_empty() {
            return;
        }
        let mut question = Question::plan(self.editor.puzzle(), self.editor.plan());
        question.inquiry.form.handle(Input::Paste(text));
        self.mode = Mode::Ask(question.into());
        self.submit();
    }

    fn submit(&mut self) {
        if let Mode::Ask(question) = &mut self.mode {
            question.submit(self.editor.puzzle());
        }
    }
}

fn shifted(Spot { day, house }: Spot, direction: Direction, distance: usize) -> Spot {
    match direction {
        Direction::Left => Spot { day, house: House::at(house.index().saturating_sub(distance)) },
        Direction::Right => Spot { day, house: House::at(house.index() + distance) },
        Direction::Up => Spot { day: Day::at(day.index().saturating_sub(distance)), house },
        Direction::Down => Spot { day: Day::at(day.index() + distance), house },
    }
}
