//! The player's row: whether it plays, how far it has got, and how fast.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::meter;
use crate::tui::player::{Control, Player};
use crate::tui::theme;

pub struct Transport<'a>(pub &'a Player);

impl Transport<'_> {
    /// A click on the state plays or pauses, and one on the bar goes there.
    pub fn control_at(&self, area: Rect, at: Position) -> Option<Control> {
        let [state, bar, _] = self.parts(area);
        if state.contains(at) {
            return Some(Control::PlayPause);
        }
        bar.contains(at).then(|| {
            let share = f64::from(at.x - bar.x) / f64::from(bar.width.max(2) - 1);
            Control::GoTo((share * (self.0.steps() - 1) as f64).round() as usize)
        })
    }

    fn parts(&self, area: Rect) -> [Rect; 3] {
        let numbers =
            (self.0.describe(self.0.steps().min(999_998)).len() + "  speed 1024x".len()) as u16;
        let widths = [Constraint::Length(9), Constraint::Fill(1), Constraint::Length(numbers)];
        area.layout(&Layout::horizontal(widths).horizontal_margin(2).spacing(1))
    }
}

impl Widget for Transport<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let player = self.0;
        let [state, bar, numbers] = self.parts(area);
        let (step, steps) = (player.step() + 1, player.steps());
        match (player.is_playing(), step == steps) {
            (true, _) => Span::styled("▶ playing", theme::GOOD),
            (false, true) => Span::styled("  the end", theme::STRONG),
            (false, false) => Span::styled("║ paused", theme::STRONG),
        }
        .render(state, buffer);
        let share = if steps > 1 { (step - 1) as f64 / (steps - 1) as f64 } else { 1.0 };
        meter(share, bar.width.into(), theme::KEY).render(bar, buffer);
        let text = format!("{}  speed {}×", player.describe(player.step()), player.speed());
        Line::styled(text, theme::MUTED).right_aligned().render(numbers, buffer);
    }
}
