//! A replay on screen: its steps, the player that moves through them, and the step in view.

use std::ops::Range;
use std::sync::Arc;

use super::RatTab;
use super::analysis::MarksJob;
use super::messages::RatMessage;
use crate::rat::replay::{Moment, Replay, ReplayKind, Story};
use crate::rat::{Day, DayMarks, Plan, Routes, Solution, Spot};
use crate::store::RatWork;
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId};
use crate::tui::player::Player;

/// It makes the replay, and then each of its steps.
pub const REPLAY_JOB: JobId = JobId::new("replay");

pub struct RatReplay {
    /// `None` for a rat that gets away.
    pub story: Option<Story>,
    /// `None` until its plan has been marked.
    pub playing: Option<Playback>,
}

pub struct Playback {
    pub replay: Arc<Replay>,
    pub player: Player,
    /// For a step, and the days in view.
    pub step: Derived<(usize, Range<usize>), ReplayStep>,
}

/// All that is drawn of one step.
pub struct ReplayStep {
    pub moment: Moment,
    pub sentence: String,
    /// The days in view, as far as the step has revealed them.
    rows: Vec<DayMarks>,
}

impl ReplayStep {
    pub fn on(&self, day: Day) -> Option<&DayMarks> {
        self.rows.iter().find(|row| row.day == day)
    }
}

impl RatReplay {
    pub fn of_story(
        story: Story,
        work: RatWork,
        best: Solution,
        effects: &mut Effects<RatTab>,
    ) -> Self {
        let job = Job::new(REPLAY_JOB, move |task| {
            Replay::of(story, &work.puzzle, &work.plan, &best, task)
        });
        effects.start(job.map(|replay| RatMessage::Replay(Some(replay))));
        Self { story: Some(story), playing: None }
    }

    pub fn of_escape(marks: MarksJob, effects: &mut Effects<RatTab>) -> Self {
        effects.start(Job::new(REPLAY_JOB, move |task| {
            let marks = marks(task)?;
            let route = Routes::new(&marks, task)?.escape;
            Ok(RatMessage::Replay(route.map(|route| Replay::escape(marks, route))))
        }));
        Self { story: None, playing: None }
    }

    pub fn play(&mut self, replay: Replay, has_motion: bool) {
        let player = if self.story.is_some() { Player::new } else { Player::film }(replay.steps())
            .gliding(has_motion);
        self.playing = Some(Playback { replay: replay.into(), player, step: Derived::default() });
    }

    /// Asks for the player's step, on the days at these indices.
    pub fn request(&mut self, days: Range<usize>, effects: &mut Effects<RatTab>) {
        let Some(playing) = &mut self.playing else { return };
        let (replay, step) = (Arc::clone(&playing.replay), playing.player.step());
        if playing.step.want((step, days.clone())) {
            effects.start(Job::new(REPLAY_JOB, move |task| {
                let mut rows = Vec::new();
                for row in replay.marks().rows(days) {
                    task.check()?;
                    rows.extend(replay.revealed(step, row));
                }
                let (moment, sentence) = (replay.moment(step), replay.narration(step));
                Ok(RatMessage::ReplayStep(ReplayStep { moment, sentence, rows }))
            }));
        }
    }

    /// Whether the step on screen is the player's.
    pub fn is_current(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.step.current().is_some())
    }

    /// The indices of the days that it has shown.
    pub fn reached(&self) -> Range<usize> {
        let today = self.focus().day.index();
        if self.story == Some(Story::Backwards) { today..usize::MAX } else { 0..today + 1 }
    }

    pub fn plan(&self) -> Option<&Plan> {
        Some(self.playing.as_ref()?.replay.marks().plan())
    }

    /// Where the action is: the running rat, or else the traps most recently shown.
    pub fn focus(&self) -> Spot {
        let Some(Playback { replay, player, .. }) = &self.playing else { return Spot::default() };
        let (Moment { day, traps_set }, plan) =
            (replay.moment(player.step()), replay.marks().plan());
        let middle_trap = |day| plan.on(day).nth(plan.on(day).len().saturating_sub(1) / 2);
        let house = match replay.kind() {
            ReplayKind::Escape(route) => route.on(day),
            ReplayKind::Backwards => middle_trap(if traps_set { day } else { day.next() }),
            ReplayKind::Forwards(_) | ReplayKind::Untold { .. } => {
                Day::range(0..day.index() + usize::from(traps_set)).rev().find_map(middle_trap)
            }
        };
        Spot { day, house: house.unwrap_or_default() }
    }
}
