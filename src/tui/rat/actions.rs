//! Everything the user can do on the Rat tab, and the keys that do it.

use super::menu::ReplayChoice;
use super::mode::RatMode;
use super::solver::SolveRequest;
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

    /// Opens the first in the menu.
    OpenReplays,
    CycleReplay(isize),
    Adopt,
    Try,
    UndoTry,

    DraftStart,
    NextStart,
    AcceptStart,

    Watch,
    OpenChart,
    ChooseMember(Member),
    OpenMember,
    AskDays,
    RevealChart,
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

/// What decides the keys, besides the mode.
#[derive(Clone, Copy)]
pub struct Situation {
    pub pane: Pane,
    pub has_graphs: bool,
    /// Whether the user has zoomed, or the plan does not fit.
    pub is_zoomed: bool,
    /// Whether the plan is a best one, or none can win.
    pub is_settled: bool,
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
    Learning.bind(&[(Char('i'), RatAction::Hint)], "hint: idea, day, then cell").footer("hint"),
    Learning.bind(&[(Char('r'), RatAction::OpenReplays)], "replay the strategies").footer("replay"),
    Choosing.bind(&[(Char('n'), RatAction::AskPuzzle)], "change board and traps").footer("new"),
    Learning.bind(&[(Char('s'), RatAction::Solve(SolveRequest::FillIn))], "fill in a best plan"),
    Learning.bind(&[(Char('A'), replay(ReplayChoice::EveryPlan))], "see every best plan"),
    Choosing.bind(&[(Char('B'), RatAction::DraftStart)], "set where the rat begins"),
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

const fn replay(choice: ReplayChoice) -> RatAction {
    RatAction::Solve(SolveRequest::Replay(choice))
}

const WHY_KEYS: &[Binding<RatAction>] = &[Learning
    .bind(&[(Char('W'), replay(ReplayChoice::Why))], "why no plan does better")
    .footer("why")];

const TRY_KEYS: &[Binding<RatAction>] =
    &[Playing.bind(&[(Key::Enter, RatAction::Try)], "try it yourself").footer("try")];

const TRIAL_KEYS: &[Binding<RatAction>] = &[
    Playing.bind(&[(Char('u'), RatAction::UndoTry)], "undo").footer("undo"),
    Playing.bind(&[(Char('C'), RatAction::Edit(Edit::Clear))], "lift every trap").footer("clear"),
    Leaving.bind(&[(Key::Esc, RatAction::Back)], "back to the proof").footer("back"),
];

const SIDEWAYS_KEYS: &[Binding<RatAction>] = &[Moving
    .bind(&[(LEFT, step(Left)), (RIGHT, step(Right))], "choose a house")
    .each(&["a house left", "a house right"])
    .footer("move")];

const START_KEYS: &[Binding<RatAction>] = &[
    Playing
        .bind(&[(SPACE, RatAction::Edit(Edit::Toggle))], "add or rule out a house")
        .footer("switch"),
    Playing.bind(&[(Key::Enter, RatAction::AcceptStart)], "hunt from that start").footer("accept"),
    Leaving.bind(&[(Key::Esc, RatAction::Back)], "leave the start as it was").footer("cancel"),
    Choosing.bind(&[(Char('B'), RatAction::NextStart)], "even, odd or anywhere").footer("even/odd"),
    Playing.bind(&[(Char('C'), RatAction::Edit(Edit::Clear))], "rule out every house"),
];

const QUIZ_KEYS: &[Binding<RatAction>] = &[
    Playing.bind(&[(Char('p'), RatAction::AskDays)], "type your answer").footer("answer"),
    Learning.bind(&[(Char('s'), RatAction::RevealChart)], "show every value").footer("show all"),
];

const ZOOM_KEYS: &[Binding<RatAction>] =
    &[Learning.bind(&[(Char('z'), RatAction::Zoom)], "zoom out, or back in").footer("zoom")];

const ADOPT_KEYS: &[Binding<RatAction>] =
    &[Playing.bind(&[(Char('a'), RatAction::Adopt)], "adopt the replayed plan").footer("adopt")];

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

/// Keys that matter just now come early, so that the footer has them.
pub fn commands(mode: &RatMode, situation: Situation) -> Keymap<TabCommand<RatAction>> {
    use TabCommand::{History, List, Own, Player};
    let Situation { pane, has_graphs, is_zoomed, is_settled } = situation;
    let setting_traps = || {
        Keymap::new()
            .with(if pane == Pane::Map { MAP_KEYS } else { GRID_KEYS }, Own)
            .with(TRAP_KEYS, Own)
    };
    let with_panes = |keymap: Keymap<_>| {
        keymap.with_if(pane == Pane::Grid, TO_MAP_KEYS, Own).with_if(
            pane == Pane::Map,
            TO_GRID_KEYS,
            Own,
        )
    };
    match mode {
        RatMode::Edit => with_panes(
            setting_traps().with_if(is_settled, WHY_KEYS, Own).with_if(has_graphs, FILE_KEYS, Own),
        )
        .with(HISTORY_KEYS, History)
        .with_if(is_zoomed, ZOOM_KEYS, Own)
        .with(EDIT_KEYS, Own)
        .with_if(!is_zoomed, ZOOM_KEYS, Own)
        .with_if(!is_settled, WHY_KEYS, Own),
        RatMode::Replay(_) | RatMode::Proof(_) | RatMode::BestPlans(_) => {
            let (is_listed, is_proof) =
                (mode.choice().is_some(), matches!(mode, RatMode::Proof(_)));
            let is_browsing = matches!(mode, RatMode::BestPlans(_));
            let has_trial = matches!(mode, RatMode::Proof(proof) if proof.trial().is_some());
            Keymap::new()
                .with(player::KEYS, Player)
                .with_if(has_trial, TRY_KEYS, Own)
                .with_if(is_browsing, ADOPT_KEYS, Own)
                .with_if(!is_proof, ZOOM_KEYS, Own)
                .with(BACK_KEYS, Own)
                .with_if(is_listed, player::MENU_KEYS, |by| Own(RatAction::CycleReplay(by)))
                .with(player::MORE_KEYS, Player)
                .with_if(is_listed && !is_proof && !is_browsing, ADOPT_KEYS, Own)
                .with_if(!is_proof, WHY_KEYS, Own)
        }
        RatMode::Trial(_) => with_panes(setting_traps().with(TRIAL_KEYS, Own)),
        RatMode::Start(_) => Keymap::new()
            .with(if pane == Pane::Map { MAP_KEYS } else { SIDEWAYS_KEYS }, Own)
            .with(START_KEYS, Own),
        RatMode::Graphs(_) => Keymap::new()
            .with(list::KEYS, List)
            .with(GRAPH_KEYS, Own)
            .with(BACK_KEYS, Own)
            .with(list::MORE_KEYS, List),
        RatMode::Chart(chart) => Keymap::new()
            .with(SIZE_KEYS, List)
            .with_if(!chart.is_revealed(), QUIZ_KEYS, Own)
            .with(CHART_KEYS, Own)
            .with(list::MORE_KEYS, List),
    }
}
