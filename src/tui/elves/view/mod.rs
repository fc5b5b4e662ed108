//! Draws the Elves tab, a file for each part. Nothing here changes state.

mod chart;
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

use super::{ElvesMode, ElvesTab};
use crate::elves::Puzzle;
use crate::tui::areas::Areas;
use crate::tui::tab::Scene;
use crate::tui::theme;
use crate::tui::widgets::{Notice, houses};
use crate::words::fitted;

pub fn draw(tab: &ElvesTab, scene: &Scene, buffer: &mut Buffer) {
    let Scene { jobs, keys } = *scene;
    let (areas, search, factored) = (tab.areas, &tab.search, &tab.factored);
    let target =
        fitted(search.puzzle().target(), usize::from(areas.status.width).saturating_sub(48));
    let goal = Notice::aside(format!("Which house first gets at least {target} presents?"));
    let title = title(search.puzzle(), areas.main.width);
    match &tab.mode {
        ElvesMode::Inspect(inspector) => {
            let side =
                neighbours::draw(inspector.house, search.puzzle().rule, factored, &areas, buffer);
            inspector::draw(inspector, search.puzzle().rule, jobs, Areas { side, ..areas }, buffer);
        }
        ElvesMode::Race(race) => {
            race::draw(race, jobs, &areas, buffer);
            Notice::aside(format!("{title}. One thread each.")).render(areas.status, buffer);
        }
        ElvesMode::Watch => {
            let parts = tab.parts();
            street::draw(search, factored, &title, parts.street, buffer);
            let chart_title = if parts.street.is_empty() { &title } else { "The search so far" };
            chart::draw(search, chart_title, parts.chart, buffer);
            records::draw(search, factored, &tab.records, parts.records, buffer);
            let side = shares::draw(search, factored, &areas, buffer);
            live::draw(search, factored, tab.shows_answer, keys, side, buffer);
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
