//! On a tall terminal, a chart of the finish for each number of pancakes that could move.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::tui::areas::Areas;
use crate::tui::pancakes::layout::CountChartParts;
use crate::tui::pancakes::play::Play;
use crate::tui::pancakes::review::FinishesByCount;
use crate::tui::theme;
use crate::tui::widgets::{Bar, Bars, side_panel};

/// Draws the chart if there is room, and returns the rest of the side panel.
pub fn draw(play: &Play, areas: &Areas, buffer: &mut Buffer) -> Rect {
    let Some(CountChartParts { text, panel: chart, pitch, .. }) = CountChartParts::new(play, areas)
    else {
        return areas.side;
    };
    let block = side_panel(if play.shows_best() {
        "Best finish, by count"
    } else {
        "Finish by eating, by count"
    });
    let inner = block.inner(chart);
    block.render(chart, buffer);

    let Some(&FinishesByCount { ref finishes, best }) = play.outlook.by_count.current() else {
        return text;
    };
    let top = finishes.iter().map(|&(_, finish)| finish).max().unwrap_or(1);
    let bar = |&(count, finish): &(u64, u64)| Bar {
        label: count.to_string(),
        value: finish.to_string(),
        share: finish as f64 / top as f64,
        hatched: 0.0,
        mark: (Some(finish) == best).then_some('★'),
        style: if Some(finish) == best { theme::SUCCESS } else { theme::ACCENT },
        chosen: count == play.split().count,
    };
    Bars { bars: &finishes.iter().map(bar).collect::<Vec<_>>(), pitch }.render(inner, buffer);
    text
}
