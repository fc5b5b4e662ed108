//! A replay on screen: its steps, and the player that moves through them.

use crate::rat::replay::{Moment, Replay, ReplayKind, Story};
use crate::rat::{Day, Marks, Plan, Puzzle, Routes, Solution, Spot};
use crate::task::Task;
use crate::tui::player::Player;
use crate::tui::scroll::around;
use crate::tui::widgets::Playbill;

pub struct Show {
    pub replay: Replay,
    pub player: Player,
}

impl Show {
    pub fn story(story: Story, puzzle: &Puzzle, own: &Plan, best: &Solution) -> Self {
        let replay = Task::to_completion(|task| Replay::of(story, puzzle, own, best, task));
        Self { player: Player::new(replay.steps()), replay }
    }

    /// The error says why there is no escape to watch.
    pub fn escape(marks: &Marks) -> Result<Self, &'static str> {
        if marks.plan().is_empty() {
            return Err("Set a trap first, then watch the rat dodge it.");
        }
        let route = Task::to_completion(|task| Routes::new(marks, task))
            .escape
            .ok_or("No rat escapes this plan, so there is no run to watch.")?;
        let replay = Replay::escape(marks.clone(), route);
        Ok(Self { player: Player::film(replay.steps()), replay })
    }

    pub fn moment(&self) -> Moment {
        self.replay.moment(self.player.step())
    }

    pub fn playbill(&self) -> Playbill {
        match Story::ALL.iter().position(|&story| Some(story) == self.replay.story()) {
            Some(shown) => {
                let title = |story: Story| story.title(self.replay.marks().board()).to_owned();
                Playbill { titles: Story::ALL.map(title).into(), shown }
            }
            None => Playbill { titles: vec!["One that gets away".to_owned()], shown: 0 },
        }
    }

    /// The story that is `by` places on in the list.
    pub fn neighbour(&self, by: isize) -> Story {
        Story::ALL[around(self.playbill().shown, by, Story::ALL.len())]
    }

    /// Where the action is: the running rat, or else the traps most recently shown.
    pub fn focus(&self) -> Spot {
        let Moment { day, traps_set } = self.moment();
        let plan = self.replay.marks().plan();
        let middle_trap = |day| plan.on(day).nth(plan.on(day).len().saturating_sub(1) / 2);
        let house = match self.replay.kind() {
            ReplayKind::Escape(route) => route.on(day),
            ReplayKind::Backwards => middle_trap(if traps_set { day } else { day.next() }),
            ReplayKind::Forwards(_) | ReplayKind::Untold { .. } => {
                Day::range(0..day.index() + usize::from(traps_set)).rev().find_map(middle_trap)
            }
        };
        Spot { day, house: house.unwrap_or_default() }
    }
}
