//! A replay on screen: one schedule or two, and the player that moves through their minutes.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Rect};

use super::PancakesTab;
use super::layout::PlateRow;
use super::update::PancakesMessage;
use crate::pancakes::Breakfast;
use crate::pancakes::schedule::{Capped, Halving, HalvingVerdict, InPlace, Pile, Schedule};
use crate::task::Stopped;
use crate::tui::areas::Areas;
use crate::tui::derived::Derived;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::player::Player;
use crate::tui::scroll::around;
use crate::tui::widgets::{ReplayMenu, panel};
use crate::words::compact;

pub const REPLAY_JOB: JobId = JobId::new("plates");
pub const VERDICT_JOB: JobId = JobId::new("verdict");
const SCHEDULE_JOB: JobId = JobId::new("schedule");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScheduleChoice {
    Best,
    /// Halving and the best schedule, side by side.
    Race,
    /// The cap chosen on the cost curve.
    ChosenCap,
}

impl ScheduleChoice {
    pub const ALL: [Self; 3] = [Self::Best, Self::Race, Self::ChosenCap];
}

pub struct PancakesReplay {
    pub choice: ScheduleChoice,
    pub schedules: Arc<Schedules>,
    pub player: Player,
    /// For a minute, and the panels that the plates are in.
    pub plates: Derived<(u64, Vec<Rect>), PlatesInView>,
    pub verdict: Derived<(), HalvingVerdict>,
    /// Whether it was opened from the cost curve, and so leads back there.
    pub from_curve: bool,
    chosen_cap: u64,
}

pub struct Schedules {
    pub breakfast: Breakfast,
    pub capped: Capped,
    /// Only in the race.
    pub halving: Option<Halving>,
}

/// One minute of each schedule, halving's first.
pub struct PlatesInView {
    pub minute: u64,
    pub rows: Vec<PileRow>,
}

pub struct PileRow {
    /// The first place in view.
    pub first: usize,
    pub piles: Vec<Pile>,
    /// If this is a minute of eating, the same piles before it.
    pub before_eating: Vec<Pile>,
}

impl PancakesReplay {
    /// The job that makes one.
    pub fn job(
        choice: ScheduleChoice,
        breakfast: &Breakfast,
        chosen_cap: u64,
        from_curve: bool,
        has_motion: bool,
    ) -> Job<PancakesMessage> {
        let breakfast = breakfast.clone();
        let job = Job::new(SCHEDULE_JOB, move |_| {
            let cap =
                if choice == ScheduleChoice::ChosenCap { chosen_cap } else { breakfast.best().cap };
            let capped = Capped::new(&breakfast, cap);
            let halving = (choice == ScheduleChoice::Race).then(|| Halving::new(&breakfast));
            let player = Player::minutes(
                halving.as_ref().map_or(capped.minutes(), Halving::minutes) as usize,
            )
            .gliding(has_motion);
            let (schedules, (plates, verdict)) =
                (Schedules { breakfast, capped, halving }.into(), Default::default());
            Ok(Self { choice, schedules, player, plates, verdict, from_curve, chosen_cap })
        });
        job.map(|replay| PancakesMessage::Replay(replay.into())).with_urgency(Urgency::Blocking)
    }

    pub fn request(&mut self, areas: &Areas, effects: &mut Effects<PancakesTab>) {
        let (minute, panels) = (self.player.step() as u64, self.panels(areas));
        if self.plates.want((minute, panels.clone())) {
            let schedules = Arc::clone(&self.schedules);
            effects.start(Job::new(REPLAY_JOB, move |_| {
                Ok(PancakesMessage::Plates(schedules.plates(minute, &panels)))
            }));
        }
        if self.schedules.halving.is_some() && self.verdict.want(()) {
            let schedules = Arc::clone(&self.schedules);
            let job = Job::new(VERDICT_JOB, move |task| {
                schedules.halving.as_ref().ok_or(Stopped)?.verdict(task)
            });
            effects.start(job.map(PancakesMessage::Verdict));
        }
    }

    /// One for each schedule. The race's verdict may take some rows off their feet.
    pub fn panels(&self, areas: &Areas) -> Vec<Rect> {
        match self.schedules.halving {
            Some(_) => areas.both().layout_vec(&Layout::horizontal([Constraint::Fill(1); 2])),
            None => vec![areas.main],
        }
    }

    /// The minute on screen, which follows the player's as fast as the plates are worked out.
    pub fn minute(&self) -> u64 {
        self.plates.latest().map_or(0, |plates| plates.minute)
    }

    pub fn menu(&self) -> ReplayMenu {
        let title = |choice| match choice {
            ScheduleChoice::Best => "The best schedule".to_owned(),
            ScheduleChoice::Race => "Halving against it".to_owned(),
            ScheduleChoice::ChosenCap => format!("The curve's cap, {}", compact(self.chosen_cap)),
        };
        ReplayMenu { titles: ScheduleChoice::ALL.map(title).into(), shown: self.choice as usize }
    }

    /// The replay that is `by` places on in the menu.
    pub fn neighbour(&self, by: isize) -> ScheduleChoice {
        ScheduleChoice::ALL[around(self.choice as usize, by, ScheduleChoice::ALL.len())]
    }
}

impl Schedules {
    /// Both sides of a race get the same number of plates, so that they are drawn alike.
    pub fn places(&self) -> usize {
        let splits = self.capped.splits().max(self.halving.as_ref().map_or(0, Halving::splits));
        self.breakfast.stacks().len() + splits as usize
    }

    fn plates(&self, minute: u64, panels: &[Rect]) -> PlatesInView {
        let halving =
            self.halving.as_ref().map(|halving| InPlace { halving, breakfast: &self.breakfast });
        let schedules = halving.iter().map(|it| it as &dyn Schedule).chain([&self.capped as _]);
        let row = |(schedule, &area): (&dyn Schedule, &Rect)| {
            let focus = match minute {
                0 => 0,
                _ if minute <= schedule.splits() => schedule.place_of_split(minute),
                _ => schedule.place_of_tallest(),
            };
            let places = PlateRow::new(
                panel("").inner(area),
                self.places(),
                self.breakfast.tallest(),
                0,
                focus,
            )
            .plates;
            let is_eating = minute > schedule.splits();
            let before_eating = is_eating.then(|| schedule.plates(minute - 1, places.clone()));
            PileRow {
                first: places.start,
                piles: schedule.plates(minute, places),
                before_eating: before_eating.unwrap_or_default(),
            }
        };
        PlatesInView { minute, rows: schedules.zip(panels).map(row).collect() }
    }
}
