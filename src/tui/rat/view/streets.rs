//! The end of the counting proof: the fewest days for streets of every length.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::legend::LegendItem;
use crate::rat::{Puzzle, line};
use crate::tui::theme;
use crate::tui::widgets::{Bar, Bars};
use crate::words::digits;

const SAVING: char = '★';
const WIDEST_PITCH: usize = 6;
/// Enough to show that the pattern repeats.
const LEAST_STREETS: usize = 17;

pub fn legend(marks_savings: bool) -> Vec<LegendItem> {
    let item = |sample, words: [&str; 2]| (vec![sample], words.map(str::to_owned));
    let days = item(Span::styled("█", theme::ACCENT), ["days, by houses", "days"]);
    let saving = item(
        Span::styled(SAVING.to_string(), theme::WARNING),
        ["a spare trap saves a day", "a day saved"],
    );
    [days].into_iter().chain(marks_savings.then_some(saving)).collect()
}

pub fn draw(puzzle: &Puzzle, marks_savings: bool, area: Rect, buffer: &mut Buffer) {
    let (houses, traps) = (puzzle.board().size(), puzzle.traps());
    let area = area.inner(Margin::new(1, u16::from(area.height >= 16)));
    let (width, days) = (usize::from(area.width), |houses| line::fewest_days(houses, traps));
    let longest = houses + LEAST_STREETS;
    let pitch =
        (width / LEAST_STREETS).min(WIDEST_PITCH).max(digits(days(longest).max(longest)) + 1);
    let count = width / pitch;
    let shortest = traps.get().max(2) + 1;
    let first = if houses < shortest + count { shortest } else { houses - count / 2 };
    let top = days(first + count);
    let bar = |street: usize| {
        let saves = marks_savings && line::spare_traps_save_a_day(street, traps);
        Bar {
            label: street.to_string(),
            value: days(street).to_string(),
            share: days(street) as f64 / top as f64,
            hatched: 0.0,
            mark: saves.then_some(SAVING),
            style: if saves { theme::WARNING } else { theme::ACCENT },
            chosen: street == houses,
        }
    };
    Bars { bars: &Vec::from_iter((first..first + count).map(bar)), pitch }.render(area, buffer);
}
