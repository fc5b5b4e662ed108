//! On a tall terminal, charts of the days in view, under the side panel.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::sheet::{Row, Sheet, Tally};
use crate::rat::Odds;
use crate::tui::theme;
use crate::tui::widgets::{Bar, Bars, panel};

/// The side panel keeps this many rows for its text.
const TEXT_HEIGHT: u16 = 20;
const LEAST_HEIGHT: u16 = 9;

/// Draws what there is room for, and returns the rest of `area`.
pub fn draw(
    sheet: &Sheet,
    houses: usize,
    odds: Option<&Odds>,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let Some(counted) = sheet.tally else { return area };
    let spare = area.height.saturating_sub(TEXT_HEIGHT);
    let charts = (spare / LEAST_HEIGHT).min(if sheet.cursor.is_some() { 2 } else { 1 });
    let height = spare.checked_div(charts).unwrap_or(0).min(24);
    let heights = [1, 2].map(|nth| Constraint::Length(if charts >= nth { height } else { 0 }));
    let [text, first, second] =
        area.layout(&Layout::vertical([Constraint::Fill(1), heights[0], heights[1]]));

    let title = if counted == Tally::Safe { "Safe houses, by day" } else { "Houses left, by day" };
    let tally = |row: &Row| row.tally.map(|houses| houses as f64);
    by_day(title, sheet, tally, (houses as f64, theme::BLUE), first, buffer);

    let caught = |row: &Row| Some(100.0 * odds?.caught_by(row.day));
    by_day("Random rat: % caught, by day", sheet, caught, (100.0, theme::GREEN), second, buffer);
    text
}

fn by_day(
    title: &str,
    sheet: &Sheet,
    value: impl Fn(&Row) -> Option<f64>,
    (top, style): (f64, Style),
    area: Rect,
    buffer: &mut Buffer,
) {
    let inner = panel(title).inner(area);
    panel(title).render(area, buffer);
    let bar = |row: &Row| Bar {
        label: row.day.to_string(),
        share: value(row).unwrap_or(0.0) / top,
        value: value(row).map(|value| format!("{:.0}", value.floor())).unwrap_or_default(),
        hatched: 0.0,
        mark: None,
        style,
        chosen: row.day == sheet.today,
    };
    let bars: Vec<Bar> = sheet.rows.iter().map(bar).collect();
    let widest =
        bars.iter().map(|bar| bar.label.len()).max().unwrap_or(0).max(top.to_string().len());
    let pitch = (usize::from(inner.width) / bars.len().max(1)).clamp(widest + 1, 7);
    let chosen = bars.iter().position(|bar| bar.chosen).unwrap_or(0);
    let shown = crate::tui::scroll::follow(0, usize::from(inner.width) / pitch, bars.len(), chosen);
    Bars { bars: &bars[shown], pitch }.render(inner, buffer);
}
