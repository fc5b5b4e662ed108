//! The user's try at what a proof rules out: its cursor, and the rat's dash when it dodges.

use std::time::Duration;

use super::RatTab;
use super::actions::Edit;
use super::editor::refusal;
use super::proof::ProofReplay;
use crate::rat::explain::Trial;
use crate::rat::{Day, House, Spot};
use crate::tui::effects::Effects;
use crate::tui::player::GLIDE_TIME;

pub struct TrialState {
    pub trial: Trial,
    cursor: Spot,
    /// What is left of the rat's run to the cursor's day.
    glide_left: Duration,
    /// How it stood before each change.
    past: Vec<Trial>,
    /// The proof that it was begun from, to go back to.
    proof: ProofReplay,
}

impl TrialState {
    /// The cursor starts on a rat, and in a chase on the day after the first, where one can dodge.
    pub fn new(trial: Trial, proof: ProofReplay) -> Self {
        let day = Day::at(usize::from(trial.is_chase() && trial.days() > 1));
        let cursor = Spot { day, house: trial.routes()[0].on(day).unwrap_or_default() };
        Self { trial, cursor, glide_left: Duration::ZERO, past: Vec::new(), proof }
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    pub fn move_to(&mut self, Spot { day, house }: Spot) {
        let last_house = House::at(self.trial.puzzle().board().size() - 1);
        let last_day = Day::at(self.trial.days() - 1);
        self.cursor = Spot { day: day.min(last_day), house: house.min(last_house) };
    }

    pub fn edit(&mut self, edit: Edit, effects: &mut Effects<RatTab>) {
        let before = self.trial.clone();
        match edit {
            Edit::Clear => {
                self.past.push(before);
                return self.trial.clear();
            }
            Edit::ToggleAt(spot) if spot.day.index() >= self.trial.days() => return,
            Edit::ToggleAt(spot) => self.move_to(spot),
            _ => {}
        }
        let rat = self.trial.routes()[0].on(self.cursor.day);
        if let Err(error) = self.trial.toggle(self.cursor) {
            return effects.refuse(refusal(&error));
        }
        self.past.push(before);
        if effects.settings.has_motion && rat != self.trial.routes()[0].on(self.cursor.day) {
            self.glide_left = GLIDE_TIME;
        }
    }

    pub fn undo(&mut self, effects: &mut Effects<RatTab>) {
        match self.past.pop() {
            Some(earlier) => self.trial = earlier,
            None => effects.refuse("Nothing to undo."),
        }
    }

    /// The proof, which keeps these traps for another try.
    pub fn leave(mut self) -> ProofReplay {
        self.proof.keep(self.trial);
        self.proof
    }

    /// How far the rat's run has got, from 0 to 1.
    pub fn glide(&self) -> f64 {
        1.0 - self.glide_left.div_duration_f64(GLIDE_TIME)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.glide_left = self.glide_left.saturating_sub(elapsed);
    }
}
