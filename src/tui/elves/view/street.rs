//! The houses around the search, with what each elf leaves at each.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::elves::{Inspection, Rule};
use crate::task::Task;
use crate::tui::elves::search::Search;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, panel};
use crate::words::digits;

const LABEL_WIDTH: usize = 8;
/// The rows of the roofs, the numbers, the other elves and the totals.
const FIXED_ROWS: usize = 4;

pub fn draw(search: &Search, title: &str, area: Rect, buffer: &mut Buffer) {
    let inner = panel(title).inner(area);
    let mut key = Line::styled(" *<:) elf here now ", theme::GREEN);
    if search.puzzle().rule.visits().is_some() {
        key.push_span(Span::styled(" ⊘ stopped ", theme::RED));
    }
    panel(title).title_bottom(key).render(area, buffer);
    let Some(elves) = usize::from(inner.height).checked_sub(FIXED_ROWS) else { return };
    let (rule, current) = (search.puzzle().rule, search.progress().house);

    // The street turns like a page, so that a house stays put while it is read. The columns are
    // sized by the record, which no house in view can pass.
    let widest =
        search.progress().records.last().map_or(0, |best| digits(rule.presents(best.elf_sum)));
    let room = usize::from(inner.width).saturating_sub(LABEL_WIDTH);
    let pitch = (widest.max(digits(current + 30)).max(3) + 1).max(room / 14);
    let columns = (room / pitch).max(1) as u64;
    let first = current.saturating_sub(1) / columns * columns + 1;

    let mut canvas = Canvas::new(inner, buffer);
    labels(rule, current, elves, &mut canvas);
    for (house, end) in (first..first + columns).zip((LABEL_WIDTH + pitch..).step_by(pitch)) {
        let (roof, number) = match house.cmp(&current) {
            std::cmp::Ordering::Less => (theme::BLUE, theme::TEXT),
            std::cmp::Ordering::Equal => (theme::MAGENTA, theme::STRONG.reversed()),
            std::cmp::Ordering::Greater => (theme::QUIET, theme::QUIET),
        };
        canvas.right_aligned(end, 0, "▟█▙", roof);
        canvas.right_aligned(end, 1, &format!("{house:>2}"), number);
        if house <= current {
            deliveries(rule, house, house == current, elves, end, &mut canvas);
        }
    }
}

fn comes(rule: Rule, elf: u64, house: u64) -> bool {
    house > 0 && house.is_multiple_of(elf) && rule.allows((house / elf).into())
}

/// The elves at the current house are drawn in their hats.
fn labels(rule: Rule, current: u64, elves: usize, canvas: &mut Canvas) {
    canvas.text(0, 1, "house", theme::QUIET);
    for (y, elf) in (2..).zip(1..=elves as u64) {
        let (figure, style) =
            if comes(rule, elf, current) { ("*<:)", theme::GOOD) } else { ("elf ", theme::QUIET) };
        canvas.text(0, y, &format!("{figure}{elf:>3}"), style);
    }
    canvas.text(0, elves + 2, "others", theme::QUIET);
    canvas.text(0, elves + 3, "total", theme::STRONG);
}

fn deliveries(
    rule: Rule,
    house: u64,
    is_current: bool,
    elves: usize,
    end: usize,
    canvas: &mut Canvas,
) {
    let Ok(inspection) = Inspection::new(house.into(), &Task::default()) else { return };
    let (total, style) =
        (inspection.elf_sum(rule), if is_current { theme::GOOD } else { theme::TEXT });
    let shares: Vec<u128> = (1..=elves as u64)
        .map(|elf| if comes(rule, elf, house) { elf.into() } else { 0 })
        .collect();
    let others = total - shares.iter().sum::<u128>();
    for (y, share) in (2..).zip(shares.into_iter().chain([others])) {
        match share {
            0 if y < elves + 2 && house.is_multiple_of(y as u64 - 1) => {
                canvas.right_aligned(end, y, "⊘", theme::RED)
            }
            0 => canvas.right_aligned(end, y, "·", theme::QUIET),
            _ => canvas.right_aligned(end, y, &rule.presents(share), style),
        }
    }
    canvas.right_aligned(
        end,
        elves + 3,
        &rule.presents(total),
        if is_current { theme::MAGENTA.bold() } else { theme::STRONG },
    );
}
