//! The frame around the tabs: which one is shown, the gallery, the help, and the keeping and
//! sharing of the user's work.

mod actions;
mod alert;
mod keeping;
mod update;
mod view;

use std::time::Duration;

use ratatui::layout::Size;

use self::alert::Alert;
use super::gallery::Gallery;
use super::popup::Popup;
use super::widgets::Notice;
use super::{KeyHelp, Look, Tab};
use crate::store::{Keeper, Kind};

const MIN_SIZE: Size = Size::new(60, 16);
const UNSEEN_TICK: Duration = Duration::from_millis(200);

/// What only the owner of the terminal can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    /// Put this on the clipboard.
    Copy(String),
}

pub struct App {
    /// Never empty.
    tabs: Vec<Box<dyn Tab>>,
    shown: usize,
    gallery: Gallery,
    /// The gallery covers the shown tab, and the help or a popup covers either.
    shows_gallery: bool,
    /// While the help is open, how far it is scrolled.
    help: Option<usize>,
    popup: Option<Box<dyn Popup>>,
    /// The frame's answer to the last action, in place of the tab's own.
    notice: Option<Notice>,
    alert: Alert,
    keeper: Keeper,
    /// The path that each tab was last saved to or opened from.
    paths: [Option<String>; 3],
    look: Look,
    size: Size,
}

impl App {
    /// An explorer that keeps nothing once it ends.
    ///
    /// # Panics
    /// If there is no tab at `shown`.
    pub fn new(tabs: Vec<Box<dyn Tab>>, shown: usize, look: Look) -> Self {
        Self::with_keeper(tabs, shown, look, Keeper::default())
    }

    /// Each tab must start with the work that `keeper` holds for it, if it holds any.
    pub fn with_keeper(
        mut tabs: Vec<Box<dyn Tab>>,
        shown: usize,
        look: Look,
        mut keeper: Keeper,
    ) -> Self {
        assert!(shown < tabs.len(), "the tab to show must exist");
        for tab in &mut tabs {
            keeper.assume(tab.work());
            tab.recall(keeper.shelf(tab.kind()));
            tab.return_to(keeper.bookmark());
        }
        let mut app = Self {
            tabs,
            shown,
            gallery: Gallery::default(),
            shows_gallery: false,
            help: None,
            popup: None,
            notice: None,
            alert: Alert::default(),
            keeper,
            paths: Default::default(),
            look,
            size: Size::default(),
        };
        app.alert.add(app.keeper.troubles());
        app.resize(MIN_SIZE);
        app.show(shown);
        app
    }

    /// Puts a line under the tab, until the first key.
    pub fn say(&mut self, text: &str) {
        self.notice = Some(Notice::new(text));
    }

    pub fn tick(&mut self, elapsed: Duration) {
        for index in 0..self.tabs.len() {
            if Some(index) == self.seen() || self.tabs[index].works_unseen() {
                self.tabs[index].tick(elapsed);
                self.follow(index);
            }
        }
        self.gallery.collect_pars();
        if let Some(event) = self.popup.as_mut().and_then(|popup| popup.poll()) {
            self.answer(event);
        }
        self.alert.tick(elapsed);
        self.alert.add(self.keeper.troubles());
    }

    /// How soon a tick is needed without input. `None` at rest.
    pub fn next_tick(&self) -> Option<Duration> {
        let wait = |(index, tab): (usize, &dyn Tab)| match tab.next_tick()? {
            wait if Some(index) == self.seen() => Some(wait),
            wait => tab.works_unseen().then(|| wait.max(UNSEEN_TICK)),
        };
        let tabs = self.tabs.iter().map(|tab| &**tab).enumerate().filter_map(wait);
        tabs.chain(self.gallery.next_tick())
            .chain(self.popup.as_ref().and_then(|popup| popup.next_tick()))
            .chain(self.keeper.is_saving().then_some(UNSEEN_TICK))
            .min()
    }

    /// Every key that works on the present screen.
    pub fn keys(&self) -> Vec<KeyHelp> {
        [self.page_keys(), self.frame_keymap(self.work_keymap()).help()].concat()
    }

    /// The keys of whatever takes the input that the frame does not.
    fn page_keys(&self) -> Vec<KeyHelp> {
        match &self.popup {
            Some(popup) => popup.keys(),
            None if self.shows_gallery => self.gallery.keys(),
            None => self.tab().keys(),
        }
    }

    fn tab(&self) -> &dyn Tab {
        &*self.tabs[self.shown]
    }

    /// The index of the tab on screen, unless the help or the gallery covers it.
    fn seen(&self) -> Option<usize> {
        (self.help.is_none() && !self.shows_gallery).then_some(self.shown)
    }

    fn kind_in_view(&self) -> Kind {
        if self.shows_gallery { self.gallery.chosen().puzzle.kind() } else { self.tab().kind() }
    }

    fn is_typing(&self) -> bool {
        self.popup.as_ref().map_or_else(|| self.tab().is_typing(), |popup| popup.is_typing())
    }

    /// Whether a form or a popup must be finished before anything else is done.
    fn is_held(&self) -> bool {
        self.popup.is_some() || self.tab().is_typing()
    }

    fn fits(&self) -> bool {
        self.size.width >= MIN_SIZE.width && self.size.height >= MIN_SIZE.height
    }
}
