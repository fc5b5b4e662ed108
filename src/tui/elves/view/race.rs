//! The race: a lane for each method.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::elves::race::{Lane, Race};
use crate::tui::job::Status;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra};
use crate::tui::widgets::{Prose, meter, panel};
use crate::words::{duration, fitted, grouped};

pub fn draw(race: &Race, title: &str, area: Rect, buffer: &mut Buffer) {
    let block = panel(&format!("Race. {title}"));
    let inner = block.inner(area).centered_horizontally(Constraint::Max(120));
    block.render(area, buffer);

    let quickest = race
        .lanes
        .iter()
        .filter_map(|lane| lane.job.result())
        .map(|(_, time)| time.as_secs_f64())
        .reduce(f64::min);
    let mut prose = Prose::new(inner.width);
    for (index, lane) in race.lanes.iter().enumerate() {
        if index > 0 {
            prose.gap(Essential);
            prose.gap(Extra);
        }
        draw_lane(lane, race, quickest, &mut prose);
    }
    let rows = inner.centered_vertically(Constraint::Length(prose.height()));
    prose.render(rows, buffer);
}

fn draw_lane(lane: &Lane, race: &Race, quickest: Option<f64>, prose: &mut Prose) {
    let (share, style, outcome) = match lane.job.status() {
        Status::Done((found, time)) => {
            let behind = match quickest.map_or(1.0, |quickest| time.as_secs_f64() / quickest) {
                ..=1.0 => "★ quickest".to_owned(),
                times => format!(
                    "{}× the quickest",
                    if times < 10.0 { format!("{times:.1}") } else { grouped(times.round()) }
                ),
            };
            (
                1.0,
                theme::GREEN,
                format!(
                    "House {} in {}, {behind}",
                    fitted(found.house, 22),
                    duration(time.as_secs_f64())
                ),
            )
        }
        Status::Running(share) => {
            let (house, seconds) = (
                grouped((share * race.finish as f64).round()),
                race.started.elapsed().as_secs_f64(),
            );
            let left = if share > 0.0 {
                format!(", {} or more to go", duration(seconds / share - seconds))
            } else {
                String::new()
            };
            (share, theme::BLUE, format!("At {house} after {}{left}", duration(seconds)))
        }
        Status::Failed => (0.0, theme::BAD, "It stopped without an answer.".to_owned()),
    };
    prose.line(
        Essential,
        Line::from(vec![
            Span::styled(lane.name, theme::STRONG),
            Span::styled(format!("  {}", lane.about), theme::QUIET),
        ]),
    );
    prose.line(Essential, meter(share, prose.width(), style));
    prose.text(Essential, theme::TEXT, outcome);
}
