//! Draws the Pancakes tab, a file for each part. Nothing here changes state.

mod cases;
mod curve;
mod live;
mod options;
mod plates;
mod replay;
mod table;

use ratatui::Frame;
use ratatui::widgets::{Clear, Widget};

use super::layout::PlayParts;
use super::{Mode, PancakesTab};
use crate::tui::widgets::{Dialog, Notice};

pub fn draw(tab: &PancakesTab, frame: &mut Frame) {
    let (areas, buffer) = (tab.areas(), frame.buffer_mut());
    match (&tab.mode, &tab.cases) {
        (Mode::Replay(show), _) => replay::draw(show, tab.play.breakfast(), &areas, buffer),
        (Mode::Cases, Some(cases)) => cases::draw(cases, &areas, buffer),
        _ if tab.is_over_curve() => {
            curve::draw(&tab.curve, tab.play.breakfast(), &tab.curve_counter(), &areas, buffer)
        }
        _ => {
            table::draw(&tab.play, &tab.play_counter(), &areas, buffer);
            let side = options::draw(&tab.play, &areas, buffer);
            live::draw(&tab.play, PlayParts::new(&areas).timeline.is_empty(), side, buffer);
            tab.notice.as_ref().unwrap_or(&table::prompt(&tab.play)).render(areas.status, buffer);
        }
    }
    if let Mode::Ask(question) = &tab.mode {
        Dialog(&question.inquiry.form).draw(tab.area, frame);
        if question.inquiry.next_tick().is_some() {
            frame.render_widget(Clear, areas.status);
            frame.render_widget(&Notice::new("Reading; esc cancels."), areas.status);
        }
    }
}
