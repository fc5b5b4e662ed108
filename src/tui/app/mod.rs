//! The frame around the tabs. It owns what they all need: the open form, the notice, the jobs and
//! the store. It also has the pages that list puzzles, and the help.

mod actions;
mod alert;
mod files;
mod input;
mod messages;
mod puzzles;
mod view;

use std::collections::VecDeque;
use std::thread;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use self::alert::Alert;
use super::effects::AppMessage;
use super::gallery::Gallery;
use super::host::{Page, PageEvent, TabSlot};
use super::job::{Job, Jobs};
use super::keys::Keybindings;
use super::library::Library;
use super::overlay::Overlay;
use super::settings::Settings;
use super::widgets::Notice;
use super::{Input, RenderOptions};
use crate::store::gallery::Results;
use crate::store::{Bookmark, Config, Kind, ParseError, Store};

const MIN_SIZE: Size = Size::new(60, 16);
/// How often a job's progress is drawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);
const CLOSING_GRACE: Duration = Duration::from_millis(50);
/// A disk that takes longer than this does not keep the user from leaving.
const CLOSING_PATIENCE: Duration = Duration::from_secs(10);

/// What only the owner of the terminal can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// End the explorer.
    Quit,
    /// Hand the terminal to the shell.
    Suspend,
    /// Draw everything afresh.
    Repaint,
    /// Put this on the clipboard.
    Copy(String),
}

/// A page of puzzles, which covers the tab.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Menu {
    Gallery,
    Library,
}

/// The whole explorer, without a terminal. It must stay on the thread that made it.
pub struct App {
    /// Never empty.
    tabs: Vec<TabSlot>,
    shown: usize,
    menu: Option<Menu>,
    menu_notice: Option<Notice>,
    gallery: Gallery,
    library: Library,
    /// While the help is open, how far it is scrolled.
    help: Option<usize>,
    overlay: Option<Overlay>,
    alert: Alert,
    jobs: Jobs<AppMessage>,
    /// Input that came during a wait, and how long the wait has been.
    backlog: VecDeque<Input>,
    waited: Duration,
    requests: VecDeque<Request>,
    store: Store,
    results: Results,
    /// As it was last read or saved.
    bookmark: Bookmark,
    options: RenderOptions,
    settings: Settings,
    size: Size,
    is_closed: bool,
}

impl App {
    /// It opens on the tab of `kind`, or else on the one that was left in front.
    pub(crate) fn new(
        store: Store,
        loading_tabs: Vec<(TabSlot, Job<AppMessage>)>,
        kind: Option<Kind>,
        options: RenderOptions,
    ) -> Self {
        let (bookmark, results) = (store.bookmark(), store.results());
        let (tabs, loads): (Vec<_>, Vec<_>) = loading_tabs.into_iter().unzip();
        let mut app = Self {
            shown: 0,
            gallery: Gallery::default(),
            library: Library::new(store.clone()),
            tabs,
            menu: None,
            menu_notice: None,
            help: None,
            overlay: None,
            alert: Alert::default(),
            jobs: Jobs::new(),
            backlog: VecDeque::new(),
            waited: Duration::ZERO,
            requests: VecDeque::new(),
            store,
            results,
            bookmark,
            options,
            settings: Settings::default(),
            size: MIN_SIZE,
            is_closed: false,
        };
        app.shown = app.index_of(kind.unwrap_or(bookmark.tab));
        for load in loads {
            app.jobs.start(load);
        }
        app
    }

    /// The file that the first tab's work came from, for the next save to offer.
    pub(crate) fn with_path(mut self, path: Option<String>) -> Self {
        self.tabs[self.shown].path = path;
        self
    }

    /// Takes up the user's settings, and reports any mistakes in them. It must come before the
    /// first input.
    pub fn configure(&mut self, config: Config) {
        let Config { theme, mouse, motion, ascii, keys, path, mut mistakes } = config;
        let (keys, bad_keys) = Keybindings::new(&keys);
        mistakes
            .extend(bad_keys.into_iter().map(|(line, reason)| ParseError::in_value(line, reason)));
        mistakes.sort_by_key(|mistake| mistake.line);
        self.alert.report_settings(&path, &mistakes);
        self.settings = Settings { keys, has_motion: motion, has_mouse: mouse };
        self.options = RenderOptions { theme, ascii: self.options.ascii || ascii, ..self.options };
    }

    /// Takes in what the background has finished. False if there was nothing.
    pub fn collect(&mut self) -> bool {
        let mut has_changed = self.alert.update(&self.store);
        // A job may start another, so this takes only as many results as there were jobs.
        for _ in 0..self.jobs.count() {
            let Some(result) = self.jobs.next_result() else { break };
            has_changed = true;
            match result {
                Ok(message) => self.receive(message),
                Err(failure) => self.report_failure(failure),
            }
        }
        has_changed | self.replay_backlog()
    }

