//! The Pancakes tab's game, as it is saved and shared.

use super::show::Show;
use super::{Mode, PancakesTab};
use crate::pancakes::schedule::Schedule;
use crate::pancakes::transcript;
use crate::store::{Bookmark, Kind, Work};
use crate::tui::Keep;
use crate::tui::widgets::Notice;
use crate::words::counted;

/// The text of a replay spells out this many splits.
const MOST_SPLITS: u64 = 100;

impl Keep for PancakesTab {
    fn kind(&self) -> Kind {
        Kind::Pancakes
    }

    fn work(&self) -> Work {
        Work::Pancakes(self.play.game().clone())
    }

    fn open(&mut self, work: Work, done: &str) {
        if let Work::Pancakes(game) = work {
            self.notice = self.play.take_up(game, done).then(|| Notice::undoable(done));
            self.mode = Mode::Play;
            self.follow_focus();
        }
    }

    fn recall(&mut self, shelf: &[Work]) {
        self.play.recall(shelf.iter().filter_map(|work| match work {
            Work::Pancakes(game) => Some(game.clone()),
            _ => None,
        }));
    }

    fn mark(&self, bookmark: &mut Bookmark) {
        bookmark.plate = self.play.split().from;
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        if bookmark.plate != self.play.cursor() {
            self.play.move_to(bookmark.plate);
        }
    }

    fn helps_with(&self) -> Option<Work> {
        let shows_best = matches!(self.mode, Mode::Curve | Mode::Replay(_));
        (shows_best || self.play.hint().is_some()).then(|| self.work())
    }

    fn plain_text(&self) -> String {
        let Mode::Replay(show) = &self.mode else { return transcript(self.play.game()) };
        let Show { schedule, rival, .. } = &**show;
        let rival = rival.iter().map(|(halving, _)| narrated(halving));
        let schedules: Vec<_> = rival.chain([narrated(schedule)]).collect();
        format!("Breakfast: {}\n\n{}", self.play.breakfast(), schedules.join("\n"))
    }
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
