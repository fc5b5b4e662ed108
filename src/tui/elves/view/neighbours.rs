//! On a tall terminal, a chart of an inspected house's presents among its neighbours'.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::elves::Rule;
use crate::tui::areas::Areas;
use crate::tui::elves::factored::FactoredHouses;
use crate::tui::elves::layout::{self, LAST_WITH_NEIGHBOURS, NEIGHBOUR_PITCH};
use crate::tui::theme;
use crate::tui::widgets::{Bar, Bars, side_panel};
use crate::words::{compact, grouped};

/// Draws the chart if there is room, and returns the rest of the side panel.
pub fn draw(
    house: u128,
    rule: Rule,
    factored: &FactoredHouses,
    areas: &Areas,
    buffer: &mut Buffer,
) -> Rect {
    let with_presents = |house| {
        let presents = factored.get(house)?.elf_sum(rule) * u128::from(rule.rate());
        (presents < 10_000 * LAST_WITH_NEIGHBOURS).then_some((house, presents as u64))
    };
    let street: Option<Vec<_>> = layout::neighbours(house, areas).map(with_presents).collect();
    let Some((street, [text, chart])) =
        street.filter(|it| !it.is_empty()).zip(areas.side_with_chart())
    else {
        return areas.side;
    };
    let block = side_panel("Presents next door");
    let inner = block.inner(chart);
    block.render(chart, buffer);

    let top = street.iter().map(|&(_, presents)| presents).max().unwrap_or(1);
    let bar = |(other, presents): (u128, u64)| Bar {
        label: match other as i128 - house as i128 {
            _ if house < 9_000 => grouped(other),
            0 => "here".to_owned(),
            doors => format!("{doors:+}"),
        },
        value: compact(presents),
        share: presents as f64 / top as f64,
        hatched: 0.0,
        mark: None,
        style: if other == house { theme::RECORD } else { theme::ACCENT },
        chosen: other == house,
    };
    let bars: Vec<_> = street.into_iter().map(bar).collect();
    Bars { bars: &bars, pitch: NEIGHBOUR_PITCH }.render(inner, buffer);
    text
}
