//! Presents against house: a sample of all houses, the record holders, and the target.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use crate::elves::Delivery;
use crate::tui::elves::search::LiveSearch;
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::words::compact;

/// A search with more houses than this would not leave the corner of a chart of its whole length
/// for many seconds, so its axes grow with it. So do a slow search's.
const LONGEST_WHOLE_VIEW: u128 = 2_000_000_000;

pub fn draw(search: &LiveSearch, title: &str, area: Rect, buffer: &mut Buffer) {
    let (progress, rate) = (search.progress(), f64::from(search.puzzle().rule.rate()));
    let point = |delivery: &Delivery| (delivery.house as f64, delivery.elf_sum as f64 * rate);
    let (samples, records): (Vec<_>, Vec<_>) = (
        progress.samples.iter().map(point).collect(),
        progress.records.iter().map(point).collect(),
    );

    let target = search.puzzle().target() as f64;
    let is_whole = search.share_done() > 0.1
        || !search.is_slow() && search.answer().house < LONGEST_WHOLE_VIEW;
    let (right, top) = if is_whole {
        (rounded_up(search.answer().house as f64), rounded_up(point(&search.answer()).1 * 1.05))
    } else {
        (rounded_up(progress.house as f64), rounded_up(records.last().map_or(rate, |best| best.1)))
    };

    let line = [(0.0, target), (right, target)];
    let dataset = |data, marker, style| Dataset::default().data(data).marker(marker).style(style);
    let datasets = vec![
        dataset(&samples[..], Marker::Braille, theme::BLUE),
        dataset(&records, Marker::Custom('◆'), theme::MAGENTA),
        dataset(&line, Marker::Custom('╌'), theme::RED).graph_type(GraphType::Line),
        // Only the newest record may cover the target's line.
        dataset(&records[records.len().saturating_sub(1)..], Marker::Custom('◆'), theme::MAGENTA),
    ];
    let axis = |end: f64| {
        let marks: &[f64] =
            if area.height >= 12 && end >= 100.0 { &[0.0, 0.5, 1.0] } else { &[0.0, 1.0] };
        Axis::default()
            .bounds([0.0, end])
            .labels(marks.iter().map(|share| label(share * end)))
            .style(theme::QUIET)
    };
    let key = Line::from(vec![
        Span::styled(" ◆ record ", theme::MAGENTA),
        Span::styled(" · sample ", theme::BLUE),
        Span::styled(if target <= top { " ╌ target " } else { " ↑ target " }, theme::RED),
    ]);
    let block = panel(title).title_bottom(key);
    let block = if area.width < 56 {
        block
    } else {
        block.title_bottom(Line::raw(" presents by house ").right_aligned())
    };
    Chart::new(datasets).block(block).x_axis(axis(right)).y_axis(axis(top)).render(area, buffer);
}

/// The next of 1, 1.2, 1.5, 2 and so on, times a power of ten. Round ends keep the axes still,
/// and do not give the answer away.
fn rounded_up(value: f64) -> f64 {
    let value = value.max(10.0);
    let unit = 10f64.powi(value.log10() as i32 - 1);
    [10, 12, 15, 20, 25, 30, 40, 50, 60, 80]
        .map(|step| f64::from(step) * unit)
        .into_iter()
        .find(|&end| end >= value)
        .unwrap_or(100.0 * unit)
}

fn label(end: f64) -> String {
    if end < 1e15 { compact(end as u64) } else { format!("{end:.1e}") }
}
