//! The houses that set records, newest first, with their factors.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::elves::{Delivery, Factors, Progress};
use crate::tui::elves::search::Search;
use crate::tui::theme;
use crate::tui::widgets::{beyond_edges, panel};
use crate::words::{counted, digits, fitted, grouped, shortened};

/// Factors are set tight in a panel narrower than this.
const WIDE: usize = 70;

pub fn draw(
    search: &Search,
    in_view: Range<usize>,
    chosen: usize,
    area: Rect,
    buffer: &mut Buffer,
) {
    let (records, rule) = (&search.progress().records, search.puzzle().rule);
    let hidden = beyond_edges(&[('↑', in_view.start), ('↓', records.len() - in_view.end)]);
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
        shortened(&format!("{pointer}{house:>house_width$}{presents}  {factors}"), width)
    };
    let row = |(back, &Delivery { house, elf_sum }): (usize, &Delivery)| {
        let (pointer, style) =
            if back == chosen { ('▸', theme::SELECTED) } else { (' ', theme::TEXT) };
        let (factors, presents) = (Factors::of_easy(house), fitted(rule.presents(elf_sum), 18));
        let spaced = line(pointer, [&grouped(house), &presents, &factors.to_string()]);
        let tight = || line(pointer, [&grouped(house), &presents, &format!("{factors:#}")]);
        Line::styled(if width < WIDE || spaced.ends_with("...") { tight() } else { spaced }, style)
    };
    let heading = Line::styled(line(' ', ["house", "presents", "factors"]), theme::QUIET);
    let rows = records.iter().rev().enumerate().skip(in_view.start).take(in_view.len()).map(row);
    Paragraph::new(std::iter::once(heading).chain(rows).collect::<Vec<_>>())
        .block(block)
        .render(area, buffer);
}
