//! What a cell can show, and how each thing looks.

use ratatui::style::Style;

use crate::rat::{Mark, Parity};
use crate::tui::theme::{self, CELL_FILL, Role};

/// The heat map is at its strongest where a rat is this many times as likely as at the start.
const HOTTEST: f64 = 1.5;
/// In percent: its strength where the rat is barely possible.
const COLDEST: f64 = 12.0;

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
    /// One of several rats that can be seen. Neighbours get different colours.
    Rat(Parity),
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
        match self {
            Self::Mark(mark) => mark.glyph(),
            Self::Pending(last) => last.map_or('…', Mark::glyph),
            Self::Blank => Mark::Empty.glyph(),
            Self::Unreached => ' ',
            Self::Route | Self::Rat(_) => '◉',
            Self::Hint => '?',
            Self::Group(Parity::Even) => '●',
            Self::Group(Parity::Odd) => '◆',
            Self::Heat { .. } => '█',
        }
    }

    /// `None` where there is neither a rat nor a trap.
    pub fn role(self) -> Option<Role> {
        Some(match self {
            Self::Mark(Mark::Free)
            | Self::Group(Parity::Even)
            | Self::Rat(Parity::Even)
            | Self::Heat { .. } => Role::Accent,
            Self::Route | Self::Group(Parity::Odd) | Self::Rat(Parity::Odd) => Role::Second,
            Self::Mark(Mark::Doomed) => Role::Warning,
            Self::Mark(Mark::Trap | Mark::Wasted) => Role::Danger,
            Self::Hint => Role::Success,
            Self::Mark(Mark::Empty) | Self::Pending(_) | Self::Blank | Self::Unreached => {
                return None;
            }
        })
    }

    /// Whether the rat may set out from here tonight.
    pub fn has_rat(self) -> bool {
        self.role().is_some_and(|role| role != Role::Danger)
    }

    /// The glyph's style.
    pub fn style(self) -> Style {
        match (self, self.role()) {
            (Self::Heat { relative, .. }, _) => Role::Accent
                .tinted((COLDEST + (100.0 - COLDEST) * (relative / HOTTEST).min(1.0)) as u8),
            (Self::Pending(_), _) => theme::MUTED,
            (_, Some(role)) => role.style(),
            (_, None) => Role::Text.tinted(35),
        }
    }

    /// The user's own marks are solid, to be the first thing that the eye finds.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Mark(Mark::Trap) | Self::Hint)
    }

    /// The glyph's style on a tile.
    pub fn tile_style(self) -> Style {
        match (self, self.role()) {
            _ if self.is_solid() => self.style().reversed().bold(),
            (Self::Heat { .. }, _) | (_, None) => self.style(),
            (Self::Route | Self::Rat(_), Some(role)) => {
                self.style().bold().bg(role.tint(2 * CELL_FILL))
            }
            (_, Some(role)) => self.style().bg(role.tint(CELL_FILL)),
        }
    }

    /// What fills the rest of a tile.
    pub fn filler(self) -> char {
        if matches!(self, Self::Heat { .. }) { self.glyph() } else { ' ' }
    }

    /// Of houses that share a cell, the one that ranks highest is shown.
    pub fn rank(self) -> u8 {
        match self {
            Self::Hint | Self::Route | Self::Rat(_) => 5,
            Self::Mark(Mark::Trap) => 4,
            Self::Mark(Mark::Wasted) => 3,
            Self::Mark(Mark::Free) | Self::Group(_) | Self::Heat { .. } => 2,
            Self::Mark(Mark::Doomed) => 1,
            Self::Mark(Mark::Empty) | Self::Pending(_) | Self::Blank | Self::Unreached => 0,
        }
    }
}
