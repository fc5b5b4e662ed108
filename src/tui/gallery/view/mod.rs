//! Draws the gallery, a file for each part. Nothing here changes state.

mod cards;
mod details;
mod list;
mod status;

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use self::status::EntryStatus;
use super::{DrawThumbnail, Gallery};
use crate::store::gallery::{Results, entries};
use crate::tui::keys::Keybindings;
use crate::tui::theme;
use crate::tui::widgets::{Notice, meter};

const METER_WIDTH: usize = 25;

pub fn draw(
    gallery: &Gallery,
    results: &Results,
    keys: &Keybindings,
    thumbnail: DrawThumbnail,
    buffer: &mut Buffer,
) {
    let parts = gallery.parts();
    let status = |(index, entry)| EntryStatus {
        entry,
        record: results.on(entry),
        is_chosen: index == gallery.chosen,
        is_begun: gallery.begun.get(index) == Some(&true),
        par: gallery.pars.get(index).copied(),
    };
    let statuses: Vec<EntryStatus> = entries().iter().enumerate().map(status).collect();
    let done = statuses.iter().filter(|status| status.record.best().is_some()).count();
    let tally = format!("{done} of {} done", statuses.len());

    match parts.list {
        Some(area) => list::draw(&statuses, &tally, area, &parts, buffer),
        None => cards::draw(&statuses, &parts, thumbnail, buffer),
    }
    details::draw(&statuses[gallery.chosen], keys, thumbnail, parts.details, buffer);
    details::draw_rules(parts.rules, buffer);
    if parts.has_cards() {
        let mut line = meter(done as f64 / statuses.len() as f64, METER_WIDTH, theme::SUCCESS);
        line.spans.insert(0, format!(" {tally}  ").into());
        line.extend(Line::raw(format!("  {}", status::LEGEND)));
        line.render(parts.status, buffer);
    } else {
        Notice::aside(status::LEGEND).render(parts.status, buffer);
    }
}
