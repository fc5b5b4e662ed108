//! The houses that set records, newest first, with their factors.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::elves::{Delivery, Inspection, Progress};
use crate::tui::elves::factored::FactoredHouses;
use crate::tui::elves::search::LiveSearch;
use crate::tui::list::ListCursor;
use crate::tui::theme;
use crate::tui::widgets::{beyond_edges, panel};
use crate::words::{counted, digits, fitted, grouped, shortened};

/// Factors are set tight in a panel narrower than this.
const WIDE: usize = 70;

pub fn draw(
    search: &LiveSearch,
    factored: &FactoredHouses,
    cursor: &ListCursor,
    area: Rect,
    buffer: &mut Buffer,
) {
    let (records, rule) = (&search.progress().records, search.puzzle().rule);
    let hidden = beyond_edges(&cursor.hidden());
    let last = if records.len() == Progress::MOST_RECORDS { "The last " } else { "" };
    let block = panel(&format!("{last}{}", counted(records.len(), "record"))).title_bottom(hidden);
    let width = usize::from(block.inner(area).width);
    let house_width = records.last().map_or(0, |best| grouped(best.house).len()).max(5);
    let presents_width =
        records.last().map_or(0, |best| grouped(rule.presents(best.elf_sum)).len());
    let presents_width =
        presents_width.clamp("presents".len(), 18) + if width < WIDE { 2 } else { 4 };
    // A record's factors take about three columns for each of its digits.
    let factors_width = records.last().map_or(0, |best| 3 * digits(best.house)) + 2;
    let has_presents = width >= WIDE || house_width + presents_width + factors_width < width;

    let line = |pointer: char, [house, presents, factors]: [&str; 3]| {
        let presents =
            if has_presents { format!("{presents:>presents_width$}") } else { String::new() };
        format!("{pointer}{house:>house_width$}{presents}  {factors}")
    };
    let row = |index: usize| {
        let (Delivery { house, elf_sum }, (pointer, style)) =
            (records[records.len() - 1 - index], cursor.mark(index));
        let with = |factors: &str| {
            line(pointer, [&grouped(house), &fitted(rule.presents(elf_sum), 18), factors])
        };
        let text = factored.get(house).map_or_else(
            || with("..."),
            |Inspection { factors, .. }| {
                let spaced = Some(with(&factors.to_string()))
                    .filter(|text| width >= WIDE && text.chars().count() <= width);
                spaced.unwrap_or_else(|| with(&format!("{factors:#}")))
            },
        );
        Line::styled(format!("{:width$}", shortened(&text, width)), style)
    };
    let heading = Line::styled(line(' ', ["house", "presents", "factors"]), theme::MUTED);
    let rows = cursor.in_view().map(row);
    Paragraph::new(std::iter::once(heading).chain(rows).collect::<Vec<_>>())
        .block(block)
        .render(area, buffer);
}
