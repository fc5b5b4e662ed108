//! Everything the user can do on the Rat tab, and the keys that do it.

use std::convert::identity;

use super::search::Errand;
use super::{Mode, Pane};
use crate::rat::replay::Story;
use crate::rat::{Member, Spot};
use crate::tui::history::{self, Travel};
use crate::tui::input::Direction::{self, Down, Left, Right, Up};
use crate::tui::input::Key::{self, Char};
use crate::tui::keys::{Binding, DOWN, Keymap, LEFT, RIGHT, SPACE, UP, bind};
use crate::tui::player::{self, Control};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction, Reach),
    MoveOnMap(Direction),
    SwitchPane,
    Edit(Edit),
    Travel(Travel),
    Hint,
    Search(Errand),
    ToggleHeat,
    AskPuzzle,
    AskPlan,
    Replay(Story),
    CycleStory(isize),
    Play(Control),
    Adopt,
    Watch,
    OpenChart,
    ChooseRow(Member),
    OpenRow,
    Back,
}

/// How far a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Step,
    /// A notch of the mouse wheel, which moves the view along with the cursor.
    Notch,
    Page,
    Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Toggle,
    ToggleAt(Spot),
    InsertDay,
    DeleteDay,
    ClearDay,
    Clear,
    Mirror,
}

const fn step(direction: Direction) -> Action {
    Action::Move(direction, Reach::Step)
}

const fn page(direction: Direction) -> Action {
    Action::Move(direction, Reach::Page)
}

const fn edge(direction: Direction) -> Action {
    Action::Move(direction, Reach::Edge)
}

const GRID_KEYS: &[Binding<Action>] = &[bind(
    &[(LEFT, step(Left)), (UP, step(Up)), (DOWN, step(Down)), (RIGHT, step(Right))],
    "move a house or a day",
)
.footer("move")];

const fn roam(direction: Direction) -> Action {
    Action::MoveOnMap(direction)
}

const MAP_KEYS: &[Binding<Action>] = &[bind(
    &[(LEFT, roam(Left)), (UP, roam(Up)), (DOWN, roam(Down)), (RIGHT, roam(Right))],
    "move about the map",
)
.footer("move")];

const DAY_KEYS: &[(Key, Action)] = &[(Char('['), step(Up)), (Char(']'), step(Down))];

const TO_MAP_KEYS: &[Binding<Action>] = &[
    bind(&[(Char('M'), Action::SwitchPane)], "arrows to the map").footer("map"),
    bind(DAY_KEYS, "previous, next day"),
];

const TO_GRID_KEYS: &[Binding<Action>] = &[
    bind(DAY_KEYS, "previous, next day").footer("day"),
    bind(&[(Char('M'), Action::SwitchPane)], "arrows to the grid").footer("grid"),
];

const TRAP_KEYS: &[Binding<Action>] = &[bind(
    &[(SPACE, Action::Edit(Edit::Toggle)), (Key::Enter, Action::Edit(Edit::Toggle))],
    "set or lift a trap",
)
.footer("trap")];

