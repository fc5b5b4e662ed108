//! On a tall terminal, a chart of which elves make the best house rich.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::elves::Factors;
use crate::tui::areas::Areas;
use crate::tui::elves::search::Search;
use crate::tui::theme;
use crate::tui::widgets::{Bar, Bars, panel};

const PITCH: usize = 3;

/// Draws the chart if there is room, and returns the rest of the side panel.
pub fn draw(search: &Search, areas: &Areas, buffer: &mut Buffer) -> Rect {
    let Some((best, [text, chart])) = search.progress().records.last().zip(areas.side_with_chart())
    else {
        return areas.side;
    };
    let block = panel("Best house: % from each visit");
    let inner = block.inner(chart);
    block.render(chart, buffer);

    // The elf on its k-th visit leaves 1/k of what the house's own elf does.
    let visits = Factors::of_easy(best.house).smallest_divisors(usize::from(inner.width) / PITCH);
    let bar = |nth: u128| Bar {
        label: nth.to_string(),
        value: (100 * (best.house / nth) / best.elf_sum).to_string(),
        share: 1.0 / nth as f64,
        hatched: 0.0,
        mark: None,
        style: theme::MAGENTA,
        chosen: false,
    };
    let bars: Vec<_> =
        visits.into_iter().filter(|&nth| search.puzzle().rule.allows(nth)).map(bar).collect();
    Bars { bars: &bars, pitch: PITCH }.render(inner, buffer);
    text
}
