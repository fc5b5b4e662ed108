//! How each action, and each answer of a job or a form, changes the Elves tab.

use std::time::Duration;

use super::actions::ElvesAction;
use super::factored::Inspections;
use super::inspector::{INSPECT_JOB, Inspector};
use super::race::Race;
use super::{ElvesMode, ElvesTab, forms};
use crate::elves::{Delivery, Inspection, Puzzle, Rule, Scan};
use crate::tui::effects::{Effects, Help};
use crate::tui::scroll::Shift;

pub enum ElvesMessage {
    NewPuzzle(Puzzle),
    Inspect(u128),
    /// The scan comes back after each stretch of the street.
    Scanned(Box<Scan>),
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
            ElvesAction::Step => self.search.step(effects),
            ElvesAction::ShiftPace(shift) => self.search.shift_pace(shift, effects),
            ElvesAction::Restart => start(puzzle, "restarted the search", effects),
            ElvesAction::WatchFirstHouses => {
                start(puzzle, "restarted at one house a second", effects);
                effects.then(ElvesAction::ShiftPace(Shift::First));
            }
            ElvesAction::SwitchPart => {
                puzzle.rule = if puzzle.rule == Rule::PART_1 { Rule::PART_2 } else { Rule::PART_1 };
                start(puzzle, &format!("switched to {}", puzzle.rule.name()), effects);
            }
            ElvesAction::ToggleAnswer => {
                self.shows_answer = !self.shows_answer;
                self.give_away_answer(effects);
            }
            ElvesAction::AskPuzzle => effects.ask(forms::puzzle(puzzle)),
            ElvesAction::AskHouse => effects.ask(forms::house(self.house_of_interest())),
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
                self.give_away_answer(effects);
            }
            ElvesAction::Back => self.return_to_search(effects),
        }
    }

    pub(super) fn take(&mut self, message: ElvesMessage, effects: &mut Effects<Self>) {
        match (message, &mut self.mode) {
            (ElvesMessage::NewPuzzle(puzzle), _) if puzzle == self.search.puzzle() => {}
            (ElvesMessage::NewPuzzle(puzzle), _) => start(puzzle, "changed the puzzle", effects),
            (ElvesMessage::Inspect(house), _) => self.inspect(house, effects),
            (ElvesMessage::Scanned(scan), _) => {
                let chosen =
                    self.record(self.records.chosen()).filter(|_| self.records.chosen() > 0);
                self.search.receive(scan, effects);
                if let Some(chosen) = chosen {
                    let mut newest_first = self.search.progress().records.iter().rev();
                    self.records.choose(
                        newest_first.position(|&record| record == chosen).unwrap_or(usize::MAX),
                    );
                }
            }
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
            ElvesMode::Watch => {}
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

    pub(super) fn give_away_answer(&self, effects: &mut Effects<Self>) {
        if !self.search.has_reached_answer() {
            effects.helped(Help::Solution);
        }
    }

    /// What the form for a house offers to begin with.
    fn house_of_interest(&self) -> u128 {
        match &self.mode {
            ElvesMode::Inspect(inspector) => inspector.house,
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
    effects.then(ElvesAction::Run);
}
