//! On a tall terminal, a chart of the finish for each number of pancakes that could move.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::pancakes::{Move, Split, Table};
use crate::tui::areas::Areas;
use crate::tui::pancakes::play::Play;
use crate::tui::widgets::{Bar, Bars, panel};
use crate::tui::{scroll, theme};

/// Each bar is a breakfast solved while drawing, so large ones get no chart.
const MOST: u64 = 99;

/// Draws the chart if there is room, and returns the rest of the side panel.
pub fn draw(play: &Play, areas: &Areas, buffer: &mut Buffer) -> Rect {
    let (table, split) = (play.table(), play.split());
    let is_small = table.tallest() <= MOST && table.spare_plate().0 as u64 <= MOST;
    let is_wanted = is_small && play.table_after_split().is_some();
    let Some([text, chart]) = areas.side_with_chart().filter(|_| is_wanted) else {
        return areas.side;
    };
    // The best finishes give the move away, so they come with the hint.
    let best_finish =
        |table: &Table| crate::task::Task::to_completion(|task| table.best_finish(task));
    let best = play.hint().map(|_| best_finish(table));
    let (title, measure): (_, fn(&Table) -> u64) = match best {
        Some(_) => ("Best finish, by count", best_finish),
        None => ("Finish by eating, by count", Table::finish_by_eating),
    };
    let block = panel(title);
    let inner = block.inner(chart);
    block.render(chart, buffer);

    let height = table.height(split.from) as usize;
    let pitch = (usize::from(inner.width) / height).clamp(3, 7);
    let counts =
        scroll::follow(0, usize::from(inner.width) / pitch, height, split.count as usize - 1);
    let finish = |count| {
        Some((count, measure(&table.clone().after(Move::Split(Split { count, ..split }))?)))
    };
    let finishes: Vec<_> = counts.filter_map(|index| finish(index as u64 + 1)).collect();
    let top = finishes.iter().map(|&(_, finish)| finish).max().unwrap_or(1);
    let bar = |(count, finish): (u64, u64)| Bar {
        label: count.to_string(),
        value: finish.to_string(),
        share: finish as f64 / top as f64,
        hatched: 0.0,
        mark: (Some(finish) == best).then_some('★'),
        style: if Some(finish) == best { theme::GREEN } else { theme::BLUE },
        chosen: count == split.count,
    };
    Bars { bars: &finishes.into_iter().map(bar).collect::<Vec<_>>(), pitch }.render(inner, buffer);
    text
}
