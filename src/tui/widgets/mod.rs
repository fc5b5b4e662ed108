//! Pieces of screen that any tab may use.

mod bars;
mod button;
mod canvas;
mod dialog;
mod dots;
mod footer;
mod header;
mod help;
pub mod houses;
mod message;
mod notice;
mod panels;
mod prose;
mod replay_menu;
mod too_small;
mod transport;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

pub use bars::{Bar, Bars};
pub use canvas::Canvas;
pub use dialog::Dialog;
pub use dots::{Dots, Point};
pub use footer::Footer;
pub use header::Header;
pub use help::HelpPage;
pub use message::MessageBox;
pub use notice::Notice;
pub use panels::{beyond_edges, card, fade, fitting_title, lay_popup, panel, popup, side_panel};
pub use prose::{Need, Prose};
pub use replay_menu::ReplayMenu;
pub use too_small::TooSmall;
pub use transport::Transport;

use super::theme;

/// Fills `area` with two pixels to a cell. `colour` is given a pixel's column and half row.
pub fn pixels(colour: impl Fn(usize, usize) -> Option<Color>, area: Rect, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(area, buffer);
    for (x, y) in
        area.positions().map(|at| (usize::from(at.x - area.x), usize::from(at.y - area.y)))
    {
        match (colour(x, 2 * y), colour(x, 2 * y + 1)) {
            (Some(top), Some(bottom)) => canvas.put(x, y, '▀', Style::new().fg(top).bg(bottom)),
            (Some(top), None) => canvas.put(x, y, '▀', top.into()),
            (None, Some(bottom)) => canvas.put(x, y, '▄', bottom.into()),
            (None, None) => {}
        }
    }
}

/// A bar `width` wide, filled to `share`. Any share is safe, NaN included.
pub fn meter(share: f64, width: usize, style: Style) -> Line<'static> {
    let filled = ((share.clamp(0.0, 1.0) * width as f64).round() as usize).min(width);
    Line::from(vec![
        Span::styled("━".repeat(filled), style),
        Span::styled("─".repeat(width - filled), theme::FAINT),
    ])
}
