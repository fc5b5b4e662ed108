//! The bonus puzzle: fewest days against the number of houses, as bars and as a table.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::rat::line::{fewest_days, two_trap_formula};
use crate::tui::areas::Areas;
use crate::tui::rat::chart::Chart;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Bar, Bars, Notice, Prose, panel};
use crate::words::counted;

pub fn draw(chart: &Chart, areas: &Areas, buffer: &mut Buffer) {
    let parts = chart.parts(areas);
    panel(&format!("Fewest days, {} a day", chart.traps())).render(areas.main, buffer);
    panel("Any number of houses").render(areas.side, buffer);
    Bars { bars: &bars(chart), pitch: parts.pitch }.render(parts.bars, buffer);
    note(chart, parts.note.width).render(parts.note, buffer);

    let heading = if has_formula(chart) { "houses  days  formula" } else { "houses  days" };
    Line::styled(format!(" {heading}"), theme::STRONG).render(parts.heading, buffer);
    Paragraph::new(chart.in_table().map(|houses| row(chart, houses)).collect::<Vec<_>>())
        .render(parts.rows, buffer);

    let (houses, days) = (chart.houses(), fewest_days(chart.houses(), chart.traps()));
    let summary =
        format!("{}: {}. Press space to try it.", counted(houses, "house"), counted(days, "day"));
    Notice::aside(summary).render(areas.status, buffer);
}

fn has_formula(chart: &Chart) -> bool {
    chart.traps().get() == 2
}

/// Far along the table, bars drawn from zero would all look alike.
fn baseline(chart: &Chart) -> usize {
    let first = chart.in_bars().start;
    if first > chart.in_bars().len() { fewest_days(first, chart.traps()) - 1 } else { 0 }
}

fn bars(chart: &Chart) -> Vec<Bar> {
    let days = |houses| fewest_days(houses, chart.traps());
    let (base, top) = (baseline(chart), chart.in_bars().map(days).max().unwrap_or(1));
    let bar = |houses: usize| Bar {
        label: houses.to_string(),
        share: (days(houses) - base) as f64 / (top - base) as f64,
        hatched: 0.0,
        mark: None,
        value: days(houses).to_string(),
        style: if houses == chart.houses() { theme::MAGENTA } else { theme::BLUE },
        chosen: houses == chart.houses(),
    };
    chart.in_bars().map(bar).collect()
}

fn row(chart: &Chart, houses: usize) -> Line<'static> {
    let days = fewest_days(houses, chart.traps());
    let (pointer, style) =
        if houses == chart.houses() { ('▸', theme::SELECTED) } else { (' ', theme::TEXT) };
    let mut line = Line::from(Span::styled(format!("{pointer}{houses:>6}{days:>6}"), style));
    match two_trap_formula(houses) {
        _ if !has_formula(chart) => {}
        formula if formula == days => {
            line.push_span(Span::styled(format!("  {formula:<7}"), style))
        }
        formula => {
            line.push_span(Span::styled(format!("  {formula} wrong"), style.patch(theme::BAD)))
        }
    }
    line
}

fn note(chart: &Chart, width: u16) -> Prose {
    let mut prose = Prose::new(width);
    let axis = match baseline(chart) {
        0 => "Houses along, days up. Every value is proved.".to_owned(),
        base => format!("Houses along, days up from {base}."),
    };
    if has_formula(chart) {
        prose.text(Useful, theme::QUIET, axis);
        let formula =
            "Formula: 2 × floor(N/3), less one if 6 divides N. It is wrong for N = 1 and 2.";
        prose.text(Essential, theme::TEXT, formula);
    } else {
        prose.text(Essential, theme::QUIET, axis);
    }
    prose
}
