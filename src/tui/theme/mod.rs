//! The styles, by role.
//!
//! A view never names a colour. It names a [`Role`] and a strength, which travel in the buffer
//! until the frame is finished. [`RenderOptions`] then turns them into what the terminal can show.
//! Glyphs carry every meaning, so colour may be absent.

mod options;
mod palette;

use ratatui::style::{Color, Style};

pub use self::options::{ColourDepth, RenderOptions};
pub use self::palette::Rgb;

pub const TEXT: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// Labels and asides.
pub const MUTED: Style = Role::Muted.style();
/// Rules and scenery, which nobody needs to read.
pub const FAINT: Style = Role::Text.tinted(22);
pub const KEY: Style = ACCENT.bold();
pub const SELECTED: Style = KEY.reversed();
pub const GOOD: Style = SUCCESS.bold();
pub const BAD: Style = DANGER.bold();

pub const ACCENT: Style = Role::Accent.style();
pub const SECOND: Style = Role::Second.style();
pub const WARNING: Style = Role::Warning.style();
pub const DANGER: Style = Role::Danger.style();
pub const SUCCESS: Style = Role::Success.style();
pub const RECORD: Style = WARNING;
pub const PANCAKE: Style = Role::Warning.tinted(90);

/// In percent: the strength of a cell's fill, and of a panel's.
pub const CELL_FILL: u8 = 16;
const PANEL_FILL: u8 = 5;

pub const PANEL: Style = Style::new().bg(Role::Text.tint(PANEL_FILL));
/// A rule beside a panel, which shows only where the panel's fill cannot.
pub const PANEL_EDGE: Style = Role::Text.tinted(PANEL_FILL);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Muted,
    /// Where the rat may be, and whatever has the focus.
    Accent,
    /// The second parity group, and whatever is on the move.
    Second,
    /// A doomed rat, or a record.
    Warning,
    /// A trap, a target or a mistake.
    Danger,
    Success,
}

impl Role {
    const ALL: [Self; 7] = [
        Self::Text,
        Self::Muted,
        Self::Accent,
        Self::Second,
        Self::Warning,
        Self::Danger,
        Self::Success,
    ];

    /// This many percent of the role's colour, mixed into the terminal's background.
    pub const fn tint(self, strength: u8) -> Color {
        self.tints(strength, strength)
    }

    /// The same, with one strength on a dark background and another on a light one. A stronger
    /// tint is lighter on the first, and darker on the second.
    pub const fn tints(self, on_dark: u8, on_light: u8) -> Color {
        Color::Rgb(self as u8, on_dark, on_light)
    }

    pub const fn tinted(self, strength: u8) -> Style {
        Style::new().fg(self.tint(strength))
    }

    pub const fn style(self) -> Style {
        self.tinted(100)
    }

    /// The inverse of [`Self::tint`].
    fn of(colour: Color) -> Option<(Self, u8)> {
        let Color::Rgb(role, strength, _) = colour else { return None };
        Some((*Self::ALL.get(usize::from(role))?, strength))
    }
}
