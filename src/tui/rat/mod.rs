//! The Rat tab: a plan editor, with forms, replays and a chart laid over it in turn.

mod actions;
mod chart;
mod editor;
mod forms;
mod keep;
mod layout;
mod map;
mod mouse;
mod results;
mod search;
mod show;
mod strip;
mod update;
mod view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::chart::Chart;
use self::editor::Editor;
use self::forms::Question;
use self::layout::Grid;
pub(super) use self::map::{BoardLayout, Order};
use self::map::{Map, Mapping};
use self::search::Errand;
use self::show::Show;
use self::strip::{Anchor, Strip};
use super::areas::Areas;
use super::widgets::Notice;
use super::{Input, KeyHelp, Tab};
use crate::rat::replay::ReplayKind;
use crate::rat::{Plan, Puzzle, Shape, Spot};

const RULES: &[&str] = &[
    "A rat hides in one of the houses. You never see it.",
    "Each day you set a few traps, and a rat in a trapped house is caught. Each night it must move to a neighbouring house: it cannot stay put, unless the puzzle says so or the house has no exit.",
    "Your plan wins if no route avoids every trap. Win in as few days as you can.",
    "● the rat may be here\n○ it may, but every route on from here meets a trap\n· it cannot be here\n✕ a trap; ⊘ one that is wasted\n◉ one route that escapes\n'left' counts the houses where the rat can still be",
    "h j k l work as the arrows do. Click a cell or a house to set a trap, and paste a plan at any time.",
];

pub struct RatTab {
    /// The user's work. It stays as it is under every other mode.
    editor: Editor,
    mode: Mode,
    /// The answer to the last action.
    notice: Option<Notice>,
    /// The grid's first visible day and house.
    scroll: Spot,
    area: Rect,
    /// `None` on a line, whose street is its map.
    mapping: Option<Mapping>,
    /// Whether the arrows move about the map, where there is one, and not the grid.
    prefers_map: bool,
    /// The last puzzle whose answer the solver handed over.
    given_away: Option<Puzzle>,
}

enum Mode {
    Edit,
    Ask(Box<Question>),
    Replay(Box<Show>),
    Chart(Box<Chart>),
}

/// What the arrows move about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    /// The grid, on a board that has no map.
    GridAlone,
    Grid,
    Map,
}

impl RatTab {
    pub fn new(puzzle: Puzzle, plan: Plan) -> Self {
        let mut tab = Self {
            editor: Editor::new(puzzle, plan),
            mode: Mode::Edit,
            notice: None,
            scroll: Spot::default(),
            area: Rect::default(),
            mapping: None,
            prefers_map: false,
            given_away: None,
        };
        tab.collect_results();
        tab
    }

    /// Starts to look for the fewest traps that can win, which will replace the puzzle's.
    pub fn find_fewest_traps(&mut self) {
        self.editor.ask_solver(Errand::Fewest);
        self.collect_results();
    }

    /// The cell that the grid keeps in view.
    fn focus(&self) -> Spot {
        match &self.mode {
            Mode::Replay(show) => show.focus(),
            _ => self.editor.cursor(),
        }
    }

    fn areas(&self) -> Areas {
        Areas::new(self.area)
    }

    fn grid(&self) -> Grid {
        let plan = match &self.mode {
            Mode::Replay(show) => show.replay.marks().plan(),
            _ => self.editor.plan(),
        };
        Grid::new(
            self.areas().main,
            self.editor.puzzle(),
            plan,
            self.map(),
            self.focus(),
            self.scroll,
        )
    }

    fn map(&self) -> Option<&Map> {
        self.mapping.as_ref().map(Mapping::map)
    }

    fn strip(&self, grid: &Grid) -> Option<Strip<'_>> {
        // A replay shows the days that it has been through.
        let anchor = match &self.mode {
            Mode::Replay(show) if matches!(show.replay.kind(), ReplayKind::Backwards) => {
                Anchor::First
            }
            Mode::Replay(_) => Anchor::Last,
            _ => Anchor::Page,
        };
        self.map().map(|map| Strip::new(map, grid.area, self.focus().day, anchor))
    }

    fn pane(&self) -> Pane {
        match (&self.mapping, self.prefers_map) {
            (None, _) => Pane::GridAlone,
            (Some(_), false) => Pane::Grid,
            (Some(_), true) => Pane::Map,
        }
    }

    /// A crowded map takes most of the grid's rows while it is what the user is looking at.
    fn fit_map(&mut self) {
        let (board, [usual, larger]) =
            (self.editor.puzzle().board(), layout::map_rooms(self.areas().main));
        let is_watched = self.prefers_map || matches!(self.mode, Mode::Replay(_));
        let rooms = [usual, if is_watched { larger } else { usual }];
        self.mapping = match (self.mapping.take(), board.shape()) {
            (_, Shape::Line(_)) => None,
            (Some(mapping), _) => Some(mapping.changed(board, rooms)),
            (None, _) => Some(Mapping::new(board, rooms)),
        };
    }

    /// Scrolls to wherever the last change left the focus.
    fn follow_focus(&mut self) {
        self.fit_map();
        self.scroll = self.grid().corner();
        let area = self.areas();
        if let Mode::Chart(chart) = &mut self.mode {
            chart.follow(&area);
        }
    }
}

impl Tab for RatTab {
    fn title(&self) -> &'static str {
        "Rat"
    }

    fn rules(&self) -> &'static [&'static str] {
        RULES
    }

    fn keys(&self) -> Vec<KeyHelp> {
        match &self.mode {
            Mode::Ask(question) => question.inquiry.form.keys(),
            mode => actions::keymap(mode, self.pane()).help(),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Ask(_))
    }

    fn place(&mut self, area: Rect) {
        self.area = area;
        self.follow_focus();
    }

    fn handle(&mut self, input: Input) {
        self.update(input);
        self.collect_results();
        self.follow_focus();
    }

    fn tick(&mut self, elapsed: Duration) {
        self.collect_results();
        if let Mode::Replay(show) = &mut self.mode {
            show.player.tick(elapsed);
        }
        self.follow_focus();
    }

    fn next_tick(&self) -> Option<Duration> {
        let mode = match &self.mode {
            Mode::Replay(show) => show.player.next_tick(),
            Mode::Ask(question) => question.inquiry.next_tick(),
            Mode::Chart(chart) => chart.next_tick(),
            Mode::Edit => None,
        };
        mode.into_iter().chain(self.editor.next_tick()).min()
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }
}
