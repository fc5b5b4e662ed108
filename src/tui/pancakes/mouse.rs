//! What a click or a turn of the wheel means on the Pancakes tab.

use ratatui::layout::Position;

use super::actions::{Action, Step};
use super::layout::CurveParts;
use super::show::Story;
use super::{Mode, PancakesTab};
use crate::tui::Direction;
use crate::tui::player::Control;
use crate::tui::scroll::Shift;
use crate::tui::widgets::Transport;

impl PancakesTab {
    pub(super) fn click(&self, at: Position) -> Option<Action> {
        let areas = self.areas();
        match &self.mode {
            Mode::Play => {
                let (plate, below) = self.play_counter().pancake_at(at)?;
                Some(Action::Play(Step::Touch(plate, below)))
            }
            Mode::Curve => self.curve.cap_at(&CurveParts::new(&areas), at).map(Action::ChooseCap),
            Mode::Replay(show) => {
                let control = Transport::minutes(&show.player).control_at(areas.status, at);
                let title =
                    show.playbill().title_at(areas.side, at).filter(|_| show.story != Story::Race);
                control.map(Action::Player).or(title.map(|index| Action::Replay(Story::ALL[index])))
            }
            // The first click chooses a case, and a second plays it.
            Mode::Cases => match self.cases.as_ref()?.distance_to(areas.side, at)? {
                0 => Some(Action::PlayCase),
                rows => Some(Action::ShiftCase(Shift::By(rows))),
            },
            Mode::Ask(_) => None,
        }
    }

    pub(super) fn wheel(&self, direction: Direction) -> Option<Action> {
        let is_back = matches!(direction, Direction::Up | Direction::Left);
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        let shift = Shift::By(if is_back { -1 } else { 1 });
        Some(match self.mode {
            Mode::Play | Mode::Curve if is_sideways => Action::ShiftPlate(shift),
            Mode::Play => Action::Play(Step::Count(Shift::By(if is_back { 1 } else { -1 }))),
            Mode::Curve => Action::ShiftCap(shift),
            Mode::Replay(_) => {
                Action::Player(if is_back { Control::Back } else { Control::Forward })
            }
            Mode::Cases => Action::ShiftCase(shift),
            Mode::Ask(_) => return None,
        })
    }
}
