//! What the frame asks of each puzzle's tab.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Input, Keep, KeyHelp};

pub trait Tab: Keep {
    fn title(&self) -> &'static str;

    /// The puzzle in a few paragraphs, for the help.
    fn rules(&self) -> &'static [&'static str];

    /// The tab's keys in its present mode, the most useful first.
    fn keys(&self) -> Vec<KeyHelp>;

    /// While this holds, the frame leaves letters, digits and Tab to the tab.
    fn is_typing(&self) -> bool;

    /// Called whenever the tab comes to the front.
    fn show(&mut self) {}

    /// Whether it gets ticks while another tab or the help is in front of it.
    fn works_unseen(&self) -> bool {
        false
    }

    /// Says where the tab will be drawn. Scrolling and clicks depend on it.
    fn place(&mut self, area: Rect);

    fn handle(&mut self, input: Input);

    /// Moves animations on and collects background results.
    fn tick(&mut self, elapsed: Duration);

    /// How soon the tab needs a tick. `None` means that it is at rest.
    fn next_tick(&self) -> Option<Duration>;

    fn draw(&self, frame: &mut Frame);
}