    /// Waits for the jobs that have just been started, for at most `grace`. False if one of them
    /// is still running.
    pub fn settle(&mut self, grace: Duration) -> bool {
        let started = Instant::now();
        loop {
            if self.collect() && started.elapsed() < grace {
                continue;
            }
            let Some(latest) = self.jobs.latest_start().filter(|&it| it + grace > started) else {
                return true;
            };
            let Some(left) = grace.checked_sub(started.min(latest).elapsed()) else { return false };
            thread::park_timeout(left);
        }
    }

    /// Moves animations on. Time reaches the app only through this, so tests control the clock.
    pub fn tick(&mut self, elapsed: Duration) {
        for index in 0..self.tabs.len() {
            let is_seen = self.seen() == Some(index);
            if self.tabs[index].page.as_ref().is_some_and(|page| page.next_frame(is_seen).is_some())
            {
                self.send(index, PageEvent::Tick { elapsed, is_seen });
            }
        }
        self.alert.tick(elapsed);
        self.waited = if self.is_waiting() { self.waited + elapsed } else { Duration::ZERO };
    }

    /// How long after the last tick something moves. `None` at rest.
    pub fn next_frame(&self) -> Option<Duration> {
        let wait = |(index, tab): (usize, &TabSlot)| {
            tab.page.as_ref()?.next_frame(self.seen() == Some(index))
        };
        let progress = (self.jobs.count() > 0).then_some(PROGRESS_INTERVAL);
        self.tabs.iter().enumerate().filter_map(wait).chain(progress).min()
    }

    /// The next thing that it wants done to the terminal.
    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    /// Stops all background work and finishes saving. Returns a sentence for each thing that could
    /// not be saved.
    pub fn close(mut self) -> Vec<String> {
        // A path or a plan that was entered just before Ctrl-C is nearly always read by now.
        if self.is_waiting() {
            self.settle(CLOSING_GRACE);
        }
        self.jobs.cancel_all_but(files::SAVE_JOB);
        self.is_closed = true;
        let file = self.finish_saving_file(CLOSING_PATIENCE);
        self.move_bookmark();
        let folder = self.store.flush(CLOSING_PATIENCE).err().map(|error| error.to_string());
        file.into_iter().chain(folder).collect()
    }

    pub(super) fn options(&self) -> RenderOptions {
        self.options
    }

    pub(super) fn has_mouse(&self) -> bool {
        self.settings.has_mouse
    }

    pub(super) fn has_request(&self) -> bool {
        !self.requests.is_empty()
    }

    /// Any failure is left for [`Self::close`] to report.
    pub(super) fn save(&mut self, patience: Duration) {
        self.move_bookmark();
        let _ = self.store.flush(patience);
    }

    /// It goes along with other changes, so that merely moving a cursor writes nothing.
    fn move_bookmark(&mut self) {
        let mut bookmark = Bookmark { tab: self.tab().kind, ..self.bookmark };
        for page in self.tabs.iter().filter_map(|tab| tab.page.as_ref()) {
            page.mark(&mut bookmark);
        }
        if std::mem::replace(&mut self.bookmark, bookmark) != bookmark {
            self.store.save_bookmark(bookmark);
        }
    }

    fn tab(&self) -> &TabSlot {
        &self.tabs[self.shown]
    }

    fn page(&self) -> Option<&dyn Page> {
        self.tab().page.as_deref()
    }

    fn index_of(&self, kind: Kind) -> usize {
        self.tabs.iter().position(|tab| tab.kind == kind).unwrap_or(0)
    }

    /// The index of the tab on screen, unless the help or a menu covers it.
    fn seen(&self) -> Option<usize> {
        (self.help.is_none() && self.menu.is_none()).then_some(self.shown)
    }

    /// Whether what a key would mean depends on something that is still being read.
    fn is_waiting(&self) -> bool {
        let reaches_every_tab = self.menu.is_some() || self.overlay.is_some();
        self.jobs.is_blocking()
            || self.page().is_none()
            || (reaches_every_tab && self.tabs.iter().any(|tab| tab.page.is_none()))
    }

    fn fits(&self) -> bool {
        self.size.width >= MIN_SIZE.width && self.size.height >= MIN_SIZE.height
    }

    /// The answer to the last action, on the page in front.
    fn notice(&mut self) -> &mut Option<Notice> {
        if self.menu.is_some() { &mut self.menu_notice } else { &mut self.tabs[self.shown].notice }
    }
}

/// One that is never closed, as in a panic, must not lose the last few edits.
impl Drop for App {
    fn drop(&mut self) {
        if !self.is_closed {
            self.save(CLOSING_PATIENCE);
        }
    }
}
