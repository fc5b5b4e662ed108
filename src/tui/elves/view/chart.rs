//! The search as a landscape. Houses run across, and the height is a house's presents divided by its
//! number. On that scale typical houses stay level, the records creep up, and what it takes to win
//! comes down to meet them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::elves::{Delivery, Guess};
use crate::tui::elves::search::LiveSearch;
use crate::tui::scroll;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, panel, pixels};
use crate::words::compact;

/// A column is shaded by this many of the samples nearest to it.
const SAMPLES_A_COLUMN: usize = 160;
/// In percent: the strength of a height that hardly any house reaches, and of one that all do.
const SHADES: (f64, f64) = (16.0, 80.0);
/// With few shades, most cells stay as they are from one frame to the next, and are not sent again.
const LEVELS: f64 = 6.0;
/// The heights that houses reach take this share of the chart. The sky above them is on a log scale
/// up to so many times their top, so that the target is seen coming long before it arrives.
const LAND: f64 = 0.72;
const SKY: f64 = 16.0;

/// The houses and the heights in view. It goes only by what the search has seen, and so gives
/// nothing away.
struct Scale {
    right: f64,
    /// The height at which the sky begins.
    horizon: f64,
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

pub fn draw(search: &LiveSearch, guesses: &[Guess], title: &str, area: Rect, buffer: &mut Buffer) {
    let (inner, progress, puzzle) = (panel("").inner(area), search.progress(), search.puzzle());
    let horizon = (progress.richest_ratio() + 0.2).ceil();
    let rate = f64::from(puzzle.rule.rate());
    let labels =
        [horizon * SKY, horizon, 1.0].map(|it| format!("{}×", compact((it * rate) as u64)));
    let (left, above) = (labels[0].chars().count() as u16 + 1, u16::from(inner.height >= 14));
    let plot = Rect::new(
        inner.x + left,
        inner.y + above,
        inner.width.saturating_sub(left),
        inner.height.saturating_sub(above + 1),
    );
    // Once the end of a long search is near, the axis reaches out to it and then stands still.
    let house = progress.house as f64;
    let right = rounded_up(search.expected_end().filter(|&end| end < 2.0 * house).unwrap_or(house));
    let scale =
        Scale { right, horizon, width: plot.width.into(), height: 2 * usize::from(plot.height) };

    let is_target_in_view = puzzle.goal() as f64 / right <= horizon * SKY;
    panel(title).title_bottom(legend(is_target_in_view, area.width)).render(area, buffer);
    if plot.is_empty() {
        return;
    }
    let rows = Vec::from_iter(progress.samples.iter().map(|sample| scale.row(sample.ratio())));
    let columns: Vec<_> = (0..scale.width).map(|x| scale.column(x, search, &rows)).collect();
    pixels(|x, y| Some(columns[x].colour(scale.height - 1 - y)), plot, buffer);
    let marks = guesses.iter().map(|guess| (guess.delivery, '◆', theme::SECOND));
    for (house, glyph, style) in
        marks.chain(progress.found(puzzle).map(|it| (it, '★', theme::GOOD)))
    {
        let (x, y) = scale.cell(house);
        Canvas::new(plot, buffer).put(x, y, glyph, style.bg(Role::Text.tint(4)));
    }

    let (mut canvas, left) = (Canvas::new(inner, buffer), usize::from(left));
    let (top, foot) = (usize::from(above), usize::from(above + plot.height));
    let horizon_y = top + (scale.height - 1).saturating_sub(scale.row(horizon)) / 2;
    for (label, y) in labels.iter().zip([top, horizon_y, foot - 1]) {
        canvas.right_aligned(left - 1, y, label, theme::MUTED);
    }
    canvas.text(left, foot, "house 1", theme::MUTED);
    if right >= 100.0 && scale.width >= 30 {
        canvas.centred(left + scale.width / 2, foot, &compact(right as u64 / 2), theme::MUTED);
    }
    canvas.right_aligned(left + scale.width, foot, &compact(right as u64), theme::MUTED);
}

impl Scale {
    /// For a house's ratio.
    fn row(&self, ratio: f64) -> usize {
        let land = (ratio.min(self.horizon) - 1.0) / (self.horizon - 1.0);
        let sky = (ratio / self.horizon).max(1.0).log(SKY);
        ((LAND * land + (1.0 - LAND) * sky) * self.height as f64) as usize
    }

    fn cell(&self, house: Delivery) -> (usize, usize) {
        let x = ((house.house as f64 / self.right * self.width as f64).ceil() as usize).max(1) - 1;
        (x, (self.height - 1).saturating_sub(self.row(house.ratio())) / 2)
    }

    /// `rows` are those of all the samples.
    fn column(&self, x: usize, search: &LiveSearch, rows: &[usize]) -> Column {
        let (progress, puzzle) = (search.progress(), search.puzzle());
        let [first, last] = [x, x + 1].map(|edge| edge as f64 * self.right / self.width as f64);
        let needed = |house: f64| self.row(puzzle.goal() as f64 / house);
        let target = needed(last)..=needed(first).saturating_sub(1).max(needed(last));
        if first >= progress.house as f64 {
            return Column { samples: Vec::new(), best: None, target };
        }
        let up_to_here =
            |all: &[Delivery]| all.partition_point(|it| it.house <= last.ceil() as u128);
        let best = progress.records[..up_to_here(&progress.records)].last();
        let near = scroll::window(
            up_to_here(&progress.samples).saturating_sub(SAMPLES_A_COLUMN / 2),
            SAMPLES_A_COLUMN,
            rows.len(),
        );
        let mut samples = rows[near].to_vec();
        samples.sort_unstable();
        Column {
            samples,
            best: best.map(|best| (self.row(best.ratio()), best.house as f64 > first)),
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

/// The next of 1, 1.2, 1.5, 2 and so on, times a power of ten. Round ends keep the axis still.
fn rounded_up(value: f64) -> f64 {
    let value = value.max(10.0);
    let unit = 10f64.powi(value.log10() as i32 - 1);
    [10, 12, 15, 20, 25, 30, 40, 50, 60, 80]
        .map(|step| f64::from(step) * unit)
        .into_iter()
        .find(|&end| end >= value)
        .unwrap_or(100.0 * unit)
}
