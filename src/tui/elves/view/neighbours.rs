//! On a tall terminal, a chart of an inspected house's presents among its neighbours'.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::elves::{Inspection, Rule};
use crate::task::Task;
use crate::tui::areas::Areas;
use crate::tui::theme;
use crate::tui::widgets::{Bar, Bars, panel};
use crate::words::compact;

const PITCH: usize = 6;
/// Each bar is a house factored while drawing, so houses past this get no chart.
const MOST: u128 = 1_000_000_000_000;

/// Draws the chart if there is room, and returns the rest of the side panel.
pub fn draw(house: u128, rule: Rule, areas: &Areas, buffer: &mut Buffer) -> Rect {
    let Some([text, chart]) = areas.side_with_chart().filter(|_| house <= MOST) else {
        return areas.side;
    };
    let block = panel("Presents next door");
    let inner = block.inner(chart);
    let count = usize::from(inner.width) / PITCH;
    let Some(street) = presents(house, count, rule) else { return areas.side };
    block.render(chart, buffer);

    let top = street.iter().map(|&(_, presents)| presents).max().unwrap_or(1);
    let bar = |(other, presents): (u128, u64)| Bar {
        label: match other as i128 - house as i128 {
            _ if house < 10_000 => other.to_string(),
            0 => "here".to_owned(),
            doors => format!("{doors:+}"),
        },
        value: compact(presents),
        share: presents as f64 / top as f64,
        hatched: 0.0,
        mark: None,
        style: if other == house { theme::MAGENTA } else { theme::BLUE },
        chosen: other == house,
    };
    let bars: Vec<_> = street.into_iter().map(bar).collect();
    Bars { bars: &bars, pitch: PITCH }.render(inner, buffer);
    text
}

/// `count` houses around this one, each with its presents, unless those are too many to label.
fn presents(house: u128, count: usize, rule: Rule) -> Option<Vec<(u128, u64)>> {
    let first = house.saturating_sub(count as u128 / 2).max(1);
    let at = |house| {
        let elf_sum = Inspection::new(house, &Task::default()).ok()?.elf_sum(rule);
        let presents = elf_sum * u128::from(rule.rate());
        (presents < 10_000 * MOST).then_some((house, presents as u64))
    };
    (first..).take(count).map(at).collect()
}
