//! Beside the race on a large terminal: why the methods differ, and their times as bars.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::tui::elves::race::{Race, RaceLane};
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Bar, Bars, Prose, side_panel};
use crate::words::duration;

pub fn draw(race: &Race, [text, chart]: [Rect; 2], buffer: &mut Buffer) {
    let block = side_panel("Three ways to one house");
    let inner = block.inner(text);
    block.render(text, buffer);
    let mut prose = Prose::new(inner.width);
    for lane in &race.lanes {
        prose.text(Essential, theme::STRONG, lane.name);
        prose.text(Essential, theme::TEXT, lane.reason);
        prose.gap(Useful);
    }
    prose.render(inner, buffer);

    let block = side_panel("Time taken, on a log scale");
    let inner = block.inner(chart);
    block.render(chart, buffer);
    Bars { bars: &bars(race), pitch: usize::from(inner.width) / race.lanes.len() }
        .render(inner, buffer);
}

/// The scale starts at a microsecond, which no method comes near.
fn bars(race: &Race) -> Vec<Bar> {
    let height = |lane| (race.time_of(lane).as_secs_f64() * 1e6).max(2.0).ln();
    let top = race.lanes.iter().map(height).fold(0.0, f64::max);
    let bar = |lane: &RaceLane, height: f64| Bar {
        label: lane.short_name.to_owned(),
        value: duration(race.time_of(lane).as_secs_f64()),
        share: height / top,
        hatched: 0.0,
        mark: (race.quickest() == Some(race.time_of(lane))).then_some('★'),
        style: if lane.result.is_some() { theme::SUCCESS } else { theme::ACCENT },
        chosen: false,
    };
    race.lanes.iter().map(|lane| bar(lane, height(lane))).collect()
}
