//! What the terminal can show. Views ignore this; it is applied to the finished frame.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::Role;
use super::palette::{Palette, Rgb};
use crate::ascii;
use crate::store::ThemeChoice;

/// For a theme that is chosen by name, on a terminal whose background is unknown or of the other kind.
const DARK_BACKGROUND: Rgb = Rgb::hex(0x1e1e2e);

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColourDepth {
    /// Set no colours.
    None,
    /// The terminal's own 16.
    #[default]
    Basic,
    /// The usual 256.
    Indexed,
    /// Any red, green and blue.
    Full,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, Default)]
pub struct RenderOptions {
    /// How many colours it has.
    pub depth: ColourDepth,
    /// Its background, once it has said. Until then only its own 16 colours are safe.
    pub background: Option<Rgb>,
    /// The user's choice.
    pub theme: ThemeChoice,
    /// Draw with ASCII characters only.
    pub ascii: bool,
}

impl RenderOptions {
    /// For text that leaves the screen.
    pub(crate) fn text(self, text: String) -> String {
        if self.ascii { ascii::plain(&text) } else { text }
    }

    /// Whether the terminal's background would make any difference.
    pub(crate) fn wants_background(self) -> bool {
        self.depth > ColourDepth::Basic && self.theme != ThemeChoice::Terminal
    }

    pub(crate) fn apply(self, buffer: &mut Buffer) {
        match self.palette() {
            Some(palette) => buffer.content.iter_mut().for_each(|cell| self.mix(cell, &palette)),
            None => buffer.content.iter_mut().for_each(|cell| self.simplify(cell)),
        }
        if self.ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let plain = String::from_iter(cell.symbol().chars().map(ascii::stand_in));
                cell.set_symbol(&plain);
            }
        }
    }

    fn palette(self) -> Option<Palette> {
        let known = |is_dark| self.background.filter(|colour| colour.is_dark() == is_dark);
        let background = match self.theme {
            _ if !self.wants_background() => None,
            ThemeChoice::Dark => known(true).or(Some(DARK_BACKGROUND)),
            ThemeChoice::Light => known(false).or(Some(Rgb::WHITE)),
            ThemeChoice::Auto | ThemeChoice::Terminal => self.background,
        };
        background.map(Palette::on)
    }

    fn mix(self, cell: &mut Cell, palette: &Palette) {
        // Among 256 colours, the tints of one colour wander in hue, and make no gradient.
        let is_gradient = self.depth == ColourDepth::Indexed
            && cell.symbol() == "█"
            && matches!(Role::of(cell.fg), Some((Role::Accent, _)));
        if self.ascii || is_gradient {
            shade(cell);
        }
        if is_gradient {
            cell.fg = Role::Accent.tint(100);
        }
        // The terminal's own text and background may not suit a theme that was named.
        if self.background != Some(palette.background()) {
            for (colour, strength) in [(&mut cell.fg, 100), (&mut cell.bg, 0)] {
                *colour = if *colour == Color::Reset { Role::Text.tint(strength) } else { *colour };
            }
        }
        for colour in [&mut cell.fg, &mut cell.bg] {
            if let Some(mixed @ Rgb([red, green, blue])) = palette.colour(*colour) {
                *colour = if self.depth == ColourDepth::Full {
                    Color::Rgb(red, green, blue)
                } else {
                    mixed.indexed()
                };
            }
        }
    }

    /// Nothing can be mixed, so fills go, and a tinted block becomes a shade.
    fn simplify(self, cell: &mut Cell) {
        shade(cell);
        // Under NO_COLOR crossterm turns every colour command into a full reset, which would take
        // bold and reverse with it. With no colour in the frame, it sends none.
        let role = Role::of(cell.fg).filter(|_| self.depth > ColourDepth::None);
        cell.set_fg(role.map_or(Color::Reset, basic)).set_bg(Color::Reset);
    }
}

/// Of two pixels in one cell, the stronger is kept. Muted blocks are scenery, and stay solid.
fn shade(cell: &mut Cell) {
    let strength = |colour| Role::of(colour).map_or(100, |(_, strength)| strength);
    let is_pixels = cell.symbol() == "▀" && Role::of(cell.bg).is_some();
    if is_pixels {
        cell.fg = std::cmp::max_by_key(cell.fg, cell.bg, |&colour| strength(colour));
        cell.bg = Color::Reset;
    }
    let is_scenery = matches!(Role::of(cell.fg), Some((Role::Muted, _)));
    if is_pixels || (cell.symbol() == "█" && !is_scenery) {
        cell.set_char(match strength(cell.fg) {
            ..10 => ' ',
            10..45 => '░',
            45..70 => '▒',
            70..85 => '▓',
            _ => '█',
        });
    }
}

/// Only entries that show on both dark and white.
fn basic((role, strength): (Role, u8)) -> Color {
    match role {
        Role::Text if strength >= 70 => Color::Reset,
        Role::Text | Role::Muted => Color::DarkGray,
        Role::Accent => Color::LightBlue,
        Role::Second => Color::Magenta,
        // Thin yellow vanishes on white, so only tinted blocks and lines are yellow.
        Role::Warning if strength < 100 => Color::Yellow,
        Role::Warning => Color::Reset,
        Role::Danger => Color::LightRed,
        Role::Success => Color::Green,
    }
}
