//! The Rat tab: a plan editor, with a replay, a proof, a chart or a file's graphs laid over it.

mod actions;
mod analysis;
mod best_plans;
mod chart;
mod editor;
mod forms;
mod graphs;
mod layout;
mod map;
mod menu;
mod messages;
mod mode;
mod picker;
mod picture;
mod proof;
mod replay;
mod solver;
mod source;
mod start;
mod strip;
mod survey;
mod text;
mod trial;
mod update;
mod view;

use std::ops::Range;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use self::actions::{Edit, Pane, RatAction, Reach, Situation};
use self::editor::Editor;
pub use self::graphs::GraphList;
pub(crate) use self::graphs::GraphRules;
use self::layout::{Grid, GridNeeds, MapRoom, Zoom};
use self::map::BoardMap;
use self::menu::{ReplayChoice, ReplayChoices};
use self::messages::RatMessage;
use self::mode::RatMode;
use self::picture::{Picture, PictureFrame};
use self::replay::RatReplay;
use self::solver::SolveRequest;
use self::strip::{Anchor, Strip};
use super::Direction;
use super::areas::Areas;
use super::effects::Effects;
use super::form::Form;
use super::keys::Keymap;
use super::list::ListCursor;
use super::player::{FRAME_TIME, Player};
use super::tab::{Scene, Tab, TabCommand, TextJob};
use super::widgets::panel;
use crate::rat::explain::Figure;
use crate::rat::replay::Story;
use crate::rat::{Marks, Puzzle, Solution, Spot};
use crate::store::{Bookmark, RatWork};

pub struct RatTab {
    /// The user's work. It stays as it is under every other mode.
    editor: Editor,
    mode: RatMode,
    /// The graphs of the file last opened, while their list is put away.
    hidden_graphs: Option<Box<GraphList>>,
    map: BoardMap,
    /// Whether the arrows move about the map, where there is one, and not the grid.
    prefers_map: bool,
    picture: Picture,
    /// `None` until the user chooses, for the richest that fits.
    zoom: Option<Zoom>,
    /// Whether the plan came whole, from the solver, a paste or a file, and has not been edited.
    is_plan_given: bool,
    /// The grid's first visible day and house.
    scroll: Spot,
    areas: Areas,
    options: RatOptions,
}

#[derive(Default)]
pub struct RatOptions {
    /// Begin by looking for the fewest traps that can win, which will replace the puzzle's.
    pub find_fewest_traps: bool,
    /// Open on this list.
    pub graphs: Option<GraphList>,
}

impl Tab for RatTab {
    type Work = RatWork;
    type Options = RatOptions;
    type Action = RatAction;
    type Message = RatMessage;

    const TITLE: &str = "Rat";
    const RULES: &[&str] = &[
        "A rat hides in one of the houses. You never see it.",
        "Each day you set a few traps, and a rat in a trapped house is caught. Each night it must move to a neighbouring house: it cannot stay put, unless the puzzle says so or the house has no exit.",
        "Your plan wins if no route avoids every trap. Win in as few days as you can.",
        "● the rat may be here\n○ it may, but every route on from here meets a trap\n· it cannot be here\n✕ a trap; ⊘ one that is wasted\n◉ one route that escapes\n'left' counts the houses where the rat can still be. The lines between two days are the moves that it can make that night.",
        "Click a cell or a house to set a trap, and paste a plan or a graph at any time.",
    ];

    fn new(work: RatWork, options: RatOptions) -> Self {
        Self {
            map: BoardMap::new(work.puzzle.board()),
            editor: Editor::new(work),
            mode: RatMode::Edit,
            hidden_graphs: None,
            prefers_map: false,
            picture: Picture::default(),
            zoom: None,
            is_plan_given: false,
            scroll: Spot::default(),
            areas: Areas::default(),
            options,
        }
    }

    fn load(&mut self, work: RatWork, effects: &mut Effects<Self>) {
        if work.puzzle.board() != self.editor.puzzle().board() {
            self.picture = Picture::default();
            self.zoom = None;
        }
        self.picture.invalidate(effects);
        self.editor.load(work, effects);
        self.return_to_plan(effects);
    }

    fn open(&mut self, effects: &mut Effects<Self>) {
        self.return_to_plan(effects);
        self.is_plan_given = true;
        if let Some(list) = self.options.graphs.take() {
            self.mode = RatMode::Graphs(list.into());
        }
        if std::mem::take(&mut self.options.find_fewest_traps) {
            effects.then(RatAction::Solve(SolveRequest::Fewest));
        }
    }

    fn commands(&self) -> Keymap<TabCommand<RatAction>> {
        let (grid, days) = (self.grid(), self.editor.plan().days());
        let is_cropped = days > grid.days.len() || (days > 0 && grid.houses.len() < grid.size);
        let is_zoomed = is_cropped || self.zoom.is_some();
        let is_impossible = self.editor.solver.best() == Some(&Solution::Impossible);
        let situation = Situation {
            pane: self.pane(grid.zoom),
            has_graphs: self.hidden_graphs.is_some(),
            is_zoomed,
            is_settled: self.editor.is_optimal() || is_impossible,
        };
        actions::commands(&self.mode, situation)
    }

