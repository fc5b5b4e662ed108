//! The houses around the search, and a lane for each elf, who runs on to its next house and leaves
//! its presents there.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::elves::{Inspection, Rule};
use crate::tui::elves::factored::FactoredHouses;
use crate::tui::elves::layout::StreetPage;
use crate::tui::elves::search::LiveSearch;
use crate::tui::tab::Scene;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, panel};
use crate::words::grouped;

/// The rows of the roofs, the numbers, the other elves and the totals.
const FIXED_ROWS: usize = 4;
const ELF: &str = "*<:)";
/// An elf runs to its next house in this share of the time that the search takes over one.
const DASH: f64 = 0.6;

pub fn draw(
    search: &LiveSearch,
    factored: &FactoredHouses,
    scene: &Scene,
    title: &str,
    area: Rect,
    buffer: &mut Buffer,
) {
    let inner = panel(title).inner(area);
    let mut key = Line::styled(format!(" {ELF} an elf "), theme::SUCCESS);
    if search.puzzle().rule.visits().is_some() {
        key.push_span(Span::styled(" zzz ⊘ retired ", theme::DANGER));
    }
    panel(title).title_bottom(key).render(area, buffer);
    let Some(elves) = usize::from(inner.height).checked_sub(FIXED_ROWS) else { return };
    let (rule, current) = (search.puzzle().rule, search.progress().house);

    let StreetPage { houses, pitch } = StreetPage::new(search, area);
    let mut canvas = Canvas::new(inner, buffer);
    labels(rule, current, elves, &mut canvas);
    let page = houses.clone();
    for (house, end) in houses.zip((StreetPage::LABEL_WIDTH + pitch..).step_by(pitch)) {
        let (roof, number) = match house.cmp(&current) {
            std::cmp::Ordering::Less => (theme::ACCENT, theme::TEXT),
            std::cmp::Ordering::Equal => (theme::RECORD, theme::SELECTED),
            std::cmp::Ordering::Greater => (theme::FAINT, theme::MUTED),
        };
        canvas.right_aligned(end, 0, "▟█▙", roof);
        canvas.right_aligned(end, 1, &format!("{:>2}", grouped(house)), number);
        if let Some(inspection) = factored.get(house.into()).filter(|_| house <= current) {
            deliveries(rule, inspection, house == current, elves, end, &mut canvas);
        }
    }

    let dash = if scene.has_motion { (search.stride() / DASH).min(1.0) } else { 1.0 };
    for (y, elf) in (2..).zip(1..=elves as u64).filter(|&(_, elf)| elf > rule.retired_by(current)) {
        let next = (current / elf + 1) * elf;
        let is_leaving = comes(rule, elf, current);
        let at = if is_leaving { current as f64 + dash * elf as f64 } else { next as f64 };
        if at < page.end as f64 - 0.5 {
            let end =
                StreetPage::LABEL_WIDTH + ((at - page.start as f64 + 1.0) * pitch as f64) as usize;
            canvas.right_aligned(
                end,
                y,
                ELF,
                if is_leaving { theme::GOOD } else { theme::SUCCESS },
            );
        }
    }
}

fn comes(rule: Rule, elf: u64, house: u64) -> bool {
    house > 0 && house.is_multiple_of(elf) && rule.allows((house / elf).into())
}

fn labels(rule: Rule, current: u64, elves: usize, canvas: &mut Canvas) {
    canvas.text(0, 1, "house", theme::MUTED);
    for (y, elf) in (2..).zip(1..=elves as u64) {
        let (word, style) = match elf {
            _ if comes(rule, elf, current) => ("elf", theme::GOOD),
            _ if elf <= rule.retired_by(current) => ("zzz", theme::DANGER),
            _ => ("elf", theme::MUTED),
        };
        canvas.text(0, y, &format!("{word}{elf:>3}"), style);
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
            _ => canvas.right_aligned(end, y, &grouped(rule.presents(share)), style),
        }
    }
    canvas.right_aligned(
        end,
        elves + 3,
        &grouped(rule.presents(total)),
        if is_current { theme::RECORD.bold() } else { theme::STRONG },
    );
}
