//! Everything the user can do on the Rat tab, and the keys that do it.

use super::RatMode;
use super::solver::SolveRequest;
use crate::rat::replay::Story;
use crate::rat::{Member, Spot};
use crate::tui::input::Direction::{self, Down, Left, Right, Up};
use crate::tui::input::Key::{self, Char};
use crate::tui::keys::Topic::{Choosing, Learning, Leaving, Moving, Playing};
use crate::tui::keys::{Binding, DOWN, Keymap, LEFT, RIGHT, SPACE, UP};
use crate::tui::scroll::Shift;
use crate::tui::tab::{HISTORY_KEYS, TabCommand};
use crate::tui::{list, player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatAction {
    Move(Direction, Reach),
    MoveOnMap(Direction),
    MoveTo(Spot),
    SwitchPane,
    Zoom,
    Edit(Edit),

    Hint,
    Solve(SolveRequest),
    ToggleHeat,
    AskPuzzle,
    AskPlan,

    CycleStory(isize),

    Adopt,
    Watch,
    OpenChart,
    ChooseMember(Member),
    OpenMember,
    OpenGraphs,
    PlayGraph,
    Back,
}

/// What the arrows move about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    /// The grid, on a board that has no map.
    GridAlone,
    Grid,
    Map,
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

const fn step(direction: Direction) -> RatAction {
    RatAction::Move(direction, Reach::Step)
}

const fn page(direction: Direction) -> RatAction {
    RatAction::Move(direction, Reach::Page)
}

const fn edge(direction: Direction) -> RatAction {
    RatAction::Move(direction, Reach::Edge)
}

const GRID_KEYS: &[Binding<RatAction>] = &[Moving
    .bind(
        &[(LEFT, step(Left)), (UP, step(Up)), (DOWN, step(Down)), (RIGHT, step(Right))],
        "move a house or a day",
    )
    .each(&["a house left", "a day back", "a day on", "a house right"])
    .footer("move")];

const fn roam(direction: Direction) -> RatAction {
    RatAction::MoveOnMap(direction)
}

const MAP_KEYS: &[Binding<RatAction>] = &[Moving
    .bind(
        &[(LEFT, roam(Left)), (UP, roam(Up)), (DOWN, roam(Down)), (RIGHT, roam(Right))],
        "move about the map",
    )
    .each(&["left on the map", "up on the map", "down on the map", "right on the map"])
    .footer("move")];

const DAY_KEYS: &[(Key, RatAction)] = &[(Char('['), step(Up)), (Char(']'), step(Down))];

const TO_MAP_KEYS: &[Binding<RatAction>] = &[
    Moving.bind(&[(Char('M'), RatAction::SwitchPane)], "arrows to the map").footer("map"),
    Moving.bind(DAY_KEYS, "previous, next day").each(&["previous day", "next day"]),
];

const TO_GRID_KEYS: &[Binding<RatAction>] = &[
    Moving.bind(DAY_KEYS, "previous, next day").each(&["previous day", "next day"]).footer("day"),
    Moving.bind(&[(Char('M'), RatAction::SwitchPane)], "arrows to the grid").footer("grid"),
];

const TRAP_KEYS: &[Binding<RatAction>] = &[Playing
    .bind(
        &[(SPACE, RatAction::Edit(Edit::Toggle)), (Key::Enter, RatAction::Edit(Edit::Toggle))],
        "set or lift a trap",
    )
    .footer("trap")];

const EDIT_KEYS: &[Binding<RatAction>] = &[
    Learning.bind(&[(Char('i'), RatAction::Hint)], "hint at the next trap").footer("hint"),
    Learning
        .bind(
            &[(Char('r'), RatAction::Solve(SolveRequest::Replay(Story::Best)))],
            "replay the strategies",
        )
        .footer("replay"),
    Choosing.bind(&[(Char('n'), RatAction::AskPuzzle)], "change board and traps").footer("new"),
    Learning.bind(&[(Char('s'), RatAction::Solve(SolveRequest::FillIn))], "fill in a best plan"),
    Learning.bind(&[(Char('w'), RatAction::Watch)], "watch the rat escape"),
    Learning.bind(&[(Char('v'), RatAction::ToggleHeat)], "odds and heat map"),
    Learning.bind(&[(Char('b'), RatAction::OpenChart)], "bonus: days for any size"),
    Learning.bind(&[(Char('f'), RatAction::Solve(SolveRequest::Fewest))], "find the fewest traps"),
    Playing.bind(&[(Char('p'), RatAction::AskPlan)], "type a plan"),
    Playing.bind(&[(Char('m'), RatAction::Edit(Edit::Mirror))], "mirror the plan"),
    Playing.bind(&[(Char('o'), RatAction::Edit(Edit::InsertDay))], "insert a day"),
    Playing.bind(
        &[
            (Char('d'), RatAction::Edit(Edit::DeleteDay)),
            (Key::Delete, RatAction::Edit(Edit::DeleteDay)),
        ],
        "delete the day",
    ),
    Playing.bind(&[(Char('c'), RatAction::Edit(Edit::ClearDay))], "clear the day"),
    Playing.bind(&[(Char('C'), RatAction::Edit(Edit::Clear))], "clear the plan"),
    Moving
        .bind(&[(Key::Home, edge(Left)), (Key::End, edge(Right))], "first, last house")
        .each(&["first house", "last house"]),
    Moving
        .bind(&[(Char('H'), page(Left)), (Char('L'), page(Right))], "a screen of houses")
        .each(&["a screen of houses left", "a screen of houses right"]),
    Moving
        .bind(&[(Char('g'), edge(Up)), (Char('G'), edge(Down))], "first, last day")
        .each(&["first day", "last day"]),
    Moving
        .bind(&[(Key::PageUp, page(Up)), (Key::PageDown, page(Down))], "a screen of days")
        .each(&["a screen of days up", "a screen of days down"]),
    Playing.bind(&[(Key::Esc, RatAction::Back)], "cancel, or put away"),
];

const ZOOM_KEYS: &[Binding<RatAction>] =
    &[Learning.bind(&[(Char('z'), RatAction::Zoom)], "zoom out, or back in").footer("zoom")];

const ADOPT_KEYS: &[Binding<RatAction>] =
    &[Playing.bind(&[(Char('a'), RatAction::Adopt)], "adopt the replayed plan")];

const BACK_KEYS: &[Binding<RatAction>] =
    &[Leaving.bind(&[(Key::Esc, RatAction::Back)], "back to your plan").footer("back")];

const SIZE_KEYS: &[Binding<Shift>] = &[
    Choosing
        .bind(&[(UP, Shift::By(-1)), (DOWN, Shift::By(1))], "smaller, larger board")
        .each(&["smaller board", "larger board"])
        .footer("size"),
    Choosing
        .bind(&[(Char('g'), Shift::First), (Char('G'), Shift::Last)], "the smallest, largest board")
        .each(&["the smallest board", "the largest board"]),
];

const CHART_KEYS: &[Binding<RatAction>] = &[
    Choosing
        .bind(&[(LEFT, step(Left)), (RIGHT, step(Right))], "fewer, more traps")
        .each(&["fewer traps", "more traps"])
        .footer("traps"),
    Choosing
        .bind(
            &[(SPACE, RatAction::OpenMember), (Key::Enter, RatAction::OpenMember)],
            "open that puzzle",
        )
        .footer("open"),
    Leaving
        .bind(&[(Key::Esc, RatAction::Back), (Char('b'), RatAction::Back)], "back to your plan")
        .footer("back"),
];

const FILE_KEYS: &[Binding<RatAction>] = &[Choosing
    .bind(&[(Char('O'), RatAction::OpenGraphs)], "browse the file's graphs")
    .footer("graphs")];

const GRAPH_KEYS: &[Binding<RatAction>] = &[Choosing
    .bind(
        &[(Key::Enter, RatAction::PlayGraph), (SPACE, RatAction::PlayGraph)],
        "hunt on that graph",
    )
    .footer("hunt")];

/// Zooming comes early if the plan `is_zoomed` or does not fit, so that the footer has it.
pub fn commands(
    mode: &RatMode,
    pane: Pane,
    has_graphs: bool,
    is_zoomed: bool,
) -> Keymap<TabCommand<RatAction>> {
    use TabCommand::{History, List, Own, Player};
    match mode {
        RatMode::Edit => Keymap::new()
            .with(if pane == Pane::Map { MAP_KEYS } else { GRID_KEYS }, Own)
            .with(TRAP_KEYS, Own)
            .with_if(has_graphs, FILE_KEYS, Own)
            .with_if(pane == Pane::Grid, TO_MAP_KEYS, Own)
            .with_if(pane == Pane::Map, TO_GRID_KEYS, Own)
            .with(HISTORY_KEYS, History)
            .with_if(is_zoomed, ZOOM_KEYS, Own)
            .with(EDIT_KEYS, Own)
            .with_if(!is_zoomed, ZOOM_KEYS, Own),
        RatMode::Replay(replay) => Keymap::new()
            .with(player::KEYS, Player)
            .with(ZOOM_KEYS, Own)
            .with(BACK_KEYS, Own)
            .with_if(replay.story.is_some(), player::MENU_KEYS, |by| Own(RatAction::CycleStory(by)))
            .with_if(replay.story.is_some(), ADOPT_KEYS, Own)
            .with(player::MORE_KEYS, Player),
        RatMode::Graphs(_) => Keymap::new()
            .with(list::KEYS, List)
            .with(GRAPH_KEYS, Own)
            .with(BACK_KEYS, Own)
            .with(list::MORE_KEYS, List),
        RatMode::Chart(_) => {
            Keymap::new().with(SIZE_KEYS, List).with(CHART_KEYS, Own).with(list::MORE_KEYS, List)
        }
    }
}
