//! The skeleton that every tab hangs on: its history, its list, its player and its paste.
//!
//! [`TabHost`] is written once, for any [`Tab`]. The app sees it as a [`Page`], whatever its types.

use std::any::Any;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::areas::Areas;
use super::effects::{AppEffect, AppMessage, Effect, Effects, for_tab};
use super::job::{Job, JobId};
use super::player::Control;
use super::settings::Settings;
use super::tab::{Scene, Tab, TabCommand, TextJob};
use super::widgets::{Notice, Transport};
use super::{Direction, Input, KeyHelp};
use crate::store::{Bookmark, Document, Journal, Kind, Opened, PuzzleId, Store};
use crate::store::{RevisionId, UndoRedo, UndoRedoError, Work};

/// Something that moves behind another page is ticked no more often than this.
const UNSEEN_INTERVAL: Duration = Duration::from_millis(200);

/// What can happen to a tab.
pub enum PageEvent {
    /// It is in front, in this area.
    Shown(Rect),
    Input(Input),
    Message(Box<dyn Any + Send>),
    Tick {
        elapsed: Duration,
        is_seen: bool,
    },
    /// Other work takes the place of its own. The label is as in `opened a file`.
    Open(Box<Opened>, String),
    Deleted(PuzzleId),
    /// The user has rightly said that its puzzle cannot be won, and wants to see why.
    Explain,
}

pub trait Page {
    fn handle(&mut self, event: PageEvent) -> Vec<AppEffect>;
    fn keys(&self) -> Vec<KeyHelp>;
    fn is_open_to_claim(&self) -> bool;
    fn draw(&self, scene: &Scene, buffer: &mut Buffer);
    /// How soon something moves. `None` at rest.
    fn next_frame(&self, is_seen: bool) -> Option<Duration>;
    fn document(&self) -> Document;
    fn puzzle_id(&self) -> Option<PuzzleId>;
    fn plain_text(&self) -> TextJob;
    fn mark(&self, bookmark: &mut Bookmark);
}

pub type Thumbnail = fn(&Document, Rect, &mut Buffer);

/// A tab's place in the app.
pub struct TabSlot {
    pub(super) kind: Kind,
    pub(super) title: &'static str,
    pub(super) rules: &'static [&'static str],
    pub(super) thumbnail: Thumbnail,
    /// `None` until its saved work has been read.
    pub(super) page: Option<Box<dyn Page>>,
    /// The answer to the last action on it.
    pub(super) notice: Option<Notice>,
    /// The path that it was last saved to or opened from.
    pub(super) path: Option<String>,
}

impl TabSlot {
    /// With the job that reads its saved work. `opening` goes on top of that, if it is of this tab.
    pub(crate) fn new<T: Tab>(
        store: &Store,
        opening: Option<&Document>,
        options: T::Options,
    ) -> (Self, Job<AppMessage>) {
        let (store, opening) = (store.clone(), opening.and_then(T::Work::of).cloned());
        let load = move |_: &_| {
            let mut journal = Journal::load(&store, opening.as_ref());
            let label = "opened this from the command line".to_owned();
            let has_moved_on = opening.is_some_and(|work| journal.replace(work, None, label));
            let build = move |bookmark, settings| {
                TabHost::<T>::boxed(journal, options, has_moved_on, bookmark, settings)
            };
            Ok(AppMessage::TabLoaded(T::Work::KIND, Box::new(build)))
        };
        let thumbnail = |document: &Document, area: Rect, buffer: &mut Buffer| {
            if let Some(work) = T::Work::of(document).filter(|_| !area.is_empty()) {
                T::thumbnail(work, area, buffer);
            }
        };
        let (kind, title, rules) = (T::Work::KIND, T::TITLE, T::RULES);
        let slot = Self { kind, title, rules, thumbnail, page: None, notice: None, path: None };
        (slot, Job::new(JobId::new(T::TITLE), load))
    }
}

