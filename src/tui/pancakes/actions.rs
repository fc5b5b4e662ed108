//! Everything the user can do on the Pancakes tab, and the keys that do it.

use std::convert::identity;

use super::show::Story;
use super::{Mode, PancakesTab};
use crate::pancakes::Plate;
use crate::tui::history::{self, Travel};
use crate::tui::input::Key::{self, Char};
use crate::tui::keys::{Binding, DOWN, Keymap, LEFT, RIGHT, SPACE, UP, bind};
use crate::tui::player::{self, Control};
use crate::tui::scroll::Shift::{self, By, First, Last, Pages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Step),
    Travel(Travel),
    Hint,
    Ask(Subject),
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
    Replay(Story),
    CycleStory(isize),
    Player(Control),
    OpenCases,
    ShiftCase(Shift),
    PlayCase,
    Back,
}

/// What the user does at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Changes how many pancakes are to move. A page is a tenth of the stack.
    Count(Shift),
    LiftOrPut,
    /// Lifts the pancakes above this height on a plate, or puts the lifted ones there.
    Touch(Plate, u64),
    Eat,
    EatAll,
    Restart,
}

/// What a form asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Stacks,
    File,
    Count,
    Cap,
}

const fn count(shift: Shift) -> Action {
    Action::Play(Step::Count(shift))
}

const MOVE_KEYS: &[Binding<Action>] = &[
    bind(
        &[(LEFT, Action::ShiftPlate(By(-1))), (RIGHT, Action::ShiftPlate(By(1)))],
        "choose a plate",
    )
    .footer("plate"),
    bind(&[(UP, count(By(1))), (DOWN, count(By(-1)))], "move more, fewer").footer("count"),
    bind(
        &[(SPACE, Action::Play(Step::LiftOrPut)), (Key::Enter, Action::Play(Step::LiftOrPut))],
        "lift, then put down",
    )
    .footer("move"),
    bind(&[(Char('e'), Action::Play(Step::Eat))], "eat for a minute").footer("eat"),
];

const PLAY_KEYS: &[Binding<Action>] = &[
    bind(&[(Char('i'), Action::Hint)], "hint at the next minute").footer("hint"),
    bind(&[(Char('r'), Action::Replay(Story::Best))], "replay the schedules").footer("replay"),
    bind(&[(Char('n'), Action::Ask(Subject::Stacks))], "type new stacks").footer("new"),
    bind(&[(Char('v'), Action::OpenCurve)], "the cost curve").footer("curve"),
    bind(&[(Char('E'), Action::Play(Step::EatAll))], "eat to the end").footer("eat all"),
    bind(&[(Char('f'), Action::FindHalvingLoss)], "find where halving loses")
        .footer("beat halving"),
    bind(&[(Char('x'), Action::Random)], "a random breakfast").footer("random"),
    bind(&[(Char('O'), Action::Ask(Subject::File))], "open a Code Jam file").footer("file"),
    bind(&[(Char('C'), Action::Play(Step::Restart))], "start the breakfast again")
        .footer("restart"),
    bind(&[(Char('p'), Action::Ask(Subject::Count))], "type how many to move"),
    bind(
        &[(Key::PageUp, count(Pages(1))), (Key::PageDown, count(Pages(-1)))],
        "a tenth more, fewer",
    ),
    bind(
        &[(Key::Home, Action::ShiftPlate(First)), (Key::End, Action::ShiftPlate(Last))],
        "first, last plate",
    ),
    bind(&[(Key::Esc, Action::Back)], "put them back"),
];

const FILE_KEYS: &[Binding<Action>] =
    &[bind(&[(Char('b'), Action::OpenCases)], "browse the file's cases").footer("cases")];

const PAGE_KEYS: &[Binding<Action>] = &[bind(
    &[(Char('H'), Action::ShiftPlate(Pages(-1))), (Char('L'), Action::ShiftPlate(Pages(1)))],
    "a screen of plates",
)];

const CURVE_KEYS: &[Binding<Action>] = &[
    bind(
        &[(LEFT, Action::ShiftCap(By(-1))), (RIGHT, Action::ShiftCap(By(1)))],
        "lower, higher cap",
    )
    .footer("cap"),
    bind(
        &[(Char('r'), Action::Replay(Story::ChosenCap)), (SPACE, Action::Replay(Story::ChosenCap))],
        "replay this cap",
    )
    .footer("replay"),
    bind(&[(Char('i'), Action::BestCap)], "go to the best cap").footer("best"),
    bind(&[(Key::Esc, Action::Back), (Char('v'), Action::Back)], "back to the table")
        .footer("back"),
    bind(
        &[(UP, Action::Zoom { closer: false }), (DOWN, Action::Zoom { closer: true })],
        "zoom out, in",
    )
    .footer("zoom"),
    bind(&[(Char('p'), Action::Ask(Subject::Cap))], "type a cap").footer("type"),
    bind(
        &[(Key::Home, Action::ShiftCap(First)), (Key::End, Action::ShiftCap(Last))],
        "lowest, highest cap",
    ),
];

const STORY_KEYS: &[Binding<Action>] = &[
    bind(&[(Key::Esc, Action::Back)], "leave the replay").footer("back"),
    bind(&[(Char('r'), Action::CycleStory(1)), (DOWN, Action::CycleStory(1))], "next replay")
        .footer("next replay"),
    bind(&[(Char('R'), Action::CycleStory(-1)), (UP, Action::CycleStory(-1))], "previous replay"),
];

const SEARCH_KEYS: &[Binding<Action>] =
    &[bind(&[(Char('f'), Action::FindHalvingLoss)], "find where halving loses")
        .footer("find another")];

const CASE_KEYS: &[Binding<Action>] = &[
    bind(&[(UP, Action::ShiftCase(By(-1))), (DOWN, Action::ShiftCase(By(1)))], "choose a case")
        .footer("case"),
    bind(&[(SPACE, Action::PlayCase), (Key::Enter, Action::PlayCase)], "play that case")
        .footer("play it"),
    bind(&[(Key::Esc, Action::Back), (Char('b'), Action::Back)], "back to the table")
        .footer("back"),
    bind(
        &[
            (Key::PageUp, Action::ShiftCase(Pages(-1))),
            (Key::PageDown, Action::ShiftCase(Pages(1))),
        ],
        "a screen of cases",
    ),
    bind(
        &[(Key::Home, Action::ShiftCase(First)), (Key::End, Action::ShiftCase(Last))],
        "first, last case",
    ),
];

impl PancakesTab {
    pub(super) fn keymap(&self) -> Keymap<Action> {
        let keymap = Keymap::new();
        match self.mode {
            Mode::Play => keymap
                .with(MOVE_KEYS, identity)
                .with(history::KEYS, Action::Travel)
                .with(if self.cases.is_some() { FILE_KEYS } else { &[] }, identity)
                .with(PLAY_KEYS, identity)
                .with(PAGE_KEYS, identity),
            Mode::Curve => keymap.with(CURVE_KEYS, identity).with(PAGE_KEYS, identity),
            Mode::Replay(_) => keymap
                .with(player::KEYS, Action::Player)
                .with(STORY_KEYS, identity)
                .with(SEARCH_KEYS, identity)
                .with(player::MORE_KEYS, Action::Player),
            Mode::Cases => keymap.with(CASE_KEYS, identity),
            // A form has keys of its own.
            Mode::Ask(_) => keymap,
        }
    }
}
