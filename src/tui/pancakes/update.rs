//! How input and actions change the Pancakes tab.

use super::actions::{Action, Subject};
use super::forms::{Answer, Question};
use super::show::{Show, Story};
use super::{Mode, PancakesTab};
use crate::pancakes::{Breakfast, Plate, examples};
use crate::tui::Input;
use crate::tui::form::Outcome;
use crate::tui::widgets::{Dialog, Notice};

impl PancakesTab {
    pub(super) fn update(&mut self, input: Input) {
        let action = match (&mut self.mode, input) {
            (Mode::Ask(question), input) => {
                match Dialog::handle(&mut question.inquiry.form, self.area, input) {
                    Some(Outcome::Submit) => return self.submit(),
                    Some(Outcome::Cancel) => Some(Action::Back),
                    None => None,
                }
            }
            (_, Input::Paste(text)) => return self.paste(text),
            (_, Input::Key(key)) => self.keymap().action(key),
            (_, Input::Click(at)) => self.click(at),
            (_, Input::Wheel(direction)) => self.wheel(direction),
            (_, Input::Resize(_)) => None,
        };
        if let Some(action) = action {
            self.notice = None;
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        let breakfast = &self.play.breakfast().clone();
        match action {
            Action::Play(step) => self.notice = self.play.step(step),
            Action::Travel(travel) => self.notice = Some(self.play.travel(travel)),
            Action::Hint => self.play.ask_for_hint(),
            Action::Ask(subject) => {
                self.mode = Mode::Ask(Question::new(subject, &self.play, self.curve.cap()).into())
            }
            Action::Random => {
                let found = examples::random(breakfast, &mut self.rng);
                self.serve(found, "served a random breakfast");
            }
            Action::FindHalvingLoss => {
                let (found, was_watching) = (
                    examples::where_halving_loses(breakfast, &mut self.rng),
                    self.replaying().is_some(),
                );
                self.serve(found, "found one on which halving loses");
                self.notice = Some(Notice::new(
                    "Halving loses here: press r twice to see how, or u to undo.",
                ));
                if was_watching {
                    self.replay(Story::Race);
                }
            }
            Action::ShiftPlate(shift) if matches!(self.mode, Mode::Curve) => {
                let page = self.curve_counter().plates.len();
                self.curve.first_plate =
                    shift.apply(self.curve.first_plate, page, breakfast.stacks().len());
            }
            Action::ShiftPlate(shift) => {
                let (page, plates) =
                    (self.play_counter().plates.len(), self.play.table().spare_plate().0 + 1);
                self.play.move_to(Plate(shift.apply(self.play.cursor().0, page, plates)));
            }
            Action::OpenCurve => self.mode = Mode::Curve,
            Action::ShiftCap(shift) => self.curve.shift(shift),
            Action::ChooseCap(cap) => self.curve.choose(cap),
            Action::BestCap => self.curve.choose(breakfast.best().cap),
            Action::Zoom { closer } => self.curve.zoom(closer),
            Action::Replay(story) => self.replay(story),
            Action::CycleStory(by) => {
                if let Some(story) = self.replaying().map(|show| show.neighbour(by)) {
                    self.replay(story);
                }
            }
            Action::Player(control) => {
                self.replaying().into_iter().for_each(|show| show.player.control(control))
            }
            Action::OpenCases => self.mode = Mode::Cases,
            Action::ShiftCase(shift) => self.cases.iter_mut().for_each(|cases| cases.shift(shift)),
            Action::PlayCase => {
                if let Some((number, case)) = self.cases.as_ref().map(|cases| cases.chosen()) {
                    self.serve(case.clone(), &format!("served case {number}"));
                }
            }
            Action::Back => self.back_out(),
        }
    }

    fn replaying(&mut self) -> Option<&mut Show> {
        match &mut self.mode {
            Mode::Replay(show) => Some(show),
            _ => None,
        }
    }

    fn replay(&mut self, story: Story) {
        let from_curve = self.is_over_curve();
        self.mode = Mode::Replay(Box::new(Show::new(
            story,
            self.play.breakfast(),
            self.curve.cap(),
            from_curve,
        )));
    }

    /// Whether the curve is shown, or is what backing out will return to.
    pub(super) fn is_over_curve(&self) -> bool {
        match &self.mode {
            Mode::Curve => true,
            Mode::Replay(show) => show.from_curve,
            Mode::Ask(question) => question.subject == Subject::Cap,
            Mode::Play | Mode::Cases => false,
        }
    }

    fn back_out(&mut self) {
        match self.mode {
            Mode::Play => self.play.put_back(),
            Mode::Replay(_) | Mode::Ask(_) if self.is_over_curve() => self.mode = Mode::Curve,
            _ => self.mode = Mode::Play,
        }
    }

    fn serve(&mut self, breakfast: Breakfast, done: &str) {
        self.notice = self.play.serve(breakfast, done).then(|| Notice::undoable(done));
        self.mode = Mode::Play;
    }

    /// Good stacks are served at once. Bad ones open the form, where they can be mended.
    fn paste(&mut self, text: String) {
        if !text.trim().is_empty() {
            self.act(Action::Ask(Subject::Stacks));
            self.update(Input::Paste(text));
            self.submit();
        }
    }

    fn submit(&mut self) {
        if let Mode::Ask(question) = &mut self.mode {
            question.submit();
        }
        self.take_answer();
    }

    /// Acts on the form's answer, once it has a good one.
    pub(super) fn take_answer(&mut self) {
        let Mode::Ask(question) = &mut self.mode else { return };
        let Some(answer) = question.inquiry.answer() else { return };
        self.back_out();
        match answer {
            Answer::Breakfast(breakfast) => self.serve(breakfast, "served a new breakfast"),
            Answer::Cases(cases) => self.browse(cases),
            Answer::Count(count) => self.play.set_count(count),
            Answer::Cap(cap) => self.curve.choose(cap),
        }
    }
}
