//! The diners, who are seen to eat or to wait, and the cloth that they sit at.

use ratatui::style::Style;

use crate::tui::pancakes::layout::{PlateRow, Seating};
use crate::tui::theme::{self, Role};
use crate::tui::widgets::Canvas;

/// How many times a diner's mouth opens and shuts on one pancake.
const CHEWS: f64 = 2.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Diner {
    /// With nothing on the plate.
    #[default]
    Idle,
    Hungry,
    /// Nobody eats during a split.
    Waiting,
    /// With how much of the pancake has gone, from 0 to 1.
    Eating(f64),
}

impl Diner {
    /// The eyes, the mouth, and their colour.
    fn face(self) -> (char, char, Style) {
        match self {
            Self::Idle => ('.', '_', Role::Text.tinted(35)),
            Self::Hungry => ('o', '_', theme::TEXT),
            Self::Waiting => ('-', '_', theme::SECOND),
            Self::Eating(gone) if (gone * CHEWS).fract() > 0.5 => ('^', '-', theme::SUCCESS),
            Self::Eating(_) => ('^', 'o', theme::SUCCESS),
        }
    }

    /// Under the plate whose middle is at `x`.
    pub fn draw(self, x: usize, counter: &PlateRow, canvas: &mut Canvas) {
        let ((eye, mouth, style), plate) = (self.face(), counter.plate_y());
        match counter.seating {
            Seating::Nobody => {}
            Seating::Faces | Seating::Cloth => {
                let y = plate + usize::from(counter.seating.rows());
                canvas.centred(x, y, &format!("({eye}{mouth}{eye})"), style);
            }
            Seating::Figures => self.figure(x, plate + 2, canvas),
        }
    }

    /// Knife and fork are up for eating, and down for waiting.
    fn figure(self, x: usize, top: usize, canvas: &mut Canvas) {
        let (eye, mouth, style) = self.face();
        let snore = if self == Self::Waiting { "zz" } else { "  " };
        let rows = match self {
            Self::Hungry | Self::Eating(_) => [
                "   ╭─────╮   ".to_owned(),
                format!(" Y │ {eye} {eye} │ | "),
                format!(" │ │  {mouth}  │ │ "),
                " ╰─┼─────┼─╯ ".to_owned(),
                "   │     │   ".to_owned(),
            ],
            Self::Waiting | Self::Idle => [
                format!("   ╭─────╮ {snore}"),
                format!("   │ {eye} {eye} │   "),
                format!("   │  {mouth}  │   "),
                " ╭─┼─────┼─╮ ".to_owned(),
                " │ │     │ │ ".to_owned(),
            ],
        };
        for (y, row) in (top..).zip(rows) {
            canvas.centred(x, y, &row, style);
        }
    }
}

/// A checked one, as wide as the row of plates.
pub fn cloth(counter: &PlateRow, canvas: &mut Canvas) {
    if matches!(counter.seating, Seating::Figures | Seating::Cloth) {
        let left = counter.x(0) - counter.pitch / 2;
        for x in 0..=counter.places * counter.pitch {
            let strength = if (x / 2).is_multiple_of(2) { 55 } else { 22 };
            canvas.put(left + x, counter.plate_y() + 1, '▀', Role::Danger.tinted(strength));
        }
    }
}