struct TabHost<T: Tab> {
    tab: T,
    journal: Journal<T::Work>,
    /// `None` until it is first shown. Nothing is worked out for it before then.
    areas: Option<Areas>,
    /// The keys for a replay that is still being made.
    waiting_controls: Vec<Control>,
    for_app: Vec<AppEffect>,
    settings: Settings,
}

impl<T: Tab> TabHost<T> {
    fn boxed(
        journal: Journal<T::Work>,
        options: T::Options,
        has_moved_on: bool,
        bookmark: Bookmark,
        settings: Settings,
    ) -> Box<dyn Page> {
        let (mut tab, mut for_app) = (T::new(journal.work().clone(), options), Vec::new());
        // A place in one puzzle means nothing in the next.
        if !has_moved_on {
            tab.return_to(bookmark);
        } else if journal.has_displaced_work() {
            let notice = Notice::new(format!(
                "Your earlier work is kept. Press {} to go back to it.",
                settings.keys.bound('u')
            ));
            for_app.push(AppEffect::Notify(notice));
        }
        Box::new(Self {
            tab,
            journal,
            areas: None,
            waiting_controls: Vec::new(),
            for_app,
            settings,
        })
    }

    /// Lets the tab act, and does what it asks.
    fn run(&mut self, act: impl FnOnce(&mut T, &mut Effects<T>)) {
        let mut effects = Effects { list: Vec::new(), settings: self.settings.clone() };
        act(&mut self.tab, &mut effects);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Effects<T>) {
        for effect in effects.list {
            match effect {
                Effect::Edit(work, label) => {
                    if self.journal.edit(work, label) {
                        self.reload();
                    }
                }
                Effect::Replace(work, label) => self.replace(work, None, label),
                Effect::Advance(work) => self.journal.advance(work),
                Effect::Helped(help) => self.for_app.push(AppEffect::Helped(self.document(), help)),
                Effect::Solved(score) => {
                    self.for_app.push(AppEffect::Solved(self.document(), score))
                }
                Effect::Then(action) => self.run(|tab, effects| tab.update(action, effects)),
                Effect::StartWithStore(job) => {
                    let job = job(self.journal.store().clone());
                    self.for_app.push(AppEffect::Start(job.map(for_tab::<T>)));
                }
                Effect::App(effect) => self.for_app.push(*effect),
            }
        }
    }

    fn replace(&mut self, work: T::Work, version: Option<RevisionId>, label: String) {
        let notice = Notice::undoable(&label, &self.settings.keys);
        if self.journal.replace(work, version, label) {
            self.for_app.push(AppEffect::Notify(notice));
            self.reload();
        }
    }

    fn undo_or_redo(&mut self, way: UndoRedo) {
        let (verb, done) = match way {
            UndoRedo::Undo => ("undo", "Undone"),
            UndoRedo::Redo => ("redo", "Redone"),
        };
        let notice = match self.journal.step(way) {
            Ok(label) => {
                self.reload();
                Notice::new(format!("{done}: {label}."))
            }
            Err(UndoRedoError::NoStep) => Notice::refusal(format!("Nothing to {verb}.")),
            Err(UndoRedoError::Damaged) => {
                Notice::refusal(format!("Cannot {verb}: the saved history is damaged."))
            }
        };
        self.for_app.push(AppEffect::Notify(notice));
    }

    fn reload(&mut self) {
        let work = self.journal.work().clone();
        self.run(|tab, effects| tab.load(work, effects));
        self.for_app.push(AppEffect::WorkChanged);
    }

    fn input(&mut self, input: Input) {
        let input = match self.tab.list() {
            Some(list) => list.handle_pointer(input),
            None => Some(input),
        };
        match input {
            Some(Input::Paste(text)) if !text.trim().is_empty() => {
                self.for_app.push(AppEffect::Paste(self.tab.paste_form().map(for_tab::<T>), text));
            }
            Some(input) => {
                if let Some(command) = self.command(&input) {
                    self.obey(command);
                }
            }
            None => {}
        }
    }

