//! Why no schedule is quicker: the argument's steps, over a cost curve of its own.

use super::PancakesTab;
use super::curve::Curve;
use super::layout::CaptionedParts;
use super::update::PancakesMessage;
use crate::pancakes::Breakfast;
use crate::pancakes::bound::{BoundStep, LowerBound};
use crate::tui::areas::Areas;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::player::Player;

const BOUND_JOB: JobId = JobId::new("bound");

pub struct BoundReplay {
    pub bound: LowerBound,
    pub player: Player,
    pub curve: Curve,
}

impl BoundReplay {
    /// The job that makes one.
    pub fn job(breakfast: &Breakfast) -> Job<PancakesMessage> {
        let breakfast = breakfast.clone();
        let job = Job::new(BOUND_JOB, move |task| {
            let bound = LowerBound::new(&breakfast, task)?;
            let (player, curve) = (Player::new(bound.steps().len()), Curve::new(&breakfast));
            Ok(PancakesMessage::Bound(Self { bound, player, curve }.into()))
        });
        job.with_urgency(Urgency::Blocking)
    }

    pub fn step(&self) -> &BoundStep {
        &self.bound.steps()[self.player.step()]
    }

    /// The cap whose cuts are on the stacks.
    pub fn cap(&self, breakfast: &Breakfast) -> Option<u64> {
        match self.step() {
            BoundStep::Forced { minutes, .. } => Some(*minutes.end()),
            BoundStep::Conclusion => Some(breakfast.best().cap),
            BoundStep::SplitsFirst(_) | BoundStep::Caps => None,
        }
    }

    pub fn arrange(
        &mut self,
        breakfast: &Breakfast,
        areas: &Areas,
        effects: &mut Effects<PancakesTab>,
    ) {
        self.curve.go_near(self.cap(breakfast).unwrap_or(1));
        self.curve.arrange(&CaptionedParts::new(areas).curve(), effects);
    }
}
