//! Which elves make a house rich: a bar for each, and on a tall terminal those of the best house.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::elves::Visit;
use crate::tui::areas::Areas;
use crate::tui::elves::factored::FactoredHouses;
use crate::tui::elves::search::LiveSearch;
use crate::tui::theme;
use crate::tui::widgets::side_panel;
use crate::words::{fitted, grouped};

/// An elf's share of a house's presents, in `width` columns. The house's own elf fills them.
pub fn bar(Visit { elf, nth }: Visit, elf_sum: u128, width: usize) -> [Span<'static>; 2] {
    let figure = format!("{:>6.1}% ", 100.0 * elf as f64 / elf_sum as f64);
    let length = (width.saturating_sub(figure.len()) as f64 / nth as f64).round() as usize;
    [Span::raw(figure), Span::styled("▇".repeat(length), theme::RECORD)]
}

/// Draws the chart if there is room, and returns the rest of the side panel.
pub fn draw(
    search: &LiveSearch,
    factored: &FactoredHouses,
    areas: &Areas,
    buffer: &mut Buffer,
) -> Rect {
    let Some((best, [text, chart])) = search.progress().records.last().zip(areas.side_with_chart())
    else {
        return areas.side;
    };
    let block = side_panel("The best house's elves");
    let inner = block.inner(chart);
    let elf_width = grouped(best.house).len().min(usize::from(inner.width) * 2 / 5);
    let row = |visit: Visit| {
        let mut line = Line::from(vec![
            Span::styled("elf ", theme::MUTED),
            Span::raw(format!("{:>elf_width$}", fitted(visit.elf, elf_width))),
        ]);
        let room = usize::from(inner.width).saturating_sub(line.width());
        line.extend(bar(visit, best.elf_sum, room));
        line
    };
    let visits = (0..inner.height.into()).map_while(|index| factored.get(best.house)?.row(index));
    let rows = visits.filter(|visit| search.puzzle().rule.allows(visit.nth)).map(row);
    Paragraph::new(rows.collect::<Vec<_>>()).block(block).render(chart, buffer);
    text
}
