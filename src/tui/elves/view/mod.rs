//! Draws the Elves tab, a file for each part. Nothing here changes state.

mod builder;
mod chart;
mod exact;
mod fireworks;
mod inspector;
mod live;
mod neighbours;
mod race;
mod records;
mod shares;
mod standings;
mod street;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{ElvesMode, ElvesTab, FIREWORKS_TIME};
use crate::elves::Puzzle;
use crate::tui::areas::Areas;
use crate::tui::tab::Scene;
use crate::tui::theme;
use crate::tui::widgets::{Notice, houses, panel};
use crate::words::fitted;

pub fn draw(tab: &ElvesTab, scene: &Scene, buffer: &mut Buffer) {
    let jobs = scene.jobs;
    let (areas, search, factored) = (tab.areas, &tab.search, &tab.factored);
    let target =
        fitted(search.puzzle().target(), usize::from(areas.status.width).saturating_sub(48));
    let goal = Notice::aside(format!("Which house first gets at least {target} presents?"));
    let title = title(search.puzzle(), areas.main.width);
    match &tab.mode {
        ElvesMode::Inspect(inspector) => {
            let side =
                neighbours::draw(inspector.house, search.puzzle().rule, factored, &areas, buffer);
            inspector::draw(
                inspector,
                search.puzzle().rule,
                scene,
                Areas { side, ..areas },
                buffer,
            );
        }
        ElvesMode::Race(race) => {
            race::draw(race, jobs, &areas, buffer);
            Notice::aside(format!("{title}. One thread each.")).render(areas.status, buffer);
        }
        ElvesMode::Build(building) => {
            builder::draw(building, search.puzzle(), scene, &areas, buffer);
            goal.render(areas.status, buffer);
        }
        ElvesMode::Exact(replay) => exact::draw(replay, search.puzzle(), scene, &areas, buffer),
        ElvesMode::Watch => {
            let parts = tab.parts();
            street::draw(search, factored, scene, &title, parts.street, buffer);
            let chart_title = if parts.street.is_empty() { &title } else { "The search so far" };
            chart::draw(search, &tab.guesses, chart_title, parts.chart, buffer);
            records::draw(search, factored, &tab.records, scene, parts.records, buffer);
            let side = shares::draw(search, factored, &areas, buffer);
            live::draw(tab, scene, side, buffer);
            if !tab.fireworks_left.is_zero() {
                let progress = 1.0 - tab.fireworks_left.div_duration_f64(FIREWORKS_TIME);
                let sky = Rect { height: areas.main.height - parts.records.height, ..areas.main };
                fireworks::draw(progress, panel("").inner(sky), buffer);
            }
            goal.render(areas.status, buffer);
        }
    }
}

/// A street, with the target over its last house.
pub fn thumbnail(target: u128, area: Rect, buffer: &mut Buffer) {
    // Small houses, unless there is room for a few large ones.
    let heights = [Constraint::Length(1), Constraint::Max(if area.width < 36 { 2 } else { 6 })];
    let [sign, row] = area.layout(&Layout::vertical(heights).flex(Flex::Center));
    let is_last = |house: usize, count: usize| house + 1 == count;
    houses::draw(
        |at, of| Some(if is_last(at, of) { theme::RECORD } else { theme::ACCENT }),
        row,
        buffer,
    );
    let wish = format!("{} ↓", fitted(target, usize::from(area.width).saturating_sub(3)));
    Line::styled(wish + " ", theme::RECORD).right_aligned().render(sign, buffer);
}

/// For a panel of this width.
fn title(puzzle: Puzzle, width: u16) -> String {
    let room = usize::from(width).saturating_sub("+ Target , custom rule +".len());
    format!("Target {}, {}", fitted(puzzle.target(), room), puzzle.rule.name())
}
