//! The houses that set records, newest first, each with a bar for the exponent of every small prime.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::elves::{Delivery, Factors, Progress};
use crate::tui::elves::factored::FactoredHouses;
use crate::tui::elves::search::LiveSearch;
use crate::tui::list::ListCursor;
use crate::tui::tab::Scene;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, beyond_edges, panel};
use crate::words::{counted, digits, fitted, grouped, power, shortened};

/// The primes that may have a column.
const PRIMES: [u128; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
/// The lengths that the bars of 2, 3, 5 and 7 may have, from the roomiest. Later ones have two cells.
const BAR_LENGTHS: [[usize; 4]; 4] = [[10, 6, 4, 3], [7, 4, 2, 2], [5, 3, 2, 1], [4, 2, 1, 1]];
/// With room for fewer columns than this, the factors are written in figures.
const FEWEST_COLUMNS: usize = 6;
/// The columns for the primes that have none of their own, as in `×31`.
const REST_WIDTH: usize = 4;
/// From this width there is room for the presents, and then for the factors in figures.
const WIDE: usize = 76;
const WIDER: usize = 120;
/// In percent: the strength of the part of a bar that the record before had too.
const KEPT: u8 = 62;

/// A prime, and where its bar starts and how long it may be.
struct Column {
    prime: u128,
    x: usize,
    width: usize,
}

pub fn draw(
    search: &LiveSearch,
    factored: &FactoredHouses,
    cursor: &ListCursor,
    scene: &Scene,
    area: Rect,
    buffer: &mut Buffer,
) {
    let (records, rule) = (&search.progress().records, search.puzzle().rule);
    let last = if records.len() == Progress::MOST_RECORDS { "the last " } else { "" };
    let count = Line::styled(format!(" {last}{} ", counted(records.len(), "record")), theme::MUTED);
    let key = if area.width >= 50 { "■ a power, or their count" } else { "" };
    panel("")
        .title_bottom(count)
        .title_bottom(Line::styled(key, theme::MUTED))
        .title_bottom(beyond_edges(&cursor.hidden()))
        .render(area, buffer);

    // The heading stands where a title would.
    let inner = panel("").inner(area);
    let table = Rect { y: area.y, height: area.height.saturating_sub(1), ..inner };
    let (mut canvas, width) = (Canvas::new(table, buffer), usize::from(table.width));
    let widest = |text: &dyn Fn(&Delivery) -> String, least| {
        records.last().map_or(0, |best| text(best).len()).max(least)
    };
    let presents = |record: &Delivery| fitted(rule.presents(record.elf_sum), 19);
    let house_end = 1 + widest(&|best| grouped(best.house), "Record".len());
    let presents_end =
        house_end + if width >= WIDE { 2 + widest(&presents, "presents".len()) } else { 0 };
    let figures_width =
        if width >= WIDER { 3 * digits(search.progress().house) + 8 } else { REST_WIDTH };
    // A record has about as many different primes as digits.
    let wanted = (digits(search.progress().house) + 2).min(9);
    let columns = columns(presents_end + 2, width.saturating_sub(figures_width), wanted);
    let rest_x = columns.last().map_or(presents_end + 2, |last| last.x + last.width + 1);

    canvas.text(0, 0, "Records", theme::STRONG);
    if width >= WIDE {
        canvas.right_aligned(presents_end, 0, "presents", theme::MUTED);
    }
    for Column { prime, x, .. } in &columns {
        canvas.text(*x, 0, &prime.to_string(), theme::MUTED);
    }
    let factors = |row: usize| Some(&factored.get(records.iter().rev().nth(row)?.house)?.factors);
    for (y, row) in (1..).zip(cursor.in_view()) {
        let (record, (pointer, _)) = (records[records.len() - 1 - row], cursor.mark(row));
        let style = if row == cursor.chosen() { theme::RECORD.bold() } else { theme::TEXT };
        canvas.put(0, y, pointer, style);
        canvas.right_aligned(house_end, y, &grouped(record.house), style);
        if width >= WIDE {
            canvas.right_aligned(presents_end, y, &presents(&record), style);
        }
        let Some(own) = factors(row) else { continue };
        for column in &columns {
            column.bar(own, factors(row + 1), y, &mut canvas);
        }
        let has_no_column =
            |&&(prime, _): &&(u128, u32)| columns.iter().all(|it| it.prime != prime);
        let rest = own
            .powers()
            .iter()
            .filter(has_no_column)
            .map(|&(prime, exponent)| format!("×{}", power(prime, exponent)));
        let figures =
            if width >= WIDER || columns.is_empty() { format!("{own:#}") } else { rest.collect() };
        canvas.text(
            rest_x,
            y,
            &shortened(&scene.written(figures), width.saturating_sub(rest_x)),
            theme::MUTED,
        );
    }
}

/// As many as fit between two columns of the screen. Bars are shortened to have `wanted` of them.
fn columns(left: usize, right: usize, wanted: usize) -> Vec<Column> {
    let with = |lengths: [usize; 4]| {
        let mut x = left;
        let column = |(index, prime)| {
            let width = lengths.get(index).copied().unwrap_or(2);
            x += width + 1;
            Column { prime, x: x - width - 1, width }
        };
        Vec::from_iter(
            PRIMES.into_iter().enumerate().map(column).take_while(|it| it.x + it.width < right),
        )
    };
    let tries = BAR_LENGTHS.map(with);
    let most = tries.iter().map(Vec::len).max().unwrap_or(0);
    tries
        .into_iter()
        .find(|it| it.len() >= wanted.min(most).max(FEWEST_COLUMNS))
        .unwrap_or_default()
}

impl Column {
    /// A cell for each power. What is new since the record `before` stands out.
    fn bar(&self, own: &Factors, before: Option<&Factors>, y: usize, canvas: &mut Canvas) {
        let exponent = own.exponent(self.prime) as usize;
        let kept = before.map_or(exponent, |before| before.exponent(self.prime) as usize);
        let style =
            |power: usize| if power > kept { theme::RECORD } else { Role::Accent.tinted(KEPT) };
        if exponent == 0 {
            return canvas.put(self.x, y, '·', theme::FAINT);
        }
        // One that is too long for its column ends in its figure.
        let figure = if exponent > self.width { exponent.to_string() } else { String::new() };
        for place in 0..exponent.min(self.width) {
            canvas.put(self.x + place, y, '■', style(place + 1));
        }
        canvas.right_aligned(self.x + self.width, y, &figure, style(exponent).bold());
    }
}
