//! A file's cases as a list, and the chosen one on its plates.

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::plates::{self, Stack};
use crate::pancakes::Breakfast;
use crate::tui::areas::Areas;
use crate::tui::pancakes::cases::Cases;
use crate::tui::pancakes::layout::Counter;
use crate::tui::theme;
use crate::tui::widgets::{Notice, panel};
use crate::words::{counted, digits, grouped};

pub fn draw(cases: &Cases, areas: &Areas, buffer: &mut Buffer) {
    let (chosen, breakfast) = cases.chosen();
    let counter = Counter::scrolled(
        panel("").inner(areas.main),
        breakfast.stacks().len(),
        breakfast.tallest(),
        0,
    );
    plates::frame(&format!("Case {chosen}"), &counter).render(areas.main, buffer);
    let stack = |&height: &u32| Stack { height: height.into(), ..Stack::default() };
    plates::draw(breakfast.stacks().iter().map(stack), &counter, buffer);

    let block = panel(&counted(cases.count(), "case"));
    let (width, number_width) = (usize::from(block.inner(areas.side).width), digits(cases.count()));
    let row = |(number, case): (usize, &Breakfast)| {
        let (pointer, style) =
            if number == chosen { ('▸', theme::SELECTED) } else { (' ', theme::TEXT) };
        let row = |summary: String| format!("{pointer}{number:>number_width$}: {summary}");
        let brief = || row(counted(case.stacks().len(), "stack"));
        let text = Some(row(case.to_string()))
            .filter(|text| text.chars().count() <= width)
            .unwrap_or_else(brief);
        Line::styled(format!("{text:width$}"), style)
    };
    Paragraph::new(cases.in_view().map(row).collect::<Vec<_>>())
        .block(block)
        .render(areas.side, buffer);

    let summary = format!(
        "Case {chosen}: {}, the tallest {}.",
        counted(breakfast.stacks().len(), "stack"),
        grouped(breakfast.tallest())
    );
    Notice::aside(summary).render(areas.status, buffer);
}
