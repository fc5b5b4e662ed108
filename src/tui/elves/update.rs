//! How each action, and each answer of a job or a form, changes the Elves tab.

use std::time::Duration;

use super::actions::ElvesAction;
use super::builder::Builder;
use super::exact::ExactReplay;
use super::factored::Inspections;
use super::inspector::{INSPECT_JOB, Inspector};
use super::race::Race;
use super::search::Stretch;
use super::{ElvesMode, ElvesTab, FIREWORKS_TIME, forms};
use crate::elves::{Delivery, Guess, GuessVerdict, Inspection, Puzzle, Rule};
use crate::store::gallery::Score;
use crate::tui::effects::{Effects, Help};
use crate::tui::form::Form;
use crate::tui::scroll::Shift;
use crate::tui::widgets::Notice;

pub enum ElvesMessage {
    NewPuzzle(Puzzle),
    Inspect(u128),
    /// The scan comes back after each stretch of the street.
    Scanned(Stretch),
    Guessed(Guess),
    Build(Inspection),
    Factored(Inspections),
    /// The error is the factor that could not be broken.
    Inspected(Result<Inspection, u128>),
    LaneFinished {
        lane: usize,
        found: Delivery,
        time: Duration,
    },
}

impl ElvesTab {
    pub(super) fn act(&mut self, action: ElvesAction, effects: &mut Effects<Self>) {
        let mut puzzle = self.search.puzzle();
        self.search.end_opening();
        match action {
            ElvesAction::PauseOrResume | ElvesAction::Step if self.search.is_over() => {
                effects.refuse(format!(
                    "The search is over. Press {} to restart it.",
                    effects.key('r')
                ));
            }
            ElvesAction::PauseOrResume => {
                self.search.set_running(!self.search.is_running(), effects)
            }
            ElvesAction::Run => self.search.set_running(true, effects),
            ElvesAction::Begin => self.search.set_running(!self.search.is_quick(), effects),
            ElvesAction::Step => self.search.step(effects),
            ElvesAction::ShiftPace(shift) => self.search.shift_pace(shift, effects),
            ElvesAction::Restart => {
                start(puzzle, "restarted the search", effects);
                effects.then(ElvesAction::Run);
            }
            ElvesAction::WatchFirstHouses => {
                start(puzzle, "restarted at one house a second", effects);
                effects.then(ElvesAction::ShiftPace(Shift::First));
                effects.then(ElvesAction::Run);
            }
            ElvesAction::SwitchPart => {
                puzzle.rule = if puzzle.rule == Rule::PART_1 { Rule::PART_2 } else { Rule::PART_1 };
                start(puzzle, &format!("switched to {}", puzzle.rule.name()), effects);
            }
            ElvesAction::ToggleAnswer => {
                self.shows_answer = !self.shows_answer;
                effects.helped(Help::Solution);
            }
            ElvesAction::AskPuzzle => effects.ask(forms::puzzle(puzzle)),
            ElvesAction::AskHouse => effects.ask(self.house_form()),
            ElvesAction::AskGuess => {
                // The time that it takes to think must not lose the game.
                self.search.set_running(false, effects);
                let is_studied = !matches!(self.mode, ElvesMode::Watch);
                effects.ask(forms::guess(puzzle, is_studied.then(|| self.house_of_interest())));
            }
            ElvesAction::Build => match Inspection::if_easy(self.house_of_interest()) {
                Some(inspection) => self.build(inspection, effects),
                None => effects.ask(forms::house_to_build(self.house_of_interest())),
            },
            ElvesAction::Turn(is_up) => {
                if let ElvesMode::Build(builder) = &mut self.mode {
                    builder.turn(is_up, effects);
                }
            }
            ElvesAction::ReplayExact => {
                self.mode = ElvesMode::Exact(ExactReplay::new(puzzle).into());
                effects.helped(Help::Solution);
            }
            ElvesAction::InspectRecord => {
                if let Some(record) = self.record(self.records.chosen()) {
                    self.inspect(record.house, effects);
                }
            }
            ElvesAction::Race => {
                self.return_to_search(effects);
                // The racers get the processor to themselves.
                let was_running = self.search.is_running();
                self.search.set_running(false, effects);
                self.mode = ElvesMode::Race(
                    Race::start(puzzle, self.search.answer(), was_running, effects).into(),
                );
                effects.helped(Help::Solution);
            }
            ElvesAction::Back => self.return_to_search(effects),
        }
    }