const EDIT_KEYS: &[Binding<Action>] = &[
    bind(&[(Char('i'), Action::Hint)], "hint at the next trap").footer("hint"),
    bind(&[(Char('r'), Action::Replay(Story::Best))], "replay the strategies").footer("replay"),
    bind(&[(Char('n'), Action::AskPuzzle)], "change board and traps").footer("new puzzle"),
    bind(&[(Char('s'), Action::Search(Errand::FillIn))], "fill in a best plan").footer("solve"),
    bind(&[(Char('w'), Action::Watch)], "watch the rat escape").footer("watch"),
    bind(&[(Char('v'), Action::ToggleHeat)], "heat map on or off").footer("heat"),
    bind(&[(Char('b'), Action::OpenChart)], "bonus: days for any size").footer("bonus"),
    bind(&[(Char('f'), Action::Search(Errand::Fewest))], "find the fewest traps")
        .footer("fewest traps"),
    bind(&[(Char('p'), Action::AskPlan)], "type a plan").footer("type"),
    bind(&[(Char('m'), Action::Edit(Edit::Mirror))], "mirror the plan").footer("mirror"),
    bind(&[(Char('o'), Action::Edit(Edit::InsertDay))], "insert a day").footer("insert"),
    bind(
        &[(Char('d'), Action::Edit(Edit::DeleteDay)), (Key::Delete, Action::Edit(Edit::DeleteDay))],
        "delete the day",
    )
    .footer("delete"),
    bind(&[(Char('c'), Action::Edit(Edit::ClearDay))], "clear the day").footer("clear day"),
    bind(&[(Char('C'), Action::Edit(Edit::Clear))], "clear the plan"),
    bind(&[(Key::Home, edge(Left)), (Key::End, edge(Right))], "first, last house"),
    bind(&[(Char('H'), page(Left)), (Char('L'), page(Right))], "a screen of houses"),
    bind(&[(Char('g'), edge(Up)), (Char('G'), edge(Down))], "first, last day"),
    bind(&[(Key::PageUp, page(Up)), (Key::PageDown, page(Down))], "a screen of days"),
    bind(&[(Key::Esc, Action::Back)], "cancel, or put away"),
];

const STORY_KEYS: &[Binding<Action>] = &[
    bind(&[(Char('r'), Action::CycleStory(1)), (DOWN, Action::CycleStory(1))], "next replay")
        .footer("next replay"),
    bind(&[(Char('R'), Action::CycleStory(-1)), (UP, Action::CycleStory(-1))], "previous replay"),
    bind(&[(Char('a'), Action::Adopt)], "adopt the replayed plan").footer("adopt plan"),
];

const BACK_KEYS: &[Binding<Action>] =
    &[bind(&[(Key::Esc, Action::Back)], "back to your plan").footer("back")];

const CHART_KEYS: &[Binding<Action>] = &[
    bind(&[(UP, step(Up)), (DOWN, step(Down))], "smaller, larger board").footer("size"),
    bind(&[(LEFT, step(Left)), (RIGHT, step(Right))], "fewer, more traps").footer("traps"),
    bind(&[(SPACE, Action::OpenRow), (Key::Enter, Action::OpenRow)], "open that puzzle")
        .footer("open"),
    bind(&[(Key::Esc, Action::Back), (Char('b'), Action::Back)], "back to your plan")
        .footer("back"),
    bind(&[(Key::PageUp, page(Up)), (Key::PageDown, page(Down))], "a screen of rows"),
    bind(&[(Key::Home, edge(Up)), (Char('g'), edge(Up))], "the smallest board"),
    bind(&[(Key::End, edge(Down)), (Char('G'), edge(Down))], "the largest board"),
];

pub fn keymap(mode: &Mode, pane: Pane) -> Keymap<Action> {
    let keymap = Keymap::new();
    let (arrows, switch) = match pane {
        Pane::GridAlone => (GRID_KEYS, &[][..]),
        Pane::Grid => (GRID_KEYS, TO_MAP_KEYS),
        Pane::Map => (MAP_KEYS, TO_GRID_KEYS),
    };
    match mode {
        Mode::Edit => keymap
            .with(arrows, identity)
            .with(TRAP_KEYS, identity)
            .with(switch, identity)
            .with(history::KEYS, Action::Travel)
            .with(EDIT_KEYS, identity),
        Mode::Replay(show) => keymap
            .with(player::KEYS, Action::Play)
            .with(BACK_KEYS, identity)
            .with(if show.replay.story().is_some() { STORY_KEYS } else { &[] }, identity)
            .with(player::MORE_KEYS, Action::Play),
        Mode::Chart(_) => keymap.with(CHART_KEYS, identity),
        // A form has keys of its own.
        Mode::Ask(_) => keymap,
    }
}
