//! Everything the user can do on the Elves tab, and the keys that do it.

use super::ElvesMode;
use crate::tui::input::Key::{self, Char};
use crate::tui::keys::Topic::{Choosing, Learning, Leaving, Playing};
use crate::tui::keys::{Binding, Keymap, RIGHT, SPACE};
use crate::tui::list;
use crate::tui::scroll::Shift::{self, By, First, Last};
use crate::tui::tab::{HISTORY_KEYS, TabCommand};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElvesAction {
    PauseOrResume,
    Run,
    Step,
    ShiftPace(Shift),
    Restart,
    WatchFirstHouses,
    SwitchPart,

    ToggleAnswer,
    AskPuzzle,
    AskHouse,
    InspectRecord,
    Race,
    Back,
}

const SEARCH_KEYS: &[Binding<ElvesAction>] = &[
    Playing.bind(&[(SPACE, ElvesAction::PauseOrResume)], "pause or resume").footer("pause"),
    Playing
        .bind(
            &[
                (Char('-'), ElvesAction::ShiftPace(By(-1))),
                (Char('+'), ElvesAction::ShiftPace(By(1))),
                (Char('='), ElvesAction::ShiftPace(By(1))),
            ],
            "slower, faster",
        )
        .each(&["slower", "faster"])
        .footer("speed"),
    Learning.bind(&[(Char('i'), ElvesAction::ToggleAnswer)], "the exact answer").footer("answer"),
    Choosing.bind(&[(Char('n'), ElvesAction::AskPuzzle)], "change target and rule").footer("new"),
    Learning
        .bind(&[(Char('w'), ElvesAction::WatchFirstHouses)], "watch the first houses")
        .footer("from 1"),
    Playing.bind(&[(RIGHT, ElvesAction::Step)], "one more house"),
    Playing.bind(&[(Char('r'), ElvesAction::Restart)], "restart the search"),
    Choosing.bind(&[(Char('t'), ElvesAction::SwitchPart)], "part 1 or part 2"),
    Learning.bind(&[(Char('v'), ElvesAction::Race)], "race three methods"),
    Playing
        .bind(
            &[
                (Char('['), ElvesAction::ShiftPace(First)),
                (Char(']'), ElvesAction::ShiftPace(Last)),
            ],
            "slowest, flat out",
        )
        .each(&["slowest", "flat out"]),
    Learning
        .bind(&[(Key::Enter, ElvesAction::InspectRecord)], "inspect that record")
        .footer("inspect"),
];

const HOUSE_KEYS: &[Binding<ElvesAction>] = &[Learning
    .bind(&[(Char('p'), ElvesAction::AskHouse)], "inspect any house")
    .footer("any house")];

const RACE_KEYS: &[Binding<ElvesAction>] = &[Playing
    .bind(&[(Char('r'), ElvesAction::Race), (SPACE, ElvesAction::Race)], "race again")
    .footer("again")];

const BACK_KEYS: &[Binding<ElvesAction>] =
    &[Leaving.bind(&[(Key::Esc, ElvesAction::Back)], "back to the search").footer("back")];

pub fn commands(mode: &ElvesMode) -> Keymap<TabCommand<ElvesAction>> {
    use TabCommand::{History, List, Own};
    let with_list = |keymap: Keymap<_>| {
        keymap.with(list::KEYS, List).with(HOUSE_KEYS, Own).with(list::MORE_KEYS, List)
    };
    match mode {
        ElvesMode::Watch => {
            with_list(Keymap::new().with(SEARCH_KEYS, Own)).with(HISTORY_KEYS, History)
        }
        ElvesMode::Inspect(_) => with_list(Keymap::new()).with(BACK_KEYS, Own),
        ElvesMode::Race(_) => Keymap::new().with(RACE_KEYS, Own).with(BACK_KEYS, Own),
    }
}
