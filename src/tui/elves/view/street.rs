//! The houses around the search, with what each elf leaves at each.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::elves::{Inspection, Rule};

use crate::tui::elves::factored::FactoredHouses;
use crate::tui::elves::layout::StreetPage;
use crate::tui::elves::search::LiveSearch;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, panel};

/// The rows of the roofs, the numbers, the other elves and the totals.
const FIXED_ROWS: usize = 4;

pub fn draw(
    search: &LiveSearch,
    factored: &FactoredHouses,
    title: &str,
    area: Rect,
    buffer: &mut Buffer,
) {
    let inner = panel(title).inner(area);
    let mut key = Line::styled(" *<:) elf here now ", theme::SUCCESS);
    if search.puzzle().rule.visits().is_some() {
        key.push_span(Span::styled(" ⊘ stopped ", theme::DANGER));
    }
    panel(title).title_bottom(key).render(area, buffer);
    let Some(elves) = usize::from(inner.height).checked_sub(FIXED_ROWS) else { return };
    let (rule, current) = (search.puzzle().rule, search.progress().house);

    let StreetPage { houses, pitch } = StreetPage::new(search, area);
    let mut canvas = Canvas::new(inner, buffer);
    labels(rule, current, elves, &mut canvas);
    for (house, end) in houses.zip((StreetPage::LABEL_WIDTH + pitch..).step_by(pitch)) {
        let (roof, number) = match house.cmp(&current) {
            std::cmp::Ordering::Less => (theme::ACCENT, theme::TEXT),
            std::cmp::Ordering::Equal => (theme::RECORD, theme::SELECTED),
            std::cmp::Ordering::Greater => (theme::FAINT, theme::MUTED),
        };
        canvas.right_aligned(end, 0, "▟█▙", roof);
        canvas.right_aligned(end, 1, &format!("{house:>2}"), number);
        if let Some(inspection) = factored.get(house.into()).filter(|_| house <= current) {
            deliveries(rule, inspection, house == current, elves, end, &mut canvas);
        }
    }
}

fn comes(rule: Rule, elf: u64, house: u64) -> bool {
    house > 0 && house.is_multiple_of(elf) && rule.allows((house / elf).into())
}

/// The elves at the current house are drawn in their hats.
fn labels(rule: Rule, current: u64, elves: usize, canvas: &mut Canvas) {
    canvas.text(0, 1, "house", theme::MUTED);
    for (y, elf) in (2..).zip(1..=elves as u64) {
        let (figure, style) =
            if comes(rule, elf, current) { ("*<:)", theme::GOOD) } else { ("elf ", theme::MUTED) };
        canvas.text(0, y, &format!("{figure}{elf:>3}"), style);
    }
    canvas.text(0, elves + 2, "others", theme::MUTED);
    canvas.text(0, elves + 3, "total", theme::STRONG);
}

fn deliveries(
    rule: Rule,
    inspection: &Inspection,
    is_current: bool,
    elves: usize,
    end: usize,
    canvas: &mut Canvas,
) {
    let house = inspection.house as u64;
    let (total, style) =
        (inspection.elf_sum(rule), if is_current { theme::GOOD } else { theme::TEXT });
    let shares: Vec<u128> = (1..=elves as u64)
        .map(|elf| if comes(rule, elf, house) { elf.into() } else { 0 })
        .collect();
    let others = total - shares.iter().sum::<u128>();
    for (y, share) in (2..).zip(shares.into_iter().chain([others])) {
        match share {
            0 if y < elves + 2 && house.is_multiple_of(y as u64 - 1) => {
                canvas.right_aligned(end, y, "⊘", theme::DANGER)
            }
            0 => canvas.right_aligned(end, y, "·", theme::MUTED),
            _ => canvas.right_aligned(end, y, &rule.presents(share), style),
        }
    }
    canvas.right_aligned(
        end,
        elves + 3,
        &rule.presents(total),
        if is_current { theme::RECORD.bold() } else { theme::STRONG },
    );
}
