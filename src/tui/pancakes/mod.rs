//! The Pancakes tab: a breakfast to play, with the cost curve, a replay, a proof, the tree of
//! splits or a file's cases laid over it.

mod actions;
mod cases;
mod curve;
mod forms;
mod layout;
mod play;
mod proof;
mod replay;
mod review;
mod text;
mod tree;
mod update;
mod view;

use std::time::Duration;

use fastrand::Rng;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use self::actions::{PancakesAction, TableAction};
use self::cases::CaseList;
use self::curve::Curve;
use self::layout::{CurveParts, PlateRow, PlayParts};
use self::play::Play;
use self::proof::BoundReplay;
use self::replay::{PancakesReplay, ScheduleChoice};
use self::tree::TreeParts;
use self::update::PancakesMessage;
use super::Direction;
use super::areas::Areas;
use super::effects::Effects;
use super::form::Form;
use super::keys::Keymap;
use super::list::ListCursor;
use super::player::{FRAME_TIME, Player};
use super::scroll::Shift;
use super::tab::{Scene, Tab, TabCommand, TextJob};
use super::widgets::panel;
use crate::pancakes::Game;
use crate::pancakes::codejam::CaseFile;
use crate::pancakes::tree::SplitTree;
use crate::store::Bookmark;
use crate::store::gallery::Score;

pub struct PancakesTab {
    /// The user's work. It stays as it is under every other mode.
    play: Play,
    mode: PancakesMode,
    /// Where the user left the cost curve.
    curve: Curve,
    /// The cases of the file last opened, while their list is put away.
    hidden_cases: Option<CaseList>,
    /// The first plate in view.
    scroll: usize,
    areas: Areas,
    options: PancakesOptions,
}

#[derive(Default)]
pub struct PancakesOptions {
    /// Picks the breakfasts that the user asks to be surprised by.
    pub rng: Rng,
    /// Open on the list of this file's cases.
    pub cases: Option<CaseFile>,
}

enum PancakesMode {
    Play,
    Curve,
    Replay(Box<PancakesReplay>),
    Bound(Box<BoundReplay>),
    Tree(Box<SplitTree>),
    Cases(CaseList),
}

impl Tab for PancakesTab {
    type Work = Game;
    type Options = PancakesOptions;
    type Action = PancakesAction;
    type Message = PancakesMessage;

    const TITLE: &str = "Pancakes";
    const RULES: &[&str] = &[
        "Some diners have stacks of pancakes, and endless others have empty plates. Clear every plate as soon as you can.",
        "Each minute, either everyone with pancakes eats one, or nobody eats and you move any number from one plate to one other. That is a split.",
        "The side panel shows what each choice would leave. When the plates are clear, you see whether it could have been done sooner, and where the time went.",
        "Click a pancake to lift it and those above, and a plate to put them down. Paste stacks at any time.",
    ];

    fn new(game: Game, options: PancakesOptions) -> Self {
        Self {
            curve: Curve::new(game.breakfast()),
            play: Play::new(game),
            mode: PancakesMode::Play,
            hidden_cases: None,
            scroll: 0,
            areas: Areas::default(),
            options,
        }
    }

    fn load(&mut self, game: Game, effects: &mut Effects<Self>) {
        if game.breakfast() != self.play.breakfast() {
            self.curve = Curve::new(game.breakfast());
        }
        self.play.load(game, effects);
        self.open(effects);
    }

    fn open(&mut self, effects: &mut Effects<Self>) {
        let cases = self.options.cases.take().map(CaseList::new);
        self.enter(cases.map_or(PancakesMode::Play, PancakesMode::Cases), effects);
        self.play.note_coaching(effects);
        if self.play.table().is_clear() {
            effects.solved(Score::Won(self.play.table().minute()));
        }
    }

    fn commands(&self) -> Keymap<TabCommand<PancakesAction>> {
        actions::commands(&self.mode, &self.play, self.hidden_cases.is_some())
    }

    fn click(&self, at: Position) -> Option<PancakesAction> {
        match &self.mode {
            PancakesMode::Play => {
                let (plate, below) = self.play_counter().pancake_at(at)?;
                Some(PancakesAction::Play(TableAction::Touch(plate, below)))
            }
            PancakesMode::Curve => {
                self.curve.cap_at(&CurveParts::new(&self.areas), at).map(PancakesAction::ChooseCap)
            }
            // The race takes the menu's room.
            PancakesMode::Replay(replay) if replay.choice != ScheduleChoice::Race => {
                let index = replay.menu().title_at(self.areas.side, at)?;
                Some(PancakesAction::Replay(ScheduleChoice::ALL[index]))
            }
            PancakesMode::Tree(tree) => {
                let (layer, index) = TreeParts::new(tree, &self.areas).choice_at(tree, at)?;
                Some(PancakesAction::ChooseBranch(layer, index))
            }
            PancakesMode::Replay(_) | PancakesMode::Bound(_) | PancakesMode::Cases(_) => None,
        }
    }

