//! The frame around the tabs: which one is shown, the help, and the keys that work everywhere.

use std::convert::identity;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};

use super::input::{Direction, Input, Key};
use super::keys::{Binding, DOWN, KeyHelp, Keymap, UP, bind};
use super::widgets::{Footer, Header, Help, TooSmall};
use super::{Look, Tab, scroll};

const MIN_SIZE: Size = Size::new(60, 16);
const UNSEEN_TICK: Duration = Duration::from_millis(200);

/// What only the owner of the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Ask(Request),
    ShowTab(usize),
    CycleTab(isize),
    ToggleHelp,
    ScrollHelp(isize),
    Resize(Size),
}

const TAB_KEYS: &[Binding<Action>] = &[
    bind(
        &[
            (Key::Char('1'), Action::ShowTab(0)),
            (Key::Char('2'), Action::ShowTab(1)),
            (Key::Char('3'), Action::ShowTab(2)),
        ],
        "show that tab",
    ),
    bind(
        &[(Key::Tab, Action::CycleTab(1)), (Key::BackTab, Action::CycleTab(-1))],
        "next or previous tab",
    ),
];

const FRAME_KEYS: &[Binding<Action>] = &[
    bind(&[(Key::Char('?'), Action::ToggleHelp)], "rules and keys"),
    bind(&[(Key::Char('q'), Action::Ask(Request::Quit))], "quit").footer("quit"),
];

/// These work even while the user is typing.
const CONTROL_KEYS: &[Binding<Action>] = &[
    bind(&[(Key::Ctrl('c'), Action::Ask(Request::Quit))], "quit, even from a form"),
    bind(&[(Key::Ctrl('z'), Action::Ask(Request::Suspend))], "suspend"),
    bind(&[(Key::Ctrl('l'), Action::Ask(Request::Repaint))], "repaint the screen"),
];

const HELP_KEYS: &[Binding<Action>] = &[
    bind(&[(UP, Action::ScrollHelp(-1)), (DOWN, Action::ScrollHelp(1))], "scroll").footer("scroll"),
    bind(
        &[(Key::PageUp, Action::ScrollHelp(-10)), (Key::PageDown, Action::ScrollHelp(10))],
        "page",
    ),
    bind(&[(Key::Home, Action::ScrollHelp(-999)), (Key::End, Action::ScrollHelp(999))], "top, end"),
    bind(&[(Key::Esc, Action::ToggleHelp)], "close the help").footer("back"),
];

pub struct App {
    /// Never empty.
    tabs: Vec<Box<dyn Tab>>,
    shown: usize,
    /// While the help is open, how far it is scrolled.
    help: Option<usize>,
    look: Look,
    size: Size,
}

struct Areas {
    header: Rect,
    body: Rect,
    footer: Rect,
}

impl App {
    /// # Panics
    /// If there is no tab at `shown`.
    pub fn new(tabs: Vec<Box<dyn Tab>>, shown: usize, look: Look) -> Self {
        assert!(shown < tabs.len(), "the tab to show must exist");
        let mut app = Self { tabs, shown, help: None, look, size: Size::default() };
        app.resize(MIN_SIZE);
        app.show(shown);
        app
    }

    pub fn handle(&mut self, input: Input) -> Option<Request> {
        let input = match input {
            Input::Click(at) if self.fits() => self.key_at(at).map_or(input, Input::Key),
            _ => input,
        };
        let action = match (&input, self.help) {
            (&Input::Resize(size), _) => Some(Action::Resize(size)),
            (&Input::Key(key), _) => self.keymap().action(key),
            (Input::Wheel(Direction::Up), Some(_)) => Some(Action::ScrollHelp(-3)),
            (Input::Wheel(Direction::Down), Some(_)) => Some(Action::ScrollHelp(3)),
            _ => None,
        };
        // Nothing may change a tab that the user cannot see.
        if action.is_none() && self.fits() && self.help.is_none() {
            self.tabs[self.shown].handle(input);
        }
        self.act(action?)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let seen = self.seen();
        let awake = self
            .tabs
            .iter_mut()
            .enumerate()
            .filter(|(index, tab)| Some(*index) == seen || tab.works_unseen());
        awake.for_each(|(_, tab)| tab.tick(elapsed));
    }

