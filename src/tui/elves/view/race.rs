//! The race: a lane for each method, whose houses light up as it looks at them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::standings;
use crate::task::Task;
use crate::tui::areas::Areas;
use crate::tui::elves::race::{Race, RaceLane};
use crate::tui::tab::RunningJobs;
use crate::tui::theme;
use crate::tui::widgets::{houses, meter, panel};
use crate::words::{duration, fitted, grouped};

/// Lanes narrower than this would clip their words, so they take the side panel's room as well.
const LEAST_WIDTH: u16 = 80;
/// A lane's border, its largest houses with a row above them, its meter and its words.
const FULL_HEIGHT: u16 = 11;

pub fn draw(race: &Race, jobs: &RunningJobs, areas: &Areas, buffer: &mut Buffer) {
    let track = match areas.side_with_chart().filter(|_| areas.main.width >= LEAST_WIDTH) {
        Some(side) => {
            standings::draw(race, side, buffer);
            areas.main
        }
        None => areas.both(),
    };
    let rows: [Rect; 3] = track.layout(&Layout::vertical([Constraint::Fill(1); 3]));
    // The lanes can differ by a row, and must still have houses of one size.
    let height = (track.height / 3).min(FULL_HEIGHT).saturating_sub(2);
    for (lane, area) in race.lanes.iter().zip(rows) {
        let about = Line::styled(format!(" {} ", lane.about), theme::MUTED);
        let block = panel(lane.name).title(about);
        let inner = block.inner(area).centered_vertically(Constraint::Length(height));
        block.render(area, buffer);
        draw_lane(lane, race, jobs, inner, buffer);
    }
}

fn draw_lane(lane: &RaceLane, race: &Race, jobs: &RunningJobs, area: Rect, buffer: &mut Buffer) {
    let (share, style, words) = match (lane.result, jobs.task(lane.job).map(Task::progress)) {
        (Some((found, _)), _) => (1.0, theme::SUCCESS, finished(found.house, lane, race)),
        (None, Some(share)) => (share, theme::ACCENT, under_way(share, lane, race)),
        (None, None) => (0.0, theme::BAD, "It stopped without an answer.".to_owned()),
    };
    let heights = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
    let [street, road, caption] = area.layout(&Layout::vertical(heights));
    let colour = |house: usize, count: usize| {
        if house + 1 == count {
            return lane.result.map(|_| theme::RECORD);
        }
        let is_passed = (house as f64 + 0.5) < share * count as f64;
        (is_passed && lane.scan.is_some()).then_some(style)
    };
    houses::draw(colour, street, buffer);
    meter(share, road.width.into(), style).render(road, buffer);
    Line::from(words).render(caption, buffer);
}

fn finished(house: u128, lane: &RaceLane, race: &Race) -> String {
    let time = race.time_of(lane);
    let behind = match race.quickest().map_or(1.0, |quickest| time.div_duration_f64(quickest)) {
        ..=1.0 => "★ quickest".to_owned(),
        times @ ..10.0 => format!("{times:.1}× slower"),
        times => format!("{}× slower", grouped(times.round())),
    };
    format!("House {} in {}, {behind}", fitted(house, 22), duration(time.as_secs_f64()))
}

fn under_way(share: f64, lane: &RaceLane, race: &Race) -> String {
    let (house, seconds) =
        (grouped((share * race.finish as f64).round()), race.time_of(lane).as_secs_f64());
    let left = if share > 0.0 {
        format!(", {} or more to go", duration(seconds / share - seconds))
    } else {
        String::new()
    };
    format!("At {house} after {}{left}", duration(seconds))
}
