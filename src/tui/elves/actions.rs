//! Everything the user can do on the Elves tab, and the keys that do it.

use std::convert::identity;

use super::Mode;
use crate::tui::history::{self, Travel};
use crate::tui::input::Key::{self, Char};
use crate::tui::keys::{Binding, DOWN, Keymap, RIGHT, SPACE, UP, bind};
use crate::tui::scroll::Shift::{self, By, First, Last, Pages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    PauseOrResume,
    Step,
    ShiftPace(Shift),
    Restart,
    WatchFirstHouses,
    SwitchPart,
    Travel(Travel),
    ToggleAnswer,
    AskPuzzle,
    AskHouse,
    /// Moves the cursor in the list of records, or in the inspector's list of elves.
    ShiftRow(Shift),
    InspectRecord,
    Race,
    Back,
}

const SEARCH_KEYS: &[Binding<Action>] = &[
    bind(&[(SPACE, Action::PauseOrResume)], "pause or resume").footer("pause"),
    bind(
        &[
            (Char('-'), Action::ShiftPace(By(-1))),
            (Char('+'), Action::ShiftPace(By(1))),
            (Char('='), Action::ShiftPace(By(1))),
        ],
        "slower, faster",
    )
    .footer("speed"),
    bind(&[(Char('i'), Action::ToggleAnswer)], "the exact answer").footer("answer"),
    bind(&[(Char('n'), Action::AskPuzzle)], "change target and rule").footer("new"),
    bind(&[(Char('w'), Action::WatchFirstHouses)], "watch the first houses").footer("from 1"),
    bind(&[(RIGHT, Action::Step)], "one more house").footer("step"),
    bind(&[(Char('r'), Action::Restart)], "restart the search").footer("restart"),
    bind(&[(Char('t'), Action::SwitchPart)], "part 1 or part 2").footer("part"),
    bind(&[(Char('v'), Action::Race)], "race three methods").footer("race"),
    bind(
        &[(Char('['), Action::ShiftPace(First)), (Char(']'), Action::ShiftPace(Last))],
        "slowest, flat out",
    )
    .footer("min/max"),
    bind(&[(Key::Enter, Action::InspectRecord)], "inspect that record").footer("inspect"),
];

const LIST_KEYS: &[Binding<Action>] = &[
    bind(&[(UP, Action::ShiftRow(By(-1))), (DOWN, Action::ShiftRow(By(1)))], "move in the list")
        .footer("list"),
    bind(&[(Char('p'), Action::AskHouse)], "inspect any house").footer("any house"),
    bind(
        &[(Key::PageUp, Action::ShiftRow(Pages(-1))), (Key::PageDown, Action::ShiftRow(Pages(1)))],
        "a screen of rows",
    ),
    bind(
        &[(Key::Home, Action::ShiftRow(First)), (Key::End, Action::ShiftRow(Last))],
        "first, last row",
    ),
];

const RACE_KEYS: &[Binding<Action>] =
    &[bind(&[(Char('r'), Action::Race), (SPACE, Action::Race)], "race again").footer("again")];

const BACK_KEYS: &[Binding<Action>] =
    &[bind(&[(Key::Esc, Action::Back)], "back to the search").footer("back")];

pub fn keymap(mode: &Mode) -> Keymap<Action> {
    let keymap = Keymap::new();
    match mode {
        Mode::Watch => keymap
            .with(SEARCH_KEYS, identity)
            .with(LIST_KEYS, identity)
            .with(history::KEYS, Action::Travel),
        Mode::Inspect(_) => keymap.with(LIST_KEYS, identity).with(BACK_KEYS, identity),
        Mode::Race(_) => keymap.with(RACE_KEYS, identity).with(BACK_KEYS, identity),
    }
}
