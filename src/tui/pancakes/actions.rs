//! Everything the user can do on the Pancakes tab, and the keys that do it.

use super::PancakesMode;
use super::play::Play;
use super::replay::ScheduleChoice;
use crate::pancakes::Plate;
use crate::tui::input::Key::{self, Char};
use crate::tui::keys::Topic::{Choosing, Learning, Leaving, Moving, Playing};
use crate::tui::keys::{Binding, DOWN, Keymap, LEFT, RIGHT, SPACE, UP};
use crate::tui::scroll::Shift::{self, By, First, Last, Pages};
use crate::tui::tab::{HISTORY_KEYS, TabCommand};
use crate::tui::{Direction, list, player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PancakesAction {
    Play(TableAction),
    Restart,
    AskStacks,
    AskFile,
    AskCount,
    AskCap,
    Random,
    FindHalvingLoss,
    /// Moves the cursor, or on the curve the view, along the plates.
    ShiftPlate(Shift),
    OpenCurve,
    ShiftCap(Shift),
    ChooseCap(u64),
    BestCap,
    Zoom {
        closer: bool,
    },
    Replay(ScheduleChoice),
    CycleReplay(isize),
    Why,
    OpenTree,
    Walk(Direction),
    /// A layer of the tree, and an index in it.
    ChooseBranch(usize, usize),
    PlayTrail,
    OpenCases,
    PlayCase,
    Back,
}

/// What the user does at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    /// Changes how many pancakes are to move. A page is a tenth of the stack.
    Count(Shift),
    LiftOrPut,
    /// Lifts the pancakes above this height on a plate, or puts the lifted ones there.
    Touch(Plate, u64),
    Eat,
    EatAll,
    Hint,
    ToggleCoach,
    /// Goes back to before the minute that lost time.
    TryAgain,
    PutBack,
}

const fn count(shift: Shift) -> PancakesAction {
    PancakesAction::Play(TableAction::Count(shift))
}

const MOVE_KEYS: &[Binding<PancakesAction>] = &[
    Moving
        .bind(
            &[
                (LEFT, PancakesAction::ShiftPlate(By(-1))),
                (RIGHT, PancakesAction::ShiftPlate(By(1))),
            ],
            "choose a plate",
        )
        .each(&["previous plate", "next plate"])
        .footer("plate"),
    Playing
        .bind(&[(UP, count(By(1))), (DOWN, count(By(-1)))], "move more, fewer")
        .each(&["move more", "move fewer"])
        .footer("count"),
    Playing
        .bind(
            &[
                (SPACE, PancakesAction::Play(TableAction::LiftOrPut)),
                (Key::Enter, PancakesAction::Play(TableAction::LiftOrPut)),
            ],
            "lift, then put down",
        )
        .footer("move"),
    Playing
        .bind(&[(Char('e'), PancakesAction::Play(TableAction::Eat))], "eat for a minute")
        .footer("eat"),
];

const PLAY_KEYS: &[Binding<PancakesAction>] = &[
    Learning
        .bind(&[(Char('i'), PancakesAction::Play(TableAction::Hint))], "hint at the next minute")
        .footer("hint"),
    Learning
        .bind(&[(Char('r'), PancakesAction::Replay(ScheduleChoice::Best))], "replay the schedules")
        .footer("replay"),
    Choosing.bind(&[(Char('n'), PancakesAction::AskStacks)], "type new stacks").footer("new"),
    Learning.bind(&[(Char('v'), PancakesAction::OpenCurve)], "the cost curve"),
    Learning.bind(&[(Char('A'), PancakesAction::OpenTree)], "the tree of splits"),
    Learning
        .bind(&[(Char('I'), PancakesAction::Play(TableAction::ToggleCoach))], "coach on or off"),
    Playing.bind(&[(Char('E'), PancakesAction::Play(TableAction::EatAll))], "eat to the end"),
    Choosing.bind(&[(Char('f'), PancakesAction::FindHalvingLoss)], "find where halving loses"),
    Choosing.bind(&[(Char('x'), PancakesAction::Random)], "a random breakfast"),
    Choosing.bind(&[(Char('O'), PancakesAction::AskFile)], "open a Code Jam file"),
    Playing.bind(&[(Char('C'), PancakesAction::Restart)], "start the breakfast again"),
    Playing.bind(&[(Char('p'), PancakesAction::AskCount)], "type how many to move"),
    Playing
        .bind(
            &[(Key::PageUp, count(Pages(1))), (Key::PageDown, count(Pages(-1)))],
            "a tenth more, fewer",
        )
        .each(&["move a tenth more", "move a tenth fewer"]),
    Moving
        .bind(
            &[
                (Key::Home, PancakesAction::ShiftPlate(First)),
                (Key::End, PancakesAction::ShiftPlate(Last)),
            ],
            "first, last plate",
        )
        .each(&["first plate", "last plate"]),
    Playing.bind(&[(Key::Esc, PancakesAction::Back)], "put them back"),
];

const WHY_KEYS: &[Binding<PancakesAction>] =
    &[Learning.bind(&[(Char('W'), PancakesAction::Why)], "why none is quicker").footer("why")];

const AGAIN_KEYS: &[Binding<PancakesAction>] = &[Playing
    .bind(&[(Char('a'), PancakesAction::Play(TableAction::TryAgain))], "try again from the slip")
    .footer("try again")];

const fn walk(direction: Direction) -> PancakesAction {
    PancakesAction::Walk(direction)
}

