//! How each action, and each answer of a job or a form, changes the Pancakes tab.

use super::actions::{PancakesAction, TableAction};
use super::cases::CaseList;
use super::curve::CUTS_JOB;
use super::proof::BoundReplay;
use super::replay::{PancakesReplay, PlatesInView, REPLAY_JOB, ScheduleChoice, VERDICT_JOB};
use super::review::{FinishesByCount, Review};
use super::{PancakesMode, PancakesTab, forms, tree};
use crate::pancakes::codejam::CaseFile;
use crate::pancakes::schedule::HalvingVerdict;
use crate::pancakes::tree::{MOST_STACKS, SplitTree};
use crate::pancakes::{Breakfast, Cut, Game, Plate, examples};
use crate::tui::effects::{Effects, Help};
use crate::tui::widgets::Notice;

pub enum PancakesMessage {
    /// With what the user did, as in `served case 3`.
    Serve(Breakfast, String),
    Cases(CaseFile),
    Count(u64),
    Cap(u64),
    Review(Review),
    /// The best finish after the split in hand.
    Preview(u64),
    Finishes(FinishesByCount),
    Cuts(Vec<Cut>),
    Replay(Box<PancakesReplay>),
    Plates(PlatesInView),
    Verdict(HalvingVerdict),
    Bound(Box<BoundReplay>),
}

impl PancakesTab {
    pub(super) fn act(&mut self, action: PancakesAction, effects: &mut Effects<Self>) {
        let breakfast = &self.play.breakfast().clone();
        match action {
            PancakesAction::Play(action) => self.play.act(action, effects),
            PancakesAction::Restart => self.serve(breakfast.clone(), "started again", effects),
            PancakesAction::AskStacks => effects.ask(forms::stacks(breakfast)),
            PancakesAction::AskFile => effects.ask(forms::file()),
            PancakesAction::AskCount => effects.ask(forms::count(&self.play)),
            PancakesAction::AskCap => effects.ask(forms::cap(self.curve.cap(), breakfast)),
            PancakesAction::Random => {
                let found = examples::random(breakfast, &mut self.options.rng);
                self.serve(found, "served a random breakfast", effects);
            }
            PancakesAction::FindHalvingLoss => {
                let found = examples::where_halving_loses(breakfast, &mut self.options.rng);
                let was_watching = matches!(self.mode, PancakesMode::Replay(_));
                self.serve(found, "found one on which halving loses", effects);
                if was_watching {
                    effects.then(PancakesAction::Replay(ScheduleChoice::Race));
                } else {
                    let [replay, undo] = ['r', 'u'].map(|key| effects.key(key));
                    effects.notify(Notice::new(format!(
                        "Halving loses here: press {replay} twice to see how, or {undo} to undo."
                    )));
                }
            }
            PancakesAction::ShiftPlate(shift) if matches!(self.mode, PancakesMode::Curve) => {
                let (page, plates) = (self.curve_counter().plates.len(), breakfast.stacks().len());
                self.curve.first_plate = shift.apply(self.curve.first_plate, page, plates);
            }
            PancakesAction::ShiftPlate(shift) => {
                let (page, plates) =
                    (self.play_counter().plates.len(), self.play.table().spare_plate().0 + 1);
                self.play.move_to(Plate(shift.apply(self.play.cursor().0, page, plates)));
            }
            PancakesAction::OpenCurve => {
                self.enter(PancakesMode::Curve, effects);
                effects.helped(Help::Solution);
            }
            PancakesAction::ShiftCap(shift) => self.curve.shift(shift),
            PancakesAction::ChooseCap(cap) => self.curve.choose(cap),
            PancakesAction::BestCap => self.curve.choose(breakfast.best().cap),
            PancakesAction::Zoom { closer } => self.curve.zoom(closer),
            PancakesAction::Replay(choice) => {
                effects.start(PancakesReplay::job(
                    choice,
                    breakfast,
                    self.curve.cap(),
                    self.is_over_curve(),
                    effects.settings.has_motion,
                ));
                effects.helped(Help::Solution);
            }
            PancakesAction::CycleReplay(by) => {
                if let PancakesMode::Replay(replay) = &self.mode {
                    effects.then(PancakesAction::Replay(replay.neighbour(by)));
                }
            }
            PancakesAction::Why => {
                effects.start(BoundReplay::job(breakfast));
                effects.helped(Help::Solution);
            }
            PancakesAction::OpenTree => self.open_tree(effects),
            PancakesAction::Walk(direction) => {
                if let PancakesMode::Tree(tree) = &mut self.mode
                    && let Some((layer, index)) = tree::neighbour(tree, direction)
                {
                    tree.choose(layer, index);
                }
            }
            PancakesAction::ChooseBranch(layer, index) => {
                if let PancakesMode::Tree(tree) = &mut self.mode {
                    tree.choose(layer, index);
                }
            }
            PancakesAction::PlayTrail => {
                if let PancakesMode::Tree(tree) = &self.mode {
                    effects.replace(tree.played(), "made the tree's moves");
                    self.enter(PancakesMode::Play, effects);
                }
            }
            PancakesAction::OpenCases => {
                if let Some(cases) = self.hidden_cases.take() {
                    self.enter(PancakesMode::Cases(cases), effects);
                }
            }
            PancakesAction::PlayCase => {
                if let PancakesMode::Cases(cases) = &self.mode {
                    effects.start(cases.read_chosen());
                }
            }
            PancakesAction::Back => match &self.mode {
                PancakesMode::Play => self.play.act(TableAction::PutBack, effects),
                PancakesMode::Replay(replay) if replay.from_curve => {
                    self.enter(PancakesMode::Curve, effects)
                }
                _ => self.enter(PancakesMode::Play, effects),
            },
        }
    }

