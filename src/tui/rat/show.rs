//! A replay on screen: its steps, and the player that moves through them.

use crate::rat::replay::{Moment, Replay, Story, Thread};
use crate::rat::{Day, Marks, Plan, Puzzle, Route, Spot};
use crate::tui::player::Player;

pub struct Show {
    pub replay: Replay,
    pub player: Player,
}

impl Show {
    pub fn story(story: Story, puzzle: &Puzzle, own: &Plan) -> Self {
        let replay = Replay::of(story, puzzle, own);
        Self { player: Player::new(replay.steps()), replay }
    }

    /// The error says why there is no escape to watch.
    pub fn escape(marks: &Marks) -> Result<Self, &'static str> {
        if marks.plan().is_empty() {
            return Err("Set a trap first, then watch the rat dodge it.");
        }
        let route = Route::escaping(marks)
            .ok_or("No rat escapes this plan, so there is no run to watch.")?;
        let replay = Replay::escape(marks.clone(), route);
        Ok(Self { player: Player::film(replay.steps()), replay })
    }

    pub fn moment(&self) -> Moment {
        self.replay.moment(self.player.step())
    }

    /// The story that is `by` places on in the list, going round at its ends.
    pub fn neighbour(&self, by: isize) -> Story {
        let place =
            Story::ALL.iter().position(|&story| Some(story) == self.replay.story()).unwrap_or(0);
        Story::ALL[(place + Story::ALL.len()).saturating_add_signed(by) % Story::ALL.len()]
    }

    /// Where the action is: the running rat, or else the traps most recently shown.
    pub fn focus(&self) -> Spot {
        let Moment { day, traps_set } = self.moment();
        let plan = self.replay.marks().plan();
        let middle_trap = |day| plan.on(day).nth(plan.on(day).len().saturating_sub(1) / 2);
        let house = match self.replay.thread() {
            Thread::Escape(route) => route.on(day),
            Thread::Backwards => middle_trap(if traps_set { day } else { day.next() }),
            Thread::Forwards(_) => {
                Day::range(0..day.index() + usize::from(traps_set)).rev().find_map(middle_trap)
            }
        };
        Spot { day, house: house.unwrap_or_default() }
    }
}
