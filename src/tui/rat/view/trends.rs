//! On a tall terminal, charts of the days in view, under the side panel.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::sheet::{Sheet, SheetRow, Tally};
use crate::rat::Odds;
use crate::tui::areas::{Areas, LEAST_CHART_HEIGHT};
use crate::tui::rat::layout::{Grid, Zoom};
use crate::tui::scroll;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Bar, Bars, side_panel};

/// Draws what there is room for, and returns the rest of the side panel.
pub fn draw(
    sheet: &Sheet,
    grid: &Grid,
    odds: Option<&Odds>,
    areas: &Areas,
    buffer: &mut Buffer,
) -> Rect {
    let Some((counted, [text, charts])) = sheet
        .tally
        .filter(|_| sheet.plan_days > 1 && grid.zoom != Zoom::Whole)
        .zip(areas.side_with_chart())
    else {
        return areas.side;
    };
    let has_second = odds.is_some() && charts.height >= 2 * LEAST_CHART_HEIGHT;
    let [first, second] = charts.layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(if has_second { charts.height / 2 } else { 0 }),
    ]));

    let title = if counted == Tally::Safe { "Safe houses, by day" } else { "Houses left, by day" };
    let tally = |row: &SheetRow| row.tally.map(|houses| houses as f64);
    by_day(title, sheet, tally, (grid.size as f64, Role::Accent.tinted(86)), first, buffer);

    let caught = |row: &SheetRow| Some(100.0 * odds?.caught_by(row.day));
    by_day("Random rat: % caught, by day", sheet, caught, (100.0, theme::SUCCESS), second, buffer);
    text
}

fn by_day(
    title: &str,
    sheet: &Sheet,
    value: impl Fn(&SheetRow) -> Option<f64>,
    (top, style): (f64, Style),
    area: Rect,
    buffer: &mut Buffer,
) {
    let inner = side_panel(title).inner(area);
    side_panel(title).render(area, buffer);
    // Only the top itself may be shown as the top.
    let rounded = |value: f64| value.round().min(value.floor().max(top - 1.0)).to_string();
    let bar = |row: &SheetRow| Bar {
        label: row.day.to_string(),
        share: value(row).unwrap_or(0.0) / top,
        value: value(row).map(rounded).unwrap_or_default(),
        hatched: 0.0,
        mark: None,
        style,
        chosen: row.day == sheet.today,
    };
    let bars: Vec<Bar> = sheet
        .rows
        .iter()
        .filter(|row| row.day.index() < sheet.plan_days.max(sheet.today.number()))
        .map(bar)
        .collect();
    let widest =
        bars.iter().map(|bar| bar.label.len()).max().unwrap_or(0).max(top.to_string().len());
    let pitch = (usize::from(inner.width) / bars.len().max(1)).clamp(widest + 1, 7);
    let chosen = bars.iter().position(|bar| bar.chosen).unwrap_or(0);
    let shown = scroll::follow(0, usize::from(inner.width) / pitch, bars.len(), chosen);
    Bars { bars: &bars[shown], pitch }.render(inner, buffer);
}
