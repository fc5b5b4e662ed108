//! A replay on screen: one schedule or two, and the player that moves through their minutes.

use std::time::Duration;

use crate::pancakes::Breakfast;
use crate::pancakes::schedule::{Capped, Halving, Schedule};
use crate::task::Task;
use crate::tui::job::Job;
use crate::tui::player::Player;
use crate::tui::scroll::around;
use crate::tui::widgets::Playbill;
use crate::words::compact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    Best,
    /// Halving and the best schedule, side by side.
    Race,
    /// The cap chosen on the cost curve.
    ChosenCap,
}

impl Story {
    pub const ALL: [Self; 3] = [Self::Best, Self::Race, Self::ChosenCap];
}

pub use crate::pancakes::schedule::HalvingVerdict as Verdict;

pub struct Show {
    pub story: Story,
    pub schedule: Capped,
    /// In the race, halving and the verdict on it.
    pub rival: Option<(Halving, Job<Verdict>)>,
    /// Its steps are minutes.
    pub player: Player,
    /// Whether it was opened from the cost curve, and so leads back there.
    pub from_curve: bool,
    chosen_cap: u64,
}

impl Show {
    pub fn new(story: Story, breakfast: &Breakfast, chosen_cap: u64, from_curve: bool) -> Self {
        let schedule = Capped::new(
            breakfast,
            if story == Story::ChosenCap { chosen_cap } else { breakfast.best().cap },
        );
        let rival = (story == Story::Race).then(|| {
            let halving = Halving::new(breakfast);
            (halving.clone(), Job::start(Task::default(), move |task| halving.verdict(task).ok()))
        });
        let minutes = rival.as_ref().map_or(schedule.minutes(), |(halving, _)| halving.minutes());
        Self {
            story,
            schedule,
            rival,
            player: Player::new(minutes as usize + 1),
            from_curve,
            chosen_cap,
        }
    }

    pub fn minute(&self) -> u64 {
        self.player.step() as u64
    }

    pub fn playbill(&self) -> Playbill {
        let title = |story| match story {
            Story::Best => "The best schedule".to_owned(),
            Story::Race => "Halving against it".to_owned(),
            Story::ChosenCap => format!("The curve's cap, {}", compact(self.chosen_cap)),
        };
        Playbill { titles: Story::ALL.map(title).into(), shown: self.story as usize }
    }

    /// The story that is `by` places on in the list.
    pub fn neighbour(&self, by: isize) -> Story {
        Story::ALL[around(self.story as usize, by, Story::ALL.len())]
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.player.tick(elapsed);
        self.rival.as_mut().map(|(_, verdict)| verdict.poll());
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let verdict = self.rival.as_ref().and_then(|(_, verdict)| verdict.next_tick());
        verdict.into_iter().chain(self.player.next_tick()).min()
    }
}
