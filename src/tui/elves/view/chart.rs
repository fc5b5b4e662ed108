//! The search as a landscape. Houses run across, and the height is a house's presents divided by its
//! number. On that scale typical houses stay level, the records creep up, and what it takes to win
//! comes down to meet them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::elves::Delivery;
use crate::tui::elves::search::LiveSearch;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, panel, pixels};
use crate::words::compact;

/// A search with more houses than this would not leave the corner of a chart of its whole length
/// for many seconds, so its axis grows with it. So does a slow search's.
const LONGEST_WHOLE_VIEW: u128 = 2_000_000_000;
/// A column is shaded by this many of the samples nearest to it.
const SAMPLES_A_COLUMN: usize = 60;
/// In percent: the strength of a height that hardly any house reaches, and of one that all do.
const SHADES: (f64, f64) = (16.0, 80.0);
/// With few shades, most cells stay as they are from one frame to the next, and are not sent again.
const LEVELS: f64 = 6.0;

/// The houses and the heights in view.
struct Scale {
    right: f64,
    bottom: f64,
    top: f64,
    /// In pixels.
    width: usize,
    height: usize,
}

/// What one column of pixels shows, as rows counted up from the foot.
struct Column {
    /// The samples' heights, in rising order. Empty where the search has not been.
    samples: Vec<usize>,
    /// The latest record's height, and whether a record was set in this column.
    best: Option<(usize, bool)>,
    target: std::ops::RangeInclusive<usize>,
}

pub fn draw(search: &LiveSearch, title: &str, area: Rect, buffer: &mut Buffer) {
    let inner = panel("").inner(area);
    let (rate, answer) = (f64::from(search.puzzle().rule.rate()), search.answer());
    let is_whole =
        search.share_done() > 0.1 || !search.is_slow() && answer.house < LONGEST_WHOLE_VIEW;
    let right =
        rounded_up(if is_whole { answer.house as f64 } else { search.progress().house as f64 });
    let top = (height_of(&answer) * 1.15).ceil() * rate;
    let labels = [top, rate].map(|height| format!("{}×", compact(height as u64)));
    let (left, above) = (labels[0].chars().count() as u16 + 1, u16::from(inner.height >= 10));
    let plot = Rect::new(
        inner.x + left,
        inner.y + above,
        inner.width.saturating_sub(left),
        inner.height.saturating_sub(above + 1),
    );
    let scale = Scale {
        right,
        bottom: 1.0,
        top: top / rate,
        width: plot.width.into(),
        height: 2 * usize::from(plot.height),
    };

    let is_target_in_view = search.puzzle().target() as f64 / right <= top;
    panel(title).title_bottom(legend(is_target_in_view, area.width)).render(area, buffer);
    if plot.is_empty() {
        return;
    }
    let columns: Vec<_> = (0..scale.width).map(|x| scale.column(x, search)).collect();
    pixels(|x, y| Some(columns[x].colour(scale.height - 1 - y)), plot, buffer);

    let (mut canvas, left) = (Canvas::new(inner, buffer), usize::from(left));
    let foot = usize::from(above + plot.height);
    canvas.right_aligned(left - 1, above.into(), &labels[0], theme::MUTED);
    canvas.right_aligned(left - 1, foot - 1, &labels[1], theme::MUTED);
    canvas.text(left, foot, "house 1", theme::MUTED);
    if right >= 100.0 && scale.width >= 30 {
        canvas.centred(left + scale.width / 2, foot, &label(right / 2.0), theme::MUTED);
    }
    canvas.right_aligned(left + scale.width, foot, &label(right), theme::MUTED);
}

/// In elves' numbers, before the presents that each leaves.
fn height_of(delivery: &Delivery) -> f64 {
    delivery.elf_sum as f64 / delivery.house as f64
}

impl Scale {
    fn row(&self, height: f64) -> usize {
        ((height - self.bottom) / (self.top - self.bottom) * self.height as f64) as usize
    }

    fn column(&self, x: usize, search: &LiveSearch) -> Column {
        let (progress, puzzle) = (search.progress(), search.puzzle());
        let [first, last] = [x, x + 1].map(|edge| edge as f64 * self.right / self.width as f64);
        let needed =
            |house: f64| self.row(puzzle.target() as f64 / f64::from(puzzle.rule.rate()) / house);
        let target = needed(last)..=needed(first).saturating_sub(1).max(needed(last));
        if first >= progress.house as f64 {
            return Column { samples: Vec::new(), best: None, target };
        }
        let up_to_here =
            |all: &[Delivery]| all.partition_point(|it| it.house as f64 <= last.ceil());
        let best = progress.records[..up_to_here(&progress.records)].last();
        let start = up_to_here(&progress.samples).saturating_sub(SAMPLES_A_COLUMN);
        let near = progress.samples[start..].iter().take(SAMPLES_A_COLUMN);
        let mut samples: Vec<_> = near.map(|sample| self.row(height_of(sample))).collect();
        samples.sort_unstable();
        Column {
            samples,
            best: best.map(|best| (self.row(height_of(best)), best.house as f64 > first)),
            target,
        }
    }
}

impl Column {
    fn colour(&self, row: usize) -> Color {
        match self.best {
            Some((best, true)) if row == best => Role::Warning.tint(95),
            _ if self.target.contains(&row) => Role::Danger.tint(100),
            Some((best, _)) if row <= best => {
                let reaching =
                    self.samples.len() - self.samples.partition_point(|&sample| sample < row);
                let share = reaching as f64 / self.samples.len().max(1) as f64;
                let level = (share.sqrt() * LEVELS).round() / LEVELS;
                Role::Accent.tint((SHADES.0 + (SHADES.1 - SHADES.0) * level) as u8)
            }
            _ => Role::Text.tint(4),
        }
    }
}

fn legend(is_target_in_view: bool, width: u16) -> Line<'static> {
    let target = match (is_target_in_view, width) {
        (false, _) => "↑ target",
        (true, ..50) => "target",
        (true, _) => "what it takes to win",
    };
    let items = [
        (Role::Accent.tinted(60), "houses"),
        (Role::Warning.tinted(95), "records"),
        (theme::DANGER, target),
    ];
    let mut line: Line = items
        .into_iter()
        .flat_map(|(style, words)| {
            [Span::styled(" █", style), Span::styled(format!(" {words} "), theme::MUTED)]
        })
        .collect();
    let scale = Span::styled(" Height: presents ÷ house number", theme::MUTED);
    if line.width() + scale.width() + 2 <= width.into() {
        line.push_span(scale);
    }
    line
}

/// The next of 1, 1.2, 1.5, 2 and so on, times a power of ten. Round ends keep the axes still,
/// and do not give the answer away.
fn rounded_up(value: f64) -> f64 {
    let value = value.max(10.0);
    let unit = 10f64.powi(value.log10() as i32 - 1);
    [10, 12, 15, 20, 25, 30, 40, 50, 60, 80]
        .map(|step| f64::from(step) * unit)
        .into_iter()
        .find(|&end| end >= value)
        .unwrap_or(100.0 * unit)
}

fn label(end: f64) -> String {
    if end < 1e15 { compact(end as u64) } else { format!("{end:.1e}") }
}
