//! Each role's colour on one background.

use ratatui::style::Color;

use super::PANEL_FILL;

/// The least contrast of any role's text on a panel, which is level AA of the WCAG.
const LEAST_CONTRAST: f64 = 4.5;

/// In the order of the roles.
const DARK: [u32; 7] = [0xd9def0, 0x8188a3, 0x6cc3ee, 0xb79cf5, 0xf2c069, 0xf4708b, 0x86d9a0];
const LIGHT: [u32; 7] = [0x24292f, 0x6e7781, 0x0b7bb5, 0x8250df, 0xb26a00, 0xd1334f, 0x1a7f4b];

/// The six levels of each channel among a terminal's 256 colours.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// A colour as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub(super) const BLACK: Self = Self::hex(0);
    pub(super) const WHITE: Self = Self::hex(0xffffff);

    pub(super) const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// From 1 to 21, as the WCAG measures it.
    pub fn contrast(self, other: Self) -> f64 {
        let [one, other] = [self, other].map(|colour| colour.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    pub(super) fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) > self.contrast(Self::BLACK)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn mixed(self, other: Self, percent: u8) -> Self {
        let share = u32::from(percent.min(100));
        let channel = |index: usize| {
            (u32::from(self.0[index]) * (100 - share) + u32::from(other.0[index]) * share + 50)
                / 100
        };
        Self([0, 1, 2].map(|index| channel(index) as u8))
    }

    /// The nearest of the 240 colours that every 256-colour terminal has in common.
    pub(super) fn indexed(self) -> Color {
        let below = self.0.map(|channel| CUBE[1..].partition_point(|&level| level < channel));
        let corner = |corner: usize| {
            let [red, green, blue] = [0, 1, 2].map(|axis| below[axis] + (corner >> axis & 1));
            (16 + 36 * red + 6 * green + blue, [red, green, blue].map(|level| CUBE[level]))
        };
        let mean = self.0.into_iter().map(usize::from).sum::<usize>() / 3;
        let step = (mean.saturating_sub(3) / 10).min(23);
        let grey = (232 + step, [8 + 10 * step as u8; 3]);
        let nearest =
            (0..8).map(corner).chain([grey]).min_by_key(|&(_, other)| self.distance(other));
        Color::Indexed(nearest.unwrap_or(grey).0 as u8)
    }

    /// A wrong hue counts for more than a wrong brightness, so that a dull blue never turns purple.
    fn distance(self, other: [u8; 3]) -> i32 {
        let [red, green, blue] =
            [0, 1, 2].map(|axis| i32::from(self.0[axis]) - i32::from(other[axis]));
        let hue = (red - green).pow(2) + (green - blue).pow(2) + (blue - red).pow(2);
        red * red + green * green + blue * blue + 2 * hue
    }
}

pub struct Palette {
    background: Rgb,
    is_dark: bool,
    roles: [Rgb; 7],
}

impl Palette {
    /// A colour that would be hard to read on this background moves away from it until it is not.
    pub fn on(background: Rgb) -> Self {
        let (roles, far) =
            if background.is_dark() { (DARK, Rgb::WHITE) } else { (LIGHT, Rgb::BLACK) };
        let panel = background.mixed(Rgb::hex(roles[0]), PANEL_FILL);
        let readable = |role| {
            let mut steps = (0..100).step_by(2).map(|percent| Rgb::hex(role).mixed(far, percent));
            steps.find(|colour| colour.contrast(panel) >= LEAST_CONTRAST).unwrap_or(far)
        };
        Self { background, is_dark: background.is_dark(), roles: roles.map(readable) }
    }

    /// `None` for a colour that is no role's tint.
    pub fn colour(&self, tint: Color) -> Option<Rgb> {
        let Color::Rgb(role, on_dark, on_light) = tint else { return None };
        let strength = if self.is_dark { on_dark } else { on_light };
        Some(self.background.mixed(*self.roles.get(usize::from(role))?, strength))
    }

    pub fn background(&self) -> Rgb {
        self.background
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_of_256_colours_is_in_the_cube_or_among_the_greys() {
        assert_eq!(
            [0x5fd7ff, 0x282828, 0xffffff].map(|hex| Rgb::hex(hex).indexed()),
            [81, 235, 231].map(Color::Indexed)
        );
    }
}
