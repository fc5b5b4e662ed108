//! The cost curve, and the chosen cap's cuts on the stacks beside it.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::plates::{self, Stack};
use crate::pancakes::{Breakfast, Cut, splits_for};
use crate::tui::areas::Areas;
use crate::tui::pancakes::curve::Curve;
use crate::tui::pancakes::layout::{CurveParts, PlateRow};
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Bar, Bars, Notice, Prose, panel};
use crate::words::{compact, counted, grouped};

pub fn draw(
    curve: &Curve,
    breakfast: &Breakfast,
    counter: &PlateRow,
    areas: &Areas,
    buffer: &mut Buffer,
) {
    let (parts, cap) = (CurveParts::new(areas), curve.cap());
    plates::frame(&format!("Splits at cap {}", grouped(cap)), counter).render(parts.left, buffer);
    cuts(breakfast, cap, counter, buffer);
    panel("Minutes for each cap").render(parts.right, buffer);
    let bars = bars(curve, breakfast.best());
    Bars { bars: &bars, pitch: curve.pitch(&parts) }.render(parts.bars, buffer);
    note(curve, breakfast.best(), parts.note.width).render(parts.note, buffer);

    if let Some(cut) = curve.cut(cap) {
        let (splits, minutes) = (counted(cut.splits, "split"), counted(cut.minutes(), "minute"));
        Notice::new(format!("{splits} + {} eating = {minutes}", grouped(cap)))
            .render(areas.status, buffer);
    }
}

/// The stacks as served, with the cuts that a cap makes.
pub fn cuts(breakfast: &Breakfast, cap: u64, counter: &PlateRow, buffer: &mut Buffer) {
    let stack = |&height: &u32| {
        let splits = splits_for(height.into(), cap);
        let label = if counter.pitch >= 10 && splits < 100 {
            counted(splits, "split")
        } else {
            compact(splits)
        };
        Stack { height: height.into(), cap: Some(cap), label, ..Stack::default() }
    };
    plates::draw(breakfast.stacks()[counter.plates.clone()].iter().map(stack), counter, buffer);
}

/// Low caps can cost millions of times the best, so those bars run off the top.
pub fn bars(curve: &Curve, best: Cut) -> Vec<Bar> {
    let minutes = || curve.caps().iter().filter_map(|&cap| curve.cut(cap)).map(Cut::minutes);
    let top = minutes().max().unwrap_or(1).min(3 * minutes().min().unwrap_or(1)) as f64;
    let bar = |&cap: &u64| {
        let (label, chosen) = (compact(cap), cap == curve.cap());
        let Some(cut) = curve.cut(cap) else {
            return Bar { label, value: "...".to_owned(), chosen, ..Bar::default() };
        };
        let is_best = cut.minutes() == best.minutes();
        let share = |minutes: u64| (minutes as f64 / top).min(1.0);
        Bar {
            label,
            value: compact(cut.minutes()),
            mark: if is_best { Some('★') } else { (cut.minutes() as f64 > top).then_some('↑') },
            share: share(cut.minutes()),
            hatched: share(cut.splits),
            style: if is_best { theme::SUCCESS } else { theme::ACCENT },
            chosen,
        }
    };
    curve.caps().iter().map(bar).collect()
}

fn note(curve: &Curve, best: Cut, width: u16) -> Prose {
    let mut prose = Prose::new(width);
    prose.gap(Extra);
    prose.line(Essential, legend());
    if curve.stride() > 1 {
        prose.text(Useful, theme::MUTED, format!("One cap in every {}.", grouped(curve.stride())));
    }
    prose.text(
        Useful,
        theme::TEXT,
        format!("Best: {}, as with cap {}.", counted(best.minutes(), "minute"), grouped(best.cap)),
    );
    prose.text(Useful, theme::MUTED, "Split every stack down to the cap, then eat.");
    prose
}

pub fn legend() -> Line<'static> {
    let (hatch, hatch_style) = Bars::HATCH;
    let key = [
        (hatch.to_string(), hatch_style, "splitting"),
        ("█".into(), theme::ACCENT, "eating"),
        ("★".into(), theme::GOOD, "best"),
    ];
    let entry =
        |(glyph, style, meaning)| [Span::styled(glyph, style), Span::raw(format!(" {meaning}  "))];
    key.into_iter().flat_map(entry).collect()
}