    fn command(&self, input: &Input) -> Option<TabCommand<T::Action>> {
        match (input, self.tab.player()) {
            (&Input::Key(key), _) => self.tab.commands().action(key),
            (&Input::Click(at), player) => {
                let control =
                    player.and_then(|it| Transport(it).control_at(self.areas?.status, at));
                control.map(TabCommand::Player).or_else(|| self.tab.click(at).map(TabCommand::Own))
            }
            (Input::Wheel(Direction::Up | Direction::Left), Some(_)) => {
                Some(TabCommand::Player(Control::Back))
            }
            (Input::Wheel(_), Some(_)) => Some(TabCommand::Player(Control::Forward)),
            (&Input::Wheel(direction), None) => self.tab.wheel(direction).map(TabCommand::Own),
            (Input::Paste(_) | Input::Resize(_) | Input::Background(_), _) => None,
        }
    }

    fn obey(&mut self, command: TabCommand<T::Action>) {
        match command {
            TabCommand::Own(action) => {
                self.waiting_controls.clear();
                self.run(|tab, effects| tab.update(action, effects));
            }
            TabCommand::History(way) => self.undo_or_redo(way),
            TabCommand::List(shift) => {
                if let Some(list) = self.tab.list() {
                    list.shift(shift);
                }
            }
            TabCommand::Player(control) => self.waiting_controls.push(control),
        }
    }
}

impl<T: Tab> Page for TabHost<T> {
    fn handle(&mut self, event: PageEvent) -> Vec<AppEffect> {
        match event {
            PageEvent::Shown(area) => {
                if self.areas.replace(Areas::new(area)).is_none() {
                    self.run(T::open);
                }
            }
            PageEvent::Input(input) => self.input(input),
            PageEvent::Message(message) => {
                let message =
                    message.downcast().expect("a message goes to the tab that asked for it");
                self.run(|tab, effects| tab.receive(*message, effects));
            }
            PageEvent::Tick { elapsed, is_seen } => {
                if let Some(player) = self.tab.player_mut().filter(|_| is_seen) {
                    player.tick(elapsed);
                }
                self.tab.tick(elapsed);
            }
            PageEvent::Open(opened, label) => {
                if let Some(work) = T::Work::of(&opened.document) {
                    self.replace(work.clone(), opened.version, label);
                }
                self.run(T::open);
            }
            PageEvent::Explain => self.run(T::explain),
            PageEvent::Deleted(puzzle) => {
                let was_present = self.puzzle_id() == Some(puzzle);
                self.journal.forget(puzzle);
                if was_present {
                    self.reload();
                }
            }
        }
        if let Some(player) = self.tab.player_mut() {
            for control in self.waiting_controls.drain(..) {
                player.control(control);
            }
        }
        if let Some(areas) = self.areas {
            self.run(|tab, effects| tab.arrange(areas, effects));
        }
        std::mem::take(&mut self.for_app)
    }

    fn keys(&self) -> Vec<KeyHelp> {
        self.tab.commands().help()
    }

    fn is_open_to_claim(&self) -> bool {
        self.tab.is_open_to_claim()
    }

    fn draw(&self, scene: &Scene, buffer: &mut Buffer) {
        let Some(areas) = self.areas else { return };
        self.tab.view(scene, buffer);
        if let Some(player) = self.tab.player() {
            Transport(player).render(areas.status, buffer);
        }
    }

    fn next_frame(&self, is_seen: bool) -> Option<Duration> {
        let own = self.tab.tick_interval();
        if is_seen {
            own.into_iter().chain(self.tab.player().and_then(|player| player.next_frame())).min()
        } else {
            own.map(|interval| interval.max(UNSEEN_INTERVAL))
        }
    }

    fn document(&self) -> Document {
        self.journal.work().document()
    }

    fn puzzle_id(&self) -> Option<PuzzleId> {
        self.journal.puzzle_id()
    }

    fn plain_text(&self) -> TextJob {
        self.tab.plain_text()
    }

    fn mark(&self, bookmark: &mut Bookmark) {
        self.tab.mark(bookmark);
    }
}
