//! What a cell can show, and how each thing looks.

use ratatui::style::Style;

use crate::rat::{Mark, Parity};
use crate::tui::theme;

/// Just under 1, so that rounding cannot decide a cell that is exactly as likely as at the start.
const HOT: f64 = 0.99;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Mark(Mark),
    /// Nothing is said of this cell.
    Blank,
    /// The escaping rat is here.
    Route,
    /// The hint says to trap here.
    Hint,
    /// A rat that began on this parity may be here.
    Group(Parity),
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
            Self::Blank => (' ', theme::QUIET),
            Self::Route => ('◉', theme::MAGENTA.bold()),
            Self::Hint => ('?', theme::GOOD),
            Self::Group(Parity::Even) => ('●', theme::BLUE),
            Self::Group(Parity::Odd) => ('◆', theme::MAGENTA),
            Self::Heat { relative: ..0.45, .. } => ('░', theme::QUIET),
            Self::Heat { relative: ..HOT, .. } => ('▒', theme::BLUE),
            Self::Heat { relative: ..1.2, .. } => ('▓', theme::BLUE),
            Self::Heat { .. } => ('█', theme::MAGENTA),
        }
    }
}
