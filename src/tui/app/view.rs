//! Draws the frame, and says what its header and footer have under a click.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;

use super::actions::{GALLERY_KEY, HELP_KEYS, LIBRARY_KEY};
use super::{App, MIN_SIZE, Menu};
use crate::store::Document;
use crate::tui::areas::Areas;
use crate::tui::keys::{Keybindings, Keymap};
use crate::tui::overlay::Overlay;
use crate::tui::tab::Scene;
use crate::tui::widgets::{Footer, Header, HelpPage, Notice, TooSmall};
use crate::tui::{Key, gallery, library};

/// A terminal at least this tall has a blank row under the header.
const AIRY_HEIGHT: u16 = 22;

pub struct FrameAreas {
    header: Rect,
    pub body: Rect,
    footer: Rect,
}

impl App {
    /// Expects a frame of the size that the last [`Input::Resize`](crate::tui::Input) gave.
    pub fn draw(&self, frame: &mut Frame) {
        if !self.fits() {
            frame.render_widget(TooSmall { needed: MIN_SIZE }, frame.area());
            return self.options.apply(frame.buffer_mut());
        }
        let FrameAreas { header, body, footer } = self.areas();
        frame.render_widget(self.header(), header);
        match self.help {
            Some(scroll) => frame.render_widget(self.help_page(scroll), body),
            None => self.draw_page(body, frame),
        }
        self.alert.draw(&self.settings.keys, body, frame.buffer_mut());
        frame.render_widget(self.footer(&self.bindings()), footer);
        self.options.apply(frame.buffer_mut());
        if let Some(Overlay::Copied(copied)) = &self.overlay {
            copied.draw_text(frame.buffer_mut());
        }
    }

    fn draw_page(&self, body: Rect, frame: &mut Frame) {
        let (keys, buffer) = (&self.settings.keys, frame.buffer_mut());
        let thumbnail = |document: &Document, area, buffer: &mut _| {
            (self.tabs[self.index_of(document.kind())].thumbnail)(document, area, buffer);
        };
        match (self.menu, self.page()) {
            (Some(Menu::Gallery), _) => self.gallery.draw(&self.results, keys, &thumbnail, buffer),
            (Some(Menu::Library), _) => self.library.draw(buffer),
            (None, Some(page)) => {
                let (is_ascii, has_motion) = (self.options.ascii, self.settings.has_motion);
                page.draw(&Scene { jobs: &self.jobs, keys, is_ascii, has_motion }, buffer);
            }
            (None, None) => {
                let middle = body.centered_vertically(Constraint::Length(1));
                frame.render_widget(Line::raw("Opening your work...").centered(), middle);
            }
        }
        let status = Areas::new(body).status;
        let notice = if self.menu.is_some() { &self.menu_notice } else { &self.tab().notice };
        if let Some(notice) = notice {
            frame.render_widget(notice, status);
        }
        if let Some(overlay) = &self.overlay {
            overlay.draw(&self.jobs, body, frame);
        }
        if self.jobs.is_blocking() {
            frame.render_widget(&Notice::new("Working; esc cancels."), status);
        }
    }

    pub(super) fn areas(&self) -> FrameAreas {
        let above = Constraint::Length(1 + u16::from(self.size.height >= AIRY_HEIGHT));
        let rows = [above, Constraint::Fill(1), Constraint::Length(1)];
        let [header, body, footer] = Rect::from(self.size).layout(&Layout::vertical(rows));
        FrameAreas { header, body, footer }
    }

    /// The key that a click on the header or the footer stands for.
    pub(super) fn key_at(&self, at: Position) -> Option<Key> {
        let FrameAreas { header, footer, .. } = self.areas();
        let in_header = self
            .header()
            .key_at(header, at)
            .filter(|_| self.overlay.as_ref().is_none_or(Overlay::is_news));
        in_header.or_else(|| self.footer(&self.bindings()).key_at(footer, at))
    }

    pub(super) fn help_page(&self, scroll: usize) -> HelpPage<'_> {
        let (title, rules) = match self.menu {
            Some(Menu::Gallery) => (gallery::TITLE, gallery::RULES),
            Some(Menu::Library) => (library::TITLE, library::RULES),
            None => (self.tab().title, self.tab().rules),
        };
        HelpPage { title, rules, rows: self.keys(), keys: &self.settings.keys, scroll }
    }

    fn header(&self) -> Header<'_> {
        let tabs = ('1'..).zip(self.tabs.iter().map(|tab| tab.title));
        let menus = [(GALLERY_KEY, gallery::TITLE), (LIBRARY_KEY, library::TITLE)];
        let shown = self.menu.map_or(self.shown, |menu| self.tabs.len() + menu as usize);
        Header { pages: tabs.chain(menus).collect(), shown, keys: &self.settings.keys }
    }

    fn footer<'a>(&self, keys: &'a Keybindings) -> Footer<'a> {
        let rows = match self.help {
            Some(_) => Keymap::of(HELP_KEYS).help(),
            None => [self.page_keys(), self.work_keymap().help()].concat(),
        };
        Footer { rows, keys, pinned: self.frame_keymap(Keymap::new()).help() }
    }
}
