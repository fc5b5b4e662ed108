//! Fireworks over the picture, for the moment when the house is found or guessed.

use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::tui::theme::Role;
use crate::tui::widgets::Canvas;

/// When each bursts, and where across and down, all from 0 to 1.
const BURSTS: [(f64, (f64, f64), Role); 5] = [
    (0.0, (0.75, 0.3), Role::Warning),
    (0.15, (0.3, 0.35), Role::Success),
    (0.3, (0.55, 0.2), Role::Danger),
    (0.45, (0.15, 0.25), Role::Second),
    (0.55, (0.8, 0.4), Role::Warning),
];
const LIFE: f64 = 0.45;
const SPARKS: usize = 14;
/// A spark as it ages.
const GLYPHS: [char; 4] = ['★', '✦', '+', '·'];

/// `progress` runs from 0 to 1.
pub fn draw(progress: f64, area: Rect, buffer: &mut Buffer) {
    let (width, height) = (f64::from(area.width), f64::from(area.height));
    let mut canvas = Canvas::new(area, buffer);
    for (start, (across, down), role) in BURSTS {
        let age = (progress - start) / LIFE;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let (reach, fall) = (0.45 * height * age.sqrt(), 0.25 * height * age * age);
        for angle in (0..SPARKS).map(|spark| TAU * spark as f64 / SPARKS as f64) {
            let (x, y) = (
                across * width + 2.2 * reach * angle.cos(),
                down * height + reach * angle.sin() + fall,
            );
            if x >= 0.0 && y >= 0.0 {
                let glyph = GLYPHS[(age * GLYPHS.len() as f64) as usize];
                canvas.put(x as usize, y as usize, glyph, role.style().bold());
            }
        }
    }
}
