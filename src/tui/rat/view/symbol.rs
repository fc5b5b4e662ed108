//! What a cell can show, and how each thing looks.

use ratatui::style::Style;

use crate::rat::{Mark, Parity};
use crate::tui::theme;

/// Just under 1, so that rounding cannot decide a cell that is exactly as likely as at the start.
const HOT: f64 = 0.99;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Mark(Mark),
    /// A job is still marking this cell. Until the last edit, it had this mark.
    Pending(Option<Mark>),
    /// Nothing is said of this cell.
    Blank,
    /// A replay has yet to come to this day.
    Unreached,
    /// The escaping rat is here.
    Route,
    /// The hint says to trap here.
    Hint,
    /// A rat that began on this parity may be here.
    Group(Parity),
    /// The same, on a map, while every trap goes to the other group.
    Unhunted(Parity),
    /// A random rat is here with this chance, which is `relative` times the chance it began with.
    Heat {
        chance: f64,
        relative: f64,
    },
}

impl Symbol {
    pub const EMPTY: Self = Self::Mark(Mark::Empty);

    pub fn glyph(self) -> char {
        self.look().0
    }

    pub fn style(self) -> Style {
        self.look().1
    }

    /// The colour in which a map floods the house and its exits, if the hunted rat may be there.
    pub fn flood(self) -> Option<Style> {
        match self {
            Self::Mark(Mark::Free | Mark::Doomed) | Self::Group(_) => Some(self.style()),
            Self::Route | Self::Hint | Self::Heat { .. } => Some(theme::BLUE),
            Self::Mark(_)
            | Self::Pending(_)
            | Self::Blank
            | Self::Unreached
            | Self::Unhunted(_) => None,
        }
    }

    /// Of houses that share a cell, the one that ranks highest is shown.
    pub fn rank(self) -> u8 {
        match self {
            Self::Hint | Self::Route => 5,
            Self::Mark(Mark::Trap) => 4,
            Self::Mark(Mark::Wasted) => 3,
            Self::Mark(Mark::Free) | Self::Group(_) | Self::Heat { .. } => 2,
            Self::Mark(Mark::Doomed) => 1,
            Self::Mark(Mark::Empty)
            | Self::Pending(_)
            | Self::Blank
            | Self::Unreached
            | Self::Unhunted(_) => 0,
        }
    }

    /// Whether a random rat is at least as likely here as it was at the start.
    pub fn is_hot(self) -> bool {
        matches!(self, Self::Heat { relative: HOT.., .. })
    }

    fn look(self) -> (char, Style) {
        match self {
            Self::Mark(mark) => {
                let style = match mark {
                    Mark::Free => theme::BLUE,
                    Mark::Doomed => theme::GREEN,
                    Mark::Empty => theme::QUIET,
                    Mark::Trap => theme::BAD,
                    Mark::Wasted => theme::RED,
                };
                (mark.glyph(), style)
            }
            Self::Blank | Self::Unreached => (' ', theme::QUIET),
            Self::Pending(last) => (last.map_or('…', Mark::glyph), theme::QUIET),
            Self::Route => ('◉', theme::MAGENTA.bold()),
            Self::Hint => ('?', theme::GOOD),
            Self::Group(Parity::Even) => ('●', theme::BLUE),
            Self::Group(Parity::Odd) => ('◆', theme::MAGENTA),
            Self::Unhunted(began) => (Self::Group(began).glyph(), theme::QUIET),
            Self::Heat { relative: ..0.45, .. } => ('░', theme::QUIET),
            Self::Heat { relative: ..HOT, .. } => ('▒', theme::BLUE),
            Self::Heat { relative: ..1.2, .. } => ('▓', theme::BLUE),
            Self::Heat { .. } => ('█', theme::MAGENTA),
        }
    }
}
