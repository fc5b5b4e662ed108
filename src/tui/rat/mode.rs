//! What is laid over the user's plan, and what each such thing puts on the grid.

use super::best_plans::PlanBrowser;
use super::chart::Chart;
use super::graphs::GraphList;
use super::menu::ReplayChoice;
use super::proof::ProofReplay;
use super::replay::RatReplay;
use super::start::StartDraft;
use super::trial::TrialState;
use crate::rat::explain::Figure;
use crate::rat::{Day, Plan, Puzzle, Spot};
use crate::tui::player::Player;

/// A lit part of a street is drawn for this many days, so that its moves show.
pub const DAYS_OF_A_LIT_STREET: usize = 3;

pub enum RatMode {
    Edit,
    Replay(Box<RatReplay>),
    Proof(Box<ProofReplay>),
    Trial(Box<TrialState>),
    BestPlans(Box<PlanBrowser>),
    Start(Box<StartDraft>),
    Chart(Box<Chart>),
    Graphs(Box<GraphList>),
}

impl RatMode {
    /// Its row in the menu of replays.
    pub fn choice(&self) -> Option<ReplayChoice> {
        match self {
            Self::Replay(replay) => replay.story.map(ReplayChoice::Story),
            Self::Proof(proof) => Some(proof.choice),
            Self::BestPlans(_) => Some(ReplayChoice::EveryPlan),
            _ => None,
        }
    }

    /// Whether it is there to be watched, and has no cursor.
    pub fn is_watched(&self) -> bool {
        matches!(self, Self::Replay(_) | Self::Proof(_) | Self::BestPlans(_))
    }

    /// The puzzle that is drawn, where that may not be the user's.
    pub fn stage(&self) -> Option<&Puzzle> {
        match self {
            Self::Proof(proof) => proof.step().map(|step| &step.stage),
            Self::Trial(state) => Some(state.trial.puzzle()),
            _ => None,
        }
    }

    pub fn figure(&self) -> Option<&Figure> {
        if let Self::Proof(proof) = self { proof.step().map(|step| &step.figure) } else { None }
    }

    /// Whether one map takes all the room, where the board has a map.
    pub fn has_one_map(&self) -> bool {
        match self.figure() {
            Some(Figure::Houses { .. }) => true,
            Some(Figure::Days { days, is_one_hunt, .. }) => days.len() == 1 || !is_one_hunt,
            _ => matches!(self, Self::Start(_)),
        }
    }

    /// How many days it has, where those are not the user's plan's.
    pub fn days(&self) -> Option<usize> {
        match self {
            Self::Replay(replay) => replay.plan().map(Plan::days),
            Self::BestPlans(browser) => Some(browser.plan().map_or(0, Plan::days)),
            Self::Proof(_) => Some(match self.figure() {
                Some(Figure::Runs { routes, .. }) => routes[0].houses().len(),
                Some(Figure::Days { days, .. }) => days.len(),
                Some(Figure::Houses { .. }) => DAYS_OF_A_LIT_STREET,
                _ => 0,
            }),
            Self::Trial(state) => Some(state.trial.days()),
            Self::Start(draft) => Some(draft.days.len()),
            Self::Edit | Self::Chart(_) | Self::Graphs(_) => None,
        }
    }

    /// The cell that the grid keeps in view, where that is not the editor's cursor.
    pub fn focus(&self) -> Option<Spot> {
        match self {
            Self::Replay(replay) => Some(replay.focus()),
            Self::Proof(proof) => Some(proof.focus()),
            Self::BestPlans(browser) => Some(browser.focus()),
            Self::Trial(state) => Some(state.cursor()),
            Self::Start(draft) => Some(Spot { day: Day::FIRST, house: draft.cursor }),
            Self::Edit | Self::Chart(_) | Self::Graphs(_) => None,
        }
    }

    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Replay(replay) => replay.playing.as_ref().map(|playing| &playing.player),
            Self::Proof(proof) => proof.player(),
            Self::BestPlans(browser) => browser.playing.as_ref().map(|(_, player)| player),
            _ => None,
        }
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        match self {
            Self::Replay(replay) => replay.playing.as_mut().map(|playing| &mut playing.player),
            Self::Proof(proof) => proof.player_mut(),
            Self::BestPlans(browser) => browser.playing.as_mut().map(|(_, player)| player),
            _ => None,
        }
    }
}
