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

use ratatui::Frame;
use ratatui::widgets::Widget;

use super::{ElvesTab, Mode};
use crate::elves::Puzzle;
use crate::tui::widgets::{Dialog, Notice};
use crate::words::fitted;

pub fn draw(tab: &ElvesTab, frame: &mut Frame) {
    let (areas, search, buffer) = (tab.areas(), &tab.search, frame.buffer_mut());
    let target =
        fitted(search.puzzle().target(), usize::from(areas.status.width).saturating_sub(48));
    let goal = Notice::aside(format!("Which house first gets at least {target} presents?"));
    let title = title(search.puzzle(), areas.main.width);
    match &tab.mode {
        Mode::Inspect(inspector) => {
            inspector::draw(inspector, search.puzzle().rule, &areas, buffer)
        }
        Mode::Race(race) => {
            race::draw(race, &areas, buffer);
            Notice::aside(format!("{title}. One thread each.")).render(areas.status, buffer);
        }
        Mode::Watch => {
            let parts = tab.parts();
            street::draw(search, &title, parts.street, buffer);
            let chart_title = if parts.street.is_empty() { &title } else { "The search so far" };
            chart::draw(search, chart_title, parts.chart, buffer);
            records::draw(
                search,
                tab.records_in_view.clone(),
                tab.records_back,
                parts.records,
                buffer,
            );
            live::draw(search, tab.shows_answer, shares::draw(search, &areas, buffer), buffer);
            tab.notice.as_ref().unwrap_or(&goal).render(areas.status, buffer);
        }
    }
    if let Some(question) = &tab.question {
        Dialog(&question.form).draw(tab.area, frame);
    }
}

/// For a panel of this width.
fn title(puzzle: Puzzle, width: u16) -> String {
    let room = usize::from(width).saturating_sub("+ Target , custom rule +".len());
    format!("Target {}, {}", fitted(puzzle.target(), room), puzzle.rule.name())
}