    pub(super) fn take(&mut self, message: PancakesMessage, effects: &mut Effects<Self>) {
        match (message, &mut self.mode) {
            (PancakesMessage::Serve(breakfast, label), _) => self.serve(breakfast, &label, effects),
            (PancakesMessage::Cases(file), _) => {
                self.enter(PancakesMode::Cases(CaseList::new(file)), effects)
            }
            (PancakesMessage::Count(count), _) => self.play.set_count(count),
            (PancakesMessage::Cap(cap), _) => self.curve.choose(cap),
            (PancakesMessage::Review(review), _) => self.play.take_review(review, effects),
            (PancakesMessage::Preview(finish), _) => _ = self.play.outlook.preview.receive(finish),
            (PancakesMessage::Finishes(chart), _) => _ = self.play.outlook.by_count.receive(chart),
            (PancakesMessage::Bound(replay), _) => self.enter(PancakesMode::Bound(replay), effects),
            (PancakesMessage::Cuts(cuts), PancakesMode::Bound(replay)) => {
                replay.curve.receive(cuts)
            }
            (PancakesMessage::Cuts(cuts), _) => self.curve.receive(cuts),
            (PancakesMessage::Replay(replay), _) => {
                self.enter(PancakesMode::Replay(replay), effects)
            }
            (PancakesMessage::Plates(plates), PancakesMode::Replay(it)) => {
                _ = it.plates.receive(plates)
            }
            (PancakesMessage::Verdict(verdict), PancakesMode::Replay(it)) => {
                _ = it.verdict.receive(verdict)
            }
            // Their jobs end with the replay.
            (PancakesMessage::Plates(_) | PancakesMessage::Verdict(_), _) => {}
        }
    }

    pub(super) fn enter(&mut self, mode: PancakesMode, effects: &mut Effects<Self>) {
        match std::mem::replace(&mut self.mode, mode) {
            PancakesMode::Replay(_) => {
                effects.cancel(REPLAY_JOB);
                effects.cancel(VERDICT_JOB);
            }
            PancakesMode::Cases(cases) => self.hidden_cases = Some(cases),
            PancakesMode::Curve | PancakesMode::Bound(_) => {
                effects.cancel(CUTS_JOB);
                self.curve.forget_cuts();
            }
            PancakesMode::Play | PancakesMode::Tree(_) => {}
        }
    }

    /// A game that is over has no choices left, so its tree grows from the start.
    fn open_tree(&mut self, effects: &mut Effects<Self>) {
        let game = self.play.game();
        let root = if game.table().is_clear() { &game.until(0) } else { game };
        let Some(tree) = SplitTree::new(root) else {
            return effects
                .refuse(format!("A tree takes up to {MOST_STACKS} stacks, of up to a billion."));
        };
        self.enter(PancakesMode::Tree(tree.into()), effects);
        effects.helped(Help::Solution);
    }

    /// Whether the curve is shown, or is what backing out will return to.
    fn is_over_curve(&self) -> bool {
        match &self.mode {
            PancakesMode::Curve => true,
            PancakesMode::Replay(replay) => replay.from_curve,
            _ => false,
        }
    }

    fn serve(&mut self, breakfast: Breakfast, label: &str, effects: &mut Effects<Self>) {
        self.enter(PancakesMode::Play, effects);
        self.play.act(TableAction::PutBack, effects);
        self.play.move_to(Plate(0));
        effects.replace(Game::new(breakfast), label);
    }
}