    fn wheel(&self, direction: Direction) -> Option<PancakesAction> {
        let by = if matches!(direction, Direction::Up | Direction::Left) { -1 } else { 1 };
        match (&self.mode, direction) {
            (PancakesMode::Replay(_) | PancakesMode::Bound(_) | PancakesMode::Cases(_), _) => None,
            (PancakesMode::Tree(_), _) => Some(PancakesAction::Walk(direction)),
            (_, Direction::Left | Direction::Right) => {
                Some(PancakesAction::ShiftPlate(Shift::By(by)))
            }
            (PancakesMode::Play, _) => {
                Some(PancakesAction::Play(TableAction::Count(Shift::By(-by))))
            }
            (PancakesMode::Curve, _) => Some(PancakesAction::ShiftCap(Shift::By(by))),
        }
    }

    fn paste_form(&self) -> Form<PancakesMessage> {
        forms::stacks(self.play.breakfast())
    }

    fn update(&mut self, action: PancakesAction, effects: &mut Effects<Self>) {
        self.act(action, effects);
    }

    fn receive(&mut self, message: PancakesMessage, effects: &mut Effects<Self>) {
        self.take(message, effects);
    }

    fn arrange(&mut self, areas: Areas, effects: &mut Effects<Self>) {
        self.areas = areas;
        self.scroll = self.play_counter().plates.start;
        self.curve.first_plate = self.curve_counter().plates.start;
        match &mut self.mode {
            PancakesMode::Play => self.play.request(&areas, effects),
            PancakesMode::Curve => self.curve.arrange(&CurveParts::new(&areas), effects),
            PancakesMode::Replay(replay) => replay.request(&areas, effects),
            PancakesMode::Bound(replay) => replay.arrange(self.play.breakfast(), &areas, effects),
            PancakesMode::Tree(_) => {}
            PancakesMode::Cases(cases) => cases.fit(panel("").inner(areas.side)),
        }
    }

    fn view(&self, scene: &Scene, buffer: &mut Buffer) {
        view::draw(self, scene.keys, buffer);
    }

    fn list(&mut self) -> Option<&mut ListCursor> {
        if let PancakesMode::Cases(cases) = &mut self.mode { Some(&mut cases.rows) } else { None }
    }

    fn player(&self) -> Option<&Player> {
        match &self.mode {
            PancakesMode::Replay(replay) => Some(&replay.player),
            PancakesMode::Bound(replay) => Some(&replay.player),
            _ => None,
        }
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        match &mut self.mode {
            PancakesMode::Replay(replay) => Some(&mut replay.player),
            PancakesMode::Bound(replay) => Some(&mut replay.player),
            _ => None,
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.play.meal().map(|_| FRAME_TIME)
    }

    fn tick(&mut self, elapsed: Duration) {
        self.play.tick(elapsed);
    }

    fn mark(&self, bookmark: &mut Bookmark) {
        bookmark.plate = self.play.split().from;
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        self.play.move_to(bookmark.plate);
    }

    fn plain_text(&self) -> TextJob {
        match &self.mode {
            PancakesMode::Replay(replay) => text::of_schedules(replay.schedules.clone()),
            _ => text::of_game(self.play.game().clone()),
        }
    }

    fn thumbnail(game: &Game, area: Rect, buffer: &mut Buffer) {
        view::thumbnail(game.breakfast(), area, buffer);
    }
}

impl PancakesTab {
    fn play_counter(&self) -> PlateRow {
        let (table, area) = (self.play.table(), PlayParts::new(&self.areas).plates);
        let top = self
            .play
            .breakfast()
            .tallest()
            .max(self.play.shown_table().tallest())
            .max(table.tallest());
        PlateRow::new(area, table.spare_plate().0 + 1, top, self.scroll, self.play.cursor().0)
            .with_diners()
    }

    /// The stacks as they were served, beside the cost curve.
    fn curve_counter(&self) -> PlateRow {
        let (breakfast, area) = (self.play.breakfast(), CurveParts::new(&self.areas).plates);
        PlateRow::scrolled(
            area,
            breakfast.stacks().len(),
            breakfast.tallest(),
            self.curve.first_plate,
        )
    }
}
