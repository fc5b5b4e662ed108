//! Draws the gallery, a file for each part. Nothing here changes state.

mod cards;
mod details;
mod exhibit;
mod list;
mod picture;
mod sketch;

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use self::exhibit::Exhibit;
use super::Gallery;
use crate::store::Keeper;
use crate::store::gallery::entries;
use crate::tui::theme;
use crate::tui::widgets::{Notice, meter};

const METER_WIDTH: usize = 25;

pub fn draw(gallery: &Gallery, keeper: &Keeper, buffer: &mut Buffer) {
    let parts = gallery.parts();
    let exhibit = |(index, entry)| {
        let par = gallery.pars.as_ref().and_then(|pars| pars.of(index));
        Exhibit::new(entry, par, keeper, index == gallery.chosen)
    };
    let exhibits: Vec<Exhibit> = entries().iter().enumerate().map(exhibit).collect();
    let done = exhibits.iter().filter(|exhibit| exhibit.record.best().is_some()).count();
    let tally = format!("{done} of {} done", exhibits.len());

    match parts.list {
        Some(area) => list::draw(&exhibits, &tally, area, &parts, buffer),
        None => cards::draw(&exhibits, &parts, buffer),
    }
    details::draw(&exhibits[gallery.chosen], parts.details, buffer);
    details::draw_rules(parts.rules, buffer);
    if parts.has_cards() {
        let mut line = meter(done as f64 / exhibits.len() as f64, METER_WIDTH, theme::GREEN);
        line.spans.insert(0, format!(" {tally}  ").into());
        line.extend(Line::raw(format!("  {}", exhibit::LEGEND)));
        line.render(parts.status, buffer);
    } else {
        Notice::aside(exhibit::LEGEND).render(parts.status, buffer);
    }
}
