//! The styles, by role.
//!
//! Only the terminal's own palette is used, and only the entries that show on both dark and
//! white: no cyan, no dim, and no yellow for anything thin. Glyphs carry every meaning, so colour
//! may be absent.

use ratatui::style::{Color, Style};

pub const TEXT: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// Borders, scenery and asides.
pub const QUIET: Style = Style::new().fg(Color::DarkGray);
pub const KEY: Style = BLUE.bold();
pub const SELECTED: Style = KEY.reversed();
pub const GOOD: Style = GREEN.bold();
pub const BAD: Style = RED.bold();

pub const BLUE: Style = Style::new().fg(Color::LightBlue);
/// Only for solid blocks: yellow text vanishes on white.
pub const GOLD: Style = Style::new().fg(Color::Yellow);
pub const GREEN: Style = Style::new().fg(Color::Green);
pub const MAGENTA: Style = Style::new().fg(Color::Magenta);
pub const RED: Style = Style::new().fg(Color::LightRed);
