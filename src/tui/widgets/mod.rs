//! Pieces of screen that any tab may use.

mod bars;
mod button;
mod canvas;
mod dialog;
mod footer;
mod header;
mod help;
pub mod houses;
mod message;
mod notice;
mod prose;
mod replay_menu;
mod too_small;
mod transport;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding};
use unicode_width::UnicodeWidthStr;

pub use bars::{Bar, Bars};
pub use canvas::Canvas;
pub use dialog::Dialog;
pub use footer::Footer;
pub use header::Header;
pub use help::HelpPage;
pub use message::MessageBox;
pub use notice::Notice;
pub use prose::{Need, Prose};
pub use replay_menu::ReplayMenu;
pub use too_small::TooSmall;
pub use transport::Transport;

use super::theme;
use crate::words::compact;

/// The rounded box around every part of a tab.
pub fn panel(title: &str) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::QUIET)
        .padding(Padding::horizontal(1))
        .title(Span::styled(format!(" {title} "), theme::STRONG.fg(Color::Reset)))
}

/// The first of some wordings, each shorter than the last, that fits as the title of a panel.
pub fn fitting_title(titles: impl IntoIterator<Item = String>, panel: Rect) -> String {
    /// The corners, and a space on each side.
    const FRAME: usize = 4;
    let fits = |title: &String| title.width() + FRAME <= panel.width.into();
    let shorter = |title, next| if fits(&title) { title } else { next };
    titles.into_iter().reduce(shorter).unwrap_or_default()
}

/// Greys out what lies behind a form or a message.
pub fn fade(area: Rect, buffer: &mut Buffer) {
    buffer.set_style(area, theme::QUIET.not_bold().not_reversed());
}

/// For a panel's border: how much lies out of view in each direction, if anything does.
pub fn beyond_edges(counts: &[(char, usize)]) -> Line<'static> {
    let hidden = counts.iter().filter(|(_, count)| *count > 0);
    let text: String =
        hidden.map(|&(arrow, count)| format!("{arrow}{} ", compact(count as u64))).collect();
    Line::styled(if text.is_empty() { text } else { format!(" more {text}") }, theme::BLUE)
        .right_aligned()
}

/// A bar `width` wide, filled to `share`. Any share is safe, NaN included.
pub fn meter(share: f64, width: usize, style: Style) -> Line<'static> {
    let filled = ((share.clamp(0.0, 1.0) * width as f64).round() as usize).min(width);
    Line::from(vec![
        Span::styled("━".repeat(filled), style),
        Span::styled("─".repeat(width - filled), theme::QUIET),
    ])
}