    fn is_open_to_claim(&self) -> bool {
        matches!(self.mode, RatMode::Edit) && !self.editor.is_won()
    }

    fn explain(&mut self, effects: &mut Effects<Self>) {
        effects.then(RatAction::Solve(SolveRequest::Replay(ReplayChoice::Why)));
    }

    fn click(&self, at: Position) -> Option<RatAction> {
        match &self.mode {
            RatMode::Edit if self.grid().zoom == Zoom::Whole => {
                self.picture_frame().spot_at(at).map(RatAction::MoveTo)
            }
            RatMode::Edit | RatMode::Trial(_) | RatMode::Start(_) => {
                let grid = self.grid();
                let spot = match self.strip(&grid) {
                    Some(strip) if self.mode.has_one_map() => strip.spot_at(at),
                    strip => (strip.and_then(|strip| strip.spot_at(at)))
                        .or_else(|| grid.spot_at(at, self.focus().day)),
                };
                Some(RatAction::Edit(Edit::ToggleAt(spot?)))
            }
            RatMode::Replay(_) | RatMode::Proof(_) | RatMode::BestPlans(_) => {
                let (choices, shown) = self.replay_choices().zip(self.mode.choice())?;
                let index = choices.menu(shown).title_at(self.areas.side, at)?;
                Some(RatAction::Solve(SolveRequest::Replay(choices.at(index))))
            }
            // The first click chooses a puzzle, and a second opens it.
            RatMode::Chart(chart) => match chart.bar_at(&self.areas, at)? {
                member if member == chart.chosen() => Some(RatAction::OpenMember),
                member => Some(RatAction::ChooseMember(member)),
            },
            RatMode::Graphs(_) => None,
        }
    }

    fn wheel(&self, direction: Direction) -> Option<RatAction> {
        (!self.mode.is_watched()).then_some(RatAction::Move(direction, Reach::Notch))
    }

    fn paste_form(&self) -> Form<RatMessage> {
        forms::paste(self.editor.puzzle())
    }

    fn update(&mut self, action: RatAction, effects: &mut Effects<Self>) {
        self.act(action, effects);
    }

    fn receive(&mut self, message: RatMessage, effects: &mut Effects<Self>) {
        self.take(message, effects);
    }

    fn arrange(&mut self, areas: Areas, effects: &mut Effects<Self>) {
        self.areas = areas;
        // A crowded map takes most of the grid's rows while it is what the user is looking at.
        let is_watched = self.prefers_map || !matches!(self.mode, RatMode::Edit);
        let room = if self.mode.has_one_map() {
            MapRoom::whole(areas.main)
        } else {
            MapRoom::above_grid(areas.main, is_watched)
        };
        let board = self.stage().board().clone();
        self.map.request(&board, room, effects);
        if let RatMode::BestPlans(browser) = &mut self.mode
            && let Some(plans) = self.editor.best_plans(effects)
        {
            browser.offer(plans);
        }
        self.scroll = self.grid().corner();
        let days = self.days_in_view();
        self.request_picture(effects);
        match &mut self.mode {
            RatMode::Edit => self.editor.request(days, effects),
            RatMode::Replay(replay) => replay.request(days, effects),
            RatMode::BestPlans(browser) => browser.request(self.editor.puzzle(), days, effects),
            RatMode::Proof(_) | RatMode::Trial(_) | RatMode::Start(_) => {}
            RatMode::Chart(chart) => chart.arrange(&areas, effects),
            RatMode::Graphs(list) => list.fit(panel("").inner(areas.side)),
        }
    }

    fn view(&self, scene: &Scene, buffer: &mut Buffer) {
        view::draw(self, scene, buffer);
    }

    fn list(&mut self) -> Option<&mut ListCursor> {
        match &mut self.mode {
            RatMode::Chart(chart) => Some(&mut chart.rows),
            RatMode::Graphs(list) => Some(&mut list.rows),
            _ => None,
        }
    }

    fn player(&self) -> Option<&Player> {
        self.mode.player()
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.mode.player_mut()
    }

    fn tick_interval(&self) -> Option<Duration> {
        let is_dodging = matches!(&self.mode, RatMode::Trial(state) if state.glide() < 1.0);
        (is_dodging || self.editor.is_cheering()).then_some(FRAME_TIME)
    }

    fn tick(&mut self, elapsed: Duration) {
        self.editor.tick(elapsed);
        if let RatMode::Trial(state) = &mut self.mode {
            state.tick(elapsed);
        }
    }

    fn mark(&self, bookmark: &mut Bookmark) {
        bookmark.spot = self.editor.cursor();
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        self.editor.move_to(bookmark.spot);
    }