const TREE_KEYS: &[Binding<PancakesAction>] = &[
    Moving
        .bind(&[(UP, walk(Direction::Up)), (DOWN, walk(Direction::Down))], "another choice")
        .each(&["previous choice", "next choice"])
        .footer("choice"),
    Moving
        .bind(
            &[(LEFT, walk(Direction::Left)), (RIGHT, walk(Direction::Right))],
            "a minute back, on",
        )
        .each(&["a minute back", "a minute on"])
        .footer("minute"),
    Playing
        .bind(
            &[(Key::Enter, PancakesAction::PlayTrail), (Char('a'), PancakesAction::PlayTrail)],
            "make those moves",
        )
        .footer("play"),
    Leaving.bind(&[(Key::Esc, PancakesAction::Back)], "back to the table").footer("back"),
];

const FILE_KEYS: &[Binding<PancakesAction>] = &[Choosing
    .bind(&[(Char('b'), PancakesAction::OpenCases)], "browse the file's cases")
    .footer("cases")];

const PAGE_KEYS: &[Binding<PancakesAction>] = &[Moving
    .bind(
        &[
            (Char('H'), PancakesAction::ShiftPlate(Pages(-1))),
            (Char('L'), PancakesAction::ShiftPlate(Pages(1))),
        ],
        "a screen of plates",
    )
    .each(&["a screen of plates left", "a screen of plates right"])];

const CURVE_KEYS: &[Binding<PancakesAction>] = &[
    Playing
        .bind(
            &[(LEFT, PancakesAction::ShiftCap(By(-1))), (RIGHT, PancakesAction::ShiftCap(By(1)))],
            "lower, higher cap",
        )
        .each(&["lower cap", "higher cap"])
        .footer("cap"),
    Learning
        .bind(
            &[
                (Char('r'), PancakesAction::Replay(ScheduleChoice::ChosenCap)),
                (SPACE, PancakesAction::Replay(ScheduleChoice::ChosenCap)),
            ],
            "replay this cap",
        )
        .footer("replay"),
    Learning.bind(&[(Char('i'), PancakesAction::BestCap)], "go to the best cap").footer("best"),
    Leaving
        .bind(
            &[(Key::Esc, PancakesAction::Back), (Char('v'), PancakesAction::Back)],
            "back to the table",
        )
        .footer("back"),
    Moving
        .bind(
            &[
                (UP, PancakesAction::Zoom { closer: false }),
                (DOWN, PancakesAction::Zoom { closer: true }),
            ],
            "zoom out, in",
        )
        .each(&["zoom out", "zoom in"])
        .footer("zoom"),
    Playing.bind(&[(Char('p'), PancakesAction::AskCap)], "type a cap").footer("type"),
    Playing
        .bind(
            &[
                (Key::Home, PancakesAction::ShiftCap(First)),
                (Key::End, PancakesAction::ShiftCap(Last)),
            ],
            "lowest, highest cap",
        )
        .each(&["lowest cap", "highest cap"]),
];

const LEAVE_KEYS: &[Binding<PancakesAction>] =
    &[Leaving.bind(&[(Key::Esc, PancakesAction::Back)], "leave the replay").footer("back")];

const SEARCH_KEYS: &[Binding<PancakesAction>] = &[Choosing
    .bind(&[(Char('f'), PancakesAction::FindHalvingLoss)], "find where halving loses")
    .footer("find another")];

const CASE_KEYS: &[Binding<PancakesAction>] = &[
    Choosing
        .bind(
            &[(SPACE, PancakesAction::PlayCase), (Key::Enter, PancakesAction::PlayCase)],
            "play that case",
        )
        .footer("play it"),
    Leaving
        .bind(
            &[(Key::Esc, PancakesAction::Back), (Char('b'), PancakesAction::Back)],
            "back to the table",
        )
        .footer("back"),
];

pub fn commands(
    mode: &PancakesMode,
    play: &Play,
    has_cases: bool,
) -> Keymap<TabCommand<PancakesAction>> {
    use TabCommand::{History, List, Own, Player};
    let is_over = play.table().is_clear();
    match mode {
        PancakesMode::Play => Keymap::new()
            .with_if(play.slip().is_some(), AGAIN_KEYS, Own)
            .with_if(is_over, WHY_KEYS, Own)
            .with_if(!is_over, MOVE_KEYS, Own)
            .with(HISTORY_KEYS, History)
            .with_if(has_cases, FILE_KEYS, Own)
            .with(PLAY_KEYS, Own)
            .with_if(!is_over, WHY_KEYS, Own)
            .with_if(is_over, MOVE_KEYS, Own)
            .with(PAGE_KEYS, Own),
        PancakesMode::Curve => {
            Keymap::new().with(CURVE_KEYS, Own).with(WHY_KEYS, Own).with(PAGE_KEYS, Own)
        }
        PancakesMode::Tree(_) => Keymap::new().with(TREE_KEYS, Own),
        PancakesMode::Bound(_) => Keymap::new()
            .with(player::KEYS, Player)
            .with(LEAVE_KEYS, Own)
            .with(player::MORE_KEYS, Player),
        PancakesMode::Replay(_) => Keymap::new()
            .with(player::KEYS, Player)
            .with(LEAVE_KEYS, Own)
            .with(player::MENU_KEYS, |by| Own(PancakesAction::CycleReplay(by)))
            .with(SEARCH_KEYS, Own)
            .with(player::MORE_KEYS, Player),
        PancakesMode::Cases(_) => {
            Keymap::new().with(list::KEYS, List).with(CASE_KEYS, Own).with(list::MORE_KEYS, List)
        }
    }
}