    /// How soon a tick is needed without input. `None` at rest.
    pub fn next_tick(&self) -> Option<Duration> {
        let wait = |(index, tab): (usize, &dyn Tab)| match tab.next_tick()? {
            wait if Some(index) == self.seen() => Some(wait),
            wait => tab.works_unseen().then(|| wait.max(UNSEEN_TICK)),
        };
        self.tabs.iter().map(|tab| &**tab).enumerate().filter_map(wait).min()
    }

    /// Expects a frame of the size that the last [`Input::Resize`] gave.
    pub fn draw(&self, frame: &mut Frame) {
        if self.fits() {
            let Areas { header, body, footer } = self.areas();
            frame.render_widget(self.header(), header);
            match self.help {
                Some(scroll) => frame.render_widget(self.help_page(scroll), body),
                None => self.tab().draw(frame),
            }
            frame.render_widget(self.footer(), footer);
        } else {
            frame.render_widget(TooSmall { needed: MIN_SIZE }, frame.area());
        }
        self.look.apply(frame.buffer_mut());
    }

    /// Every key that works in the shown tab's present mode.
    pub fn keys(&self) -> Vec<KeyHelp> {
        [self.tab().keys(), self.frame_keymap().help()].concat()
    }

    fn act(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Ask(request) => return Some(request),
            Action::ShowTab(index) if index < self.tabs.len() => self.show(index),
            Action::ShowTab(_) => {}
            Action::CycleTab(by) => self.show(scroll::around(self.shown, by, self.tabs.len())),
            Action::Resize(size) => self.resize(size),
            Action::ToggleHelp => self.help = self.help.xor(Some(0)),
            Action::ScrollHelp(by) => {
                let most = self.help_page(0).overflow(self.areas().body);
                self.help =
                    self.help.map(|scroll| scroll.min(most).saturating_add_signed(by).min(most));
            }
        }
        None
    }

    fn show(&mut self, index: usize) {
        self.shown = index;
        self.tabs[index].show();
    }

    /// The index of the tab on screen, unless the help covers it.
    fn seen(&self) -> Option<usize> {
        self.help.is_none().then_some(self.shown)
    }

    fn resize(&mut self, size: Size) {
        // The terminal reports its size on every frame, changed or not.
        if std::mem::replace(&mut self.size, size) != size && self.fits() {
            let body = self.areas().body;
            self.tabs.iter_mut().for_each(|tab| tab.place(body));
        }
    }

    fn fits(&self) -> bool {
        self.size.width >= MIN_SIZE.width && self.size.height >= MIN_SIZE.height
    }

    fn tab(&self) -> &dyn Tab {
        &*self.tabs[self.shown]
    }

    fn keymap(&self) -> Keymap<Action> {
        self.frame_keymap().with(if self.help.is_some() { HELP_KEYS } else { &[] }, identity)
    }

    fn frame_keymap(&self) -> Keymap<Action> {
        let mut keymap = Keymap::new();
        if !self.tab().is_typing() {
            keymap = keymap.with(if self.tabs.len() > 1 { TAB_KEYS } else { &[] }, identity);
            keymap = keymap.with(FRAME_KEYS, identity);
        }
        keymap.with(CONTROL_KEYS, identity)
    }

    fn areas(&self) -> Areas {
        let footer_rows = if self.size.height >= 22 && self.size.width < 160 { 2 } else { 1 };
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(footer_rows)];
        let [header, body, footer] = Rect::from(self.size).layout(&Layout::vertical(rows));
        Areas { header, body, footer }
    }

    /// The key that a click on the header or the footer stands for.
    fn key_at(&self, at: Position) -> Option<Key> {
        let Areas { header, footer, .. } = self.areas();
        let in_header = self.header().key_at(header, at).filter(|_| !self.tab().is_typing());
        in_header.or_else(|| self.footer().key_at(footer, at))
    }

    fn header(&self) -> Header {
        Header { titles: self.tabs.iter().map(|tab| tab.title()).collect(), shown: self.shown }
    }

    fn footer(&self) -> Footer {
        let keys = match self.help {
            Some(_) => Keymap::new().with(HELP_KEYS, identity).help(),
            None => self.tab().keys(),
        };
        Footer { keys, pinned: self.frame_keymap().help() }
    }

    fn help_page(&self, scroll: usize) -> Help {
        Help { title: self.tab().title(), rules: self.tab().rules(), keys: self.keys(), scroll }
    }
}
