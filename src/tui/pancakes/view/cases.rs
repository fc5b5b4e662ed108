//! A file's cases as a list, and the chosen one on its plates.

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::plates::{self, Stack};
use crate::pancakes::codejam::Case;
use crate::tui::areas::Areas;
use crate::tui::pancakes::cases::CaseList;
use crate::tui::pancakes::layout::PlateRow;
use crate::tui::widgets::{Notice, panel, side_panel};
use crate::words::{counted, digits, grouped};

pub fn draw(cases: &CaseList, areas: &Areas, buffer: &mut Buffer) {
    let (number, case) = (cases.rows.chosen() + 1, &cases.all()[cases.rows.chosen()]);
    let counter =
        PlateRow::scrolled(panel("").inner(areas.main), case.stacks, case.tallest.into(), 0);
    plates::frame(&format!("Case {number}"), &counter).render(areas.main, buffer);
    let stack = |&height: &u32| Stack { height: height.into(), ..Stack::default() };
    plates::draw(case.first_stacks.iter().map(stack), &counter, buffer);

    let block = side_panel(&counted(cases.all().len(), "case"));
    let (width, number_width) =
        (usize::from(block.inner(areas.side).width), digits(cases.all().len()));
    let row = |index: usize| {
        let (pointer, style) = cases.rows.mark(index);
        let label = format!("{pointer}{:>number_width$}: ", index + 1);
        let room = width.saturating_sub(label.chars().count());
        Line::styled(format!("{label}{:room$}", summary(&cases.all()[index], room)), style)
    };
    Paragraph::new(cases.rows.in_view().map(row).collect::<Vec<_>>())
        .block(block)
        .render(areas.side, buffer);

    let (stacks, tallest) = (counted(case.stacks, "stack"), grouped(case.tallest));
    Notice::aside(format!("Case {number}: {stacks}, the tallest {tallest}."))
        .render(areas.status, buffer);
}

/// Its stacks if they fit, and otherwise how many there are.
fn summary(case: &Case, room: usize) -> String {
    let heights = case.first_stacks.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    if heights.len() <= room { heights } else { counted(case.stacks, "stack") }
}
