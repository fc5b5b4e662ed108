//! A game or a replay as plain text, for a forum post.

use std::sync::Arc;

use super::replay::Schedules;
use crate::pancakes::schedule::Schedule;
use crate::pancakes::{Game, transcript};
use crate::tui::tab::TextJob;
use crate::words::counted;

/// The text of a replay spells out this many splits.
const MOST_SPLITS: u64 = 100;

pub fn of_game(game: Game) -> TextJob {
    Box::new(move |_| Ok(transcript(&game)))
}

pub fn of_schedules(schedules: Arc<Schedules>) -> TextJob {
    Box::new(move |_| {
        let Schedules { breakfast, capped, halving } = &*schedules;
        let stories: Vec<_> = halving.iter().map(narrated).chain([narrated(capped)]).collect();
        Ok(format!("Breakfast: {breakfast}\n\n{}", stories.join("\n")))
    })
}

/// The plan, the splits and the last minute.
fn narrated(schedule: &impl Schedule) -> String {
    let listed = schedule.splits().min(MOST_SPLITS);
    let mut lines: Vec<_> = (0..=listed).map(|minute| schedule.narration(minute)).collect();
    if schedule.splits() > listed {
        lines.push(format!("Then {}.", counted(schedule.splits() - listed, "more split")));
    }
    lines.push(schedule.narration(schedule.minutes()));
    lines.join("\n") + "\n"
}