    pub(super) fn take(&mut self, message: ElvesMessage, effects: &mut Effects<Self>) {
        match (message, &mut self.mode) {
            (ElvesMessage::NewPuzzle(puzzle), _) if puzzle == self.search.puzzle() => {}
            (ElvesMessage::NewPuzzle(puzzle), _) => start(puzzle, "changed the puzzle", effects),
            (ElvesMessage::Inspect(house), _) => self.inspect(house, effects),
            (ElvesMessage::Scanned(stretch), _) => self.take_stretch(stretch, effects),
            (ElvesMessage::Guessed(guess), _) => self.take_guess(guess, effects),
            (ElvesMessage::Build(inspection), _) => self.build(inspection, effects),
            (ElvesMessage::Factored(found), _) => self.factored.receive(found),
            (ElvesMessage::Inspected(outcome), ElvesMode::Inspect(inspector)) => {
                inspector.outcome = Some(outcome)
            }
            (ElvesMessage::LaneFinished { lane, found, time }, ElvesMode::Race(race)) => {
                race.lanes[lane].result = Some((found, time));
            }
            // Their jobs end with their modes.
            (ElvesMessage::Inspected(_) | ElvesMessage::LaneFinished { .. }, _) => {}
        }
    }

    /// Stops whatever the last mode was working out.
    pub(super) fn return_to_search(&mut self, effects: &mut Effects<Self>) {
        match std::mem::replace(&mut self.mode, ElvesMode::Watch) {
            ElvesMode::Watch | ElvesMode::Build(_) | ElvesMode::Exact(_) => {}
            ElvesMode::Inspect(_) => effects.cancel(INSPECT_JOB),
            ElvesMode::Race(race) => {
                for lane in &race.lanes {
                    effects.cancel(lane.job);
                }
                if race.interrupted_search {
                    self.search.set_running(true, effects);
                }
            }
        }
    }

    fn take_stretch(&mut self, stretch: Stretch, effects: &mut Effects<Self>) {
        let chosen = self.record(self.records.chosen()).filter(|_| self.records.chosen() > 0);
        let before = self.search.progress().house;
        self.search.receive(stretch, effects);
        self.commentator.follow(&self.search);
        if let Some(chosen) = chosen {
            let mut newest_first = self.search.progress().records.iter().rev();
            self.records.choose(newest_first.position(|&it| it == chosen).unwrap_or(usize::MAX));
        }
        if self.search.has_reached_answer() {
            // The house has been shown, so a later guess is not the user's alone.
            effects.helped(Help::Solution);
            if self.search.progress().house > before {
                self.celebrate(effects);
            }
        }
    }

    fn take_guess(&mut self, guess: Guess, effects: &mut Effects<Self>) {
        self.is_guess_late = self.search.has_reached_answer();
        if guess.verdict == GuessVerdict::Right {
            self.return_to_search(effects);
            self.celebrate(effects);
            if !self.is_guess_late {
                effects.solved(Score::Won(guess.delivery.house.try_into().unwrap_or(u64::MAX)));
            }
        } else if !matches!(self.mode, ElvesMode::Watch) {
            effects.notify(Notice::new(guess.sentence(self.search.puzzle())));
        }
        self.guesses.push(guess);
    }

    fn celebrate(&mut self, effects: &Effects<Self>) {
        self.fireworks_left =
            if effects.settings.has_motion { FIREWORKS_TIME } else { Duration::ZERO };
    }

    pub(super) fn house_form(&self) -> Form<ElvesMessage> {
        match self.mode {
            ElvesMode::Build(_) => forms::house_to_build(self.house_of_interest()),
            _ => forms::house(self.house_of_interest()),
        }
    }

    fn build(&mut self, inspection: Inspection, effects: &mut Effects<Self>) {
        self.return_to_search(effects);
        self.mode = ElvesMode::Build(Builder::new(inspection).into());
    }

    /// What a form for a house offers to begin with.
    fn house_of_interest(&self) -> u128 {
        match &self.mode {
            ElvesMode::Inspect(inspector) => inspector.house,
            ElvesMode::Build(builder) => builder.recipe.inspection().house,
            _ if self.shows_answer => self.search.answer().house,
            _ => self.record(self.records.chosen()).map_or(1, |record| record.house),
        }
    }

    fn inspect(&mut self, house: u128, effects: &mut Effects<Self>) {
        self.return_to_search(effects);
        self.mode = ElvesMode::Inspect(Inspector::start(house, effects).into());
    }
}

/// Searches from house 1. The search that it replaces stays one undo away.
fn start(puzzle: Puzzle, label: &str, effects: &mut Effects<ElvesTab>) {
    effects.replace(puzzle.into(), label);
    effects.then(ElvesAction::Begin);
}
