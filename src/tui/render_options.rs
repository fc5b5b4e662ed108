//! What the terminal can show. Views ignore this; it is applied to the finished frame.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use crate::ascii;

/// What the terminal cannot show.
#[derive(Clone, Copy, Debug, Default)]
pub struct RenderOptions {
    /// Set no colours.
    pub no_colour: bool,
    /// Draw with ASCII characters only.
    pub ascii: bool,
}

impl RenderOptions {
    /// For text that leaves the screen.
    pub(super) fn text(self, text: String) -> String {
        if self.ascii { text.chars().map(ascii::stand_in).collect() } else { text }
    }

    pub(super) fn apply(self, buffer: &mut Buffer) {
        // Under NO_COLOR crossterm turns every colour command into a full reset, which would
        // take bold and reverse with it. With no colour in the frame, it sends none.
        if self.no_colour {
            for cell in &mut buffer.content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
        if self.ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let plain: String = cell.symbol().chars().map(ascii::stand_in).collect();
                cell.set_symbol(&plain);
            }
        }
    }
}