    fn plain_text(&self) -> TextJob {
        let shown = match &self.mode {
            RatMode::Replay(replay) => replay.plan(),
            RatMode::BestPlans(browser) => browser.plan(),
            _ => None,
        };
        let puzzle = self.editor.puzzle().clone();
        text::job(match shown.cloned() {
            Some(plan) => Box::new(move |task| Marks::within(&puzzle, &plan, task)),
            None => self.editor.marks_job(),
        })
    }

    fn thumbnail(work: &RatWork, area: Rect, buffer: &mut Buffer) {
        view::thumbnail::draw(work.puzzle.board(), area, buffer);
    }
}

impl RatTab {
    fn replay(&self) -> Option<&RatReplay> {
        if let RatMode::Replay(replay) = &self.mode { Some(replay) } else { None }
    }

    /// `None` until the solver has answered.
    fn replay_choices(&self) -> Option<ReplayChoices> {
        let editor = &self.editor;
        Some(ReplayChoices::new(editor.puzzle(), editor.solver.best()?, editor.is_won()))
    }

    /// The puzzle that is drawn.
    fn stage(&self) -> &Puzzle {
        self.mode.stage().unwrap_or(self.editor.puzzle())
    }

    fn shown_days(&self) -> usize {
        self.mode.days().unwrap_or(self.editor.plan().days())
    }

    /// The cell that the grid keeps in view.
    fn focus(&self) -> Spot {
        self.mode.focus().unwrap_or(self.editor.cursor())
    }

    fn grid(&self) -> Grid {
        let needs = GridNeeds {
            panel: self.areas.main,
            board: self.stage().board(),
            plan_days: self.shown_days(),
            map_height: self.map.height(),
            focus: self.focus(),
            scroll: self.scroll,
        };
        let is_finished = needs.plan_days > 1 && (self.is_plan_given || self.mode.is_watched());
        let zoom = match &self.mode {
            // A heat map needs its cells to touch.
            RatMode::Edit => self.zoom.or(self.editor.heat.then_some(Zoom::Cells)),
            RatMode::Proof(_) | RatMode::Trial(_) | RatMode::Start(_) => {
                let is_apart =
                    matches!(self.mode.figure(), Some(Figure::Days { is_one_hunt: false, .. }));
                let fits = || Grid::new(&needs, Zoom::Moves).houses.len() == needs.board.size();
                let has_moves = needs.map_height.is_none() && !is_apart && fits();
                Some(if has_moves { Zoom::Moves } else { Zoom::Cells })
            }
            _ => self.zoom,
        };
        Grid::new(&needs, zoom.unwrap_or_else(|| needs.richest_zoom(is_finished)))
    }

    fn picture_frame(&self) -> PictureFrame {
        PictureFrame::new(self.areas.main, self.editor.puzzle().board().size(), self.shown_days())
    }

    fn request_picture(&mut self, effects: &mut Effects<Self>) {
        if self.grid().zoom != Zoom::Whole {
            return;
        }
        let frame = self.picture_frame();
        match (&self.mode, self.editor.analysis.marks.current()) {
            (RatMode::Edit, Some(marks)) => self.picture.request(marks, &frame, effects),
            (RatMode::Replay(state), _) => {
                if let Some(playing) = &state.playing {
                    self.picture.request(&playing.replay, &frame, effects);
                }
            }
            (RatMode::BestPlans(browser), _) => {
                if let Some(marked) = browser.marked.current() {
                    self.picture.request(&marked.marks, &frame, effects);
                }
            }
            _ => {}
        }
    }

    fn strip(&self, grid: &Grid) -> Option<Strip<'_>> {
        // A replay shows the days that it has been through.
        let anchor = match &self.mode {
            mode if mode.has_one_map() => Anchor::Alone,
            RatMode::Replay(replay) if replay.story == Some(Story::Backwards) => Anchor::First,
            RatMode::Replay(_) | RatMode::Proof(_) => Anchor::Last,
            _ => Anchor::Page,
        };
        let map = self.map.fitted().filter(|_| grid.zoom == Zoom::Cells)?;
        Some(Strip::new(map, grid.area, self.focus().day, anchor))
    }

    /// The indices of the days that have a row or a map on screen.
    fn days_in_view(&self) -> Range<usize> {
        let grid = self.grid();
        let mapped = self.strip(&grid).map_or(grid.days.clone(), |strip| strip.days);
        grid.days.start.min(mapped.start)..grid.days.end.max(mapped.end)
    }

    fn pane(&self, zoom: Zoom) -> Pane {
        match (self.map.height(), self.prefers_map) {
            _ if zoom != Zoom::Cells => Pane::GridAlone,
            (None, _) => Pane::GridAlone,
            _ if self.mode.has_one_map() => Pane::Map,
            (Some(_), false) => Pane::Grid,
            (Some(_), true) => Pane::Map,
        }
    }
}
