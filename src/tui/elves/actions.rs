//! Everything the user can do on the Elves tab, and the keys that do it.

use super::ElvesMode;
use super::search::LiveSearch;
use crate::tui::input::Key::{self, Char};
use crate::tui::keys::Topic::{Choosing, Learning, Leaving, Playing};
use crate::tui::keys::{Binding, Keymap, LEFT, RIGHT, SPACE};
use crate::tui::scroll::Shift::{self, By, First, Last};
use crate::tui::tab::{HISTORY_KEYS, TabCommand};
use crate::tui::{list, player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElvesAction {
    PauseOrResume,
    Run,
    /// Runs a new search, unless it would be over before there was time to guess.
    Begin,
    Step,
    ShiftPace(Shift),
    Restart,
    WatchFirstHouses,
    SwitchPart,
    AskGuess,
    Build,
    /// Turns the exponent in hand up, or down.
    Turn(bool),
    ReplayExact,
    ToggleAnswer,
    AskPuzzle,
    AskHouse,
    InspectRecord,
    Race,
    Back,
}

const SPACE_KEY: Binding<ElvesAction> =
    Playing.bind(&[(SPACE, ElvesAction::PauseOrResume)], "pause or resume");
const PAUSE_KEYS: &[Binding<ElvesAction>] = &[SPACE_KEY.footer("pause")];
const RESUME_KEYS: &[Binding<ElvesAction>] = &[SPACE_KEY.footer("search")];

const SEARCH_KEYS: &[Binding<ElvesAction>] = &[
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
    Playing.bind(&[(Char('g'), ElvesAction::AskGuess)], "guess the house").footer("guess"),
    Learning.bind(&[(Char('b'), ElvesAction::Build)], "build a house from primes").footer("build"),
    Choosing.bind(&[(Char('n'), ElvesAction::AskPuzzle)], "change target and rule").footer("new"),
    Learning.bind(&[(Char('i'), ElvesAction::ToggleAnswer)], "the exact answer").footer("answer"),
    Learning.bind(&[(Char('W'), ElvesAction::ReplayExact)], "replay the exact search"),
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

const INSPECT_KEYS: &[Binding<ElvesAction>] = &[
    Learning.bind(&[(Char('b'), ElvesAction::Build)], "build a house from primes").footer("build"),
    Playing.bind(&[(Char('g'), ElvesAction::AskGuess)], "guess the house").footer("guess"),
];

const BUILD_KEYS: &[Binding<ElvesAction>] = &[
    Playing
        .bind(
            &[
                (LEFT, ElvesAction::Turn(false)),
                (RIGHT, ElvesAction::Turn(true)),
                (Char('-'), ElvesAction::Turn(false)),
                (Char('+'), ElvesAction::Turn(true)),
            ],
            "lower, higher exponent",
        )
        .each(&["lower exponent", "higher exponent"])
        .footer("exponent"),
    Playing.bind(&[(Char('g'), ElvesAction::AskGuess)], "guess the house").footer("guess"),
    Choosing
        .bind(&[(Char('p'), ElvesAction::AskHouse)], "start from any house")
        .footer("any house"),
];

const RACE_KEYS: &[Binding<ElvesAction>] = &[Playing
    .bind(&[(Char('r'), ElvesAction::Race), (SPACE, ElvesAction::Race)], "race again")
    .footer("again")];

const BACK_KEYS: &[Binding<ElvesAction>] =
    &[Leaving.bind(&[(Key::Esc, ElvesAction::Back)], "back to the search").footer("back")];

pub fn commands(mode: &ElvesMode, search: &LiveSearch) -> Keymap<TabCommand<ElvesAction>> {
    use TabCommand::{History, List, Own, Player};
    let with_list = |keymap: Keymap<_>| {
        keymap.with(list::KEYS, List).with(HOUSE_KEYS, Own).with(list::MORE_KEYS, List)
    };
    match mode {
        ElvesMode::Watch => {
            let space = match search.is_running() {
                _ if search.is_over() => &[SPACE_KEY],
                true => PAUSE_KEYS,
                false => RESUME_KEYS,
            };
            with_list(Keymap::new().with(space, Own).with(SEARCH_KEYS, Own))
                .with(HISTORY_KEYS, History)
        }
        ElvesMode::Inspect(_) => {
            with_list(Keymap::new()).with(INSPECT_KEYS, Own).with(BACK_KEYS, Own)
        }
        ElvesMode::Build(_) => Keymap::new()
            .with(list::KEYS, List)
            .with(BUILD_KEYS, Own)
            .with(BACK_KEYS, Own)
            .with(list::MORE_KEYS, List),
        ElvesMode::Exact(_) => Keymap::new()
            .with(player::KEYS, Player)
            .with(BACK_KEYS, Own)
            .with(player::MORE_KEYS, Player),
        ElvesMode::Race(_) => Keymap::new().with(RACE_KEYS, Own).with(BACK_KEYS, Own),
    }
}
