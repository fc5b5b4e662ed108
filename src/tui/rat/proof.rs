//! A proof on screen: the job that finds and checks it, and the player that steps through it.

use std::time::Duration;

use super::RatTab;
use super::menu::ReplayChoice;
use super::messages::RatMessage;
use super::replay::REPLAY_JOB;
use crate::rat::explain::{Explanation, Figure, ProofStep, Trial};
use crate::rat::proof::Conclusion;
use crate::rat::{Day, Puzzle, Solver, Spot, street_proof};
use crate::tui::effects::Effects;
use crate::tui::job::Job;
use crate::tui::player::Player;

const PATIENCE: Duration = Duration::from_secs(30);

pub struct ProofReplay {
    pub choice: ReplayChoice,
    pub claimed: Conclusion,
    pub state: ProofState,
}

pub enum ProofState {
    Pending,
    /// No proof was found that could be checked in time.
    TooLarge,
    Playing(Box<Explained>, Player),
}

pub struct Explained {
    explanation: Explanation,
    /// As the user left it.
    pub trial: Option<Trial>,
}

impl ProofReplay {
    pub fn new(
        choice: ReplayChoice,
        puzzle: Puzzle,
        claimed: Conclusion,
        effects: &mut Effects<RatTab>,
    ) -> Self {
        let job = Job::new(REPLAY_JOB, move |task| {
            let proof = match choice {
                ReplayChoice::Formula => street_proof(&puzzle, task),
                _ => Solver::new(&puzzle).prove(puzzle.traps(), claimed, task),
            };
            Ok(RatMessage::Explained(proof.map(|proof| {
                let explanation = Explanation::new(&puzzle, &proof, claimed);
                let trial =
                    explanation.steps.last().and_then(|last| Trial::new(&last.stage, &proof));
                Explained { explanation, trial }.into()
            })))
        });
        effects.start(job.within(PATIENCE));
        Self { choice, claimed, state: ProofState::Pending }
    }

    pub fn play(&mut self, explained: Option<Box<Explained>>, has_motion: bool) {
        self.state = explained.map_or(ProofState::TooLarge, |explained| {
            let player = Player::new(explained.explanation.steps.len()).gliding(has_motion);
            ProofState::Playing(explained, player)
        });
    }

    pub fn player(&self) -> Option<&Player> {
        if let ProofState::Playing(_, player) = &self.state { Some(player) } else { None }
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        if let ProofState::Playing(_, player) = &mut self.state { Some(player) } else { None }
    }

    pub fn step(&self) -> Option<&ProofStep> {
        let ProofState::Playing(explained, player) = &self.state else { return None };
        explained.explanation.steps.get(player.step())
    }

    /// Whether this step is the first to have its day, so that the rats are seen to run to it.
    pub fn is_new_day(&self) -> bool {
        let ProofState::Playing(explained, player) = &self.state else { return false };
        let day = |step: usize| today(&explained.explanation.steps[step].figure);
        player.step() > 0 && day(player.step() - 1) < day(player.step())
    }

    pub fn trial(&self) -> Option<&Trial> {
        if let ProofState::Playing(explained, _) = &self.state {
            explained.trial.as_ref()
        } else {
            None
        }
    }

    pub fn keep(&mut self, trial: Trial) {
        if let ProofState::Playing(explained, _) = &mut self.state {
            explained.trial = Some(trial);
        }
    }

    /// Where the action is.
    pub fn focus(&self) -> Spot {
        let Some(ProofStep { figure, .. }) = self.step() else { return Spot::default() };
        let house = match figure {
            Figure::Runs { routes, today } => routes[0].on(*today),
            Figure::Days { days, today, .. } => days[today.index()].possible.iter().next(),
            Figure::Houses { lit, .. } => lit.iter().next(),
            Figure::Stairs { .. } | Figure::Streets { .. } => None,
        };
        Spot { day: today(figure), house: house.unwrap_or_default() }
    }
}

fn today(figure: &Figure) -> Day {
    match figure {
        Figure::Runs { today, .. } | Figure::Days { today, .. } | Figure::Stairs { today, .. } => {
            *today
        }
        Figure::Houses { .. } | Figure::Streets { .. } => Day::FIRST,
    }
}
