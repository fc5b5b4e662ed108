//! Why no schedule is quicker: the cost curve, filled in one length of eating at a time.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::curve;
use super::plates::{self, Stack};
use crate::pancakes::Breakfast;
use crate::pancakes::bound::BoundStep;
use crate::tui::areas::Areas;
use crate::tui::pancakes::layout::{CaptionedParts, PlateRow};
use crate::tui::pancakes::proof::BoundReplay;
use crate::tui::theme;
use crate::tui::widgets::Need::Essential;
use crate::tui::widgets::{Bar, Bars, Prose, fitting_title, panel};
use crate::words::compact;

pub fn draw(replay: &BoundReplay, breakfast: &Breakfast, areas: &Areas, buffer: &mut Buffer) {
    let parts = CaptionedParts::new(areas);
    match *replay.step() {
        BoundStep::SplitsFirst(Some(orders)) => both_orders(orders, parts.picture, buffer),
        _ => so_far(replay, breakfast, &parts, buffer),
    }
    let mut prose = Prose::new(parts.sentence.width);
    prose.text(Essential, theme::STRONG, replay.bound.sentence(replay.step()));
    prose.render(parts.sentence, buffer);
}

/// What two minutes make of the tallest stack, either way round.
fn both_orders(orders: [[u64; 2]; 2], area: Rect, buffer: &mut Buffer) {
    let [left, moved] = orders[0];
    let stack = left + moved + 1;
    let titles = [
        format!("From {stack}: eat and move {moved}"),
        format!("From {stack}: move {} and eat", moved + 1),
    ];
    let halves: [Rect; 2] = area.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
    for ((heights, title), half) in orders.into_iter().zip(titles).zip(halves) {
        let counter = PlateRow::pair(panel("").inner(half), orders[0][0]);
        plates::frame(&title, &counter).render(half, buffer);
        let stack = |(height, moving)| Stack { height, moving, ..Stack::default() };
        plates::draw(heights.into_iter().zip([0, moved]).map(stack), &counter, buffer);
    }
}

fn so_far(
    replay: &BoundReplay,
    breakfast: &Breakfast,
    parts: &CaptionedParts,
    buffer: &mut Buffer,
) {
    let (parts, cap, stacks) = (&parts.curve(), replay.cap(breakfast), breakfast.stacks());
    let counter = PlateRow::scrolled(parts.plates, stacks.len(), breakfast.tallest(), 0);
    if let Some(cap) = cap {
        plates::frame(&format!("Cut down to {}", compact(cap)), &counter)
            .render(parts.left, buffer);
        curve::cuts(breakfast, cap, &counter, buffer);
    } else {
        plates::frame("As served", &counter).render(parts.left, buffer);
        let stack = |&height: &u32| Stack { height: height.into(), ..Stack::default() };
        plates::draw(stacks[counter.plates.clone()].iter().map(stack), &counter, buffer);
    }

    let titles = ["Minutes in all, by minutes of eating", "Minutes in all, by eating"];
    panel(&fitting_title(titles.map(str::to_owned), parts.right))
        .title_bottom(curve::legend().right_aligned())
        .render(parts.right, buffer);
    let is_over = *replay.step() == BoundStep::Conclusion;
    let reveal = |(bar, &own): (Bar, &u64)| match cap {
        _ if is_over => bar,
        // Which is best is known only at the end.
        Some(cap) if own <= cap => {
            Bar { mark: bar.mark.filter(|&it| it != '★'), style: theme::ACCENT, ..bar }
        }
        _ => Bar { label: bar.label, mark: Some('?'), style: theme::MUTED, ..Bar::default() },
    };
    let bars = curve::bars(&replay.curve, breakfast.best()).into_iter().zip(replay.curve.caps());
    Bars { bars: &Vec::from_iter(bars.map(reveal)), pitch: replay.curve.pitch(parts) }
        .render(parts.bars, buffer);
}
