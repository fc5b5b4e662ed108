//! What a click or a turn of the wheel means on the Rat tab.

use ratatui::layout::Position;

use super::actions::{Action, Edit, Reach};
use super::{Mode, RatTab};
use crate::rat::replay::Story;
use crate::tui::Direction;
use crate::tui::player::Control;
use crate::tui::widgets::Transport;

impl RatTab {
    pub(super) fn click(&self, at: Position) -> Option<Action> {
        let areas = self.areas();
        match &self.mode {
            Mode::Edit => {
                let grid = self.grid();
                let on_map = self.strip(&grid).and_then(|strip| strip.spot_at(at));
                let spot = on_map.or_else(|| grid.spot_at(at, self.editor.cursor().day))?;
                Some(Action::Edit(Edit::ToggleAt(spot)))
            }
            Mode::Replay(show) => {
                let control = Transport::steps(&show.player).control_at(areas.status, at);
                let story = show.playbill().title_at(areas.side, at).map(|index| Story::ALL[index]);
                control.map(Action::Play).or(story.map(Action::Replay))
            }
            // The first click chooses a puzzle, and a second opens it.
            Mode::Chart(chart) => match chart.member_at(&areas, at)? {
                member if member == chart.chosen() => Some(Action::OpenRow),
                member => Some(Action::ChooseRow(member)),
            },
            Mode::Ask(_) => None,
        }
    }

    pub(super) fn wheel(&self, direction: Direction) -> Action {
        match (&self.mode, direction) {
            (Mode::Replay(_), Direction::Up | Direction::Left) => Action::Play(Control::Back),
            (Mode::Replay(_), _) => Action::Play(Control::Forward),
            _ => Action::Move(direction, Reach::Notch),
        }
    }
}
