//! Draws the frame, and says what its header and footer have under a click.

use std::convert::identity;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::widgets::Clear;

use super::actions::HELP_KEYS;
use super::{App, MIN_SIZE};
use crate::tui::keys::Keymap;
use crate::tui::widgets::{Footer, Header, Help, TooSmall};
use crate::tui::{Key, gallery};

pub struct Areas {
    header: Rect,
    pub body: Rect,
    footer: Rect,
}

impl App {
    /// Expects a frame of the size that the last [`Input::Resize`](crate::tui::Input) gave.
    pub fn draw(&self, frame: &mut Frame) {
        if self.fits() {
            let Areas { header, body, footer } = self.areas();
            frame.render_widget(self.header(), header);
            self.draw_body(body, frame);
            frame.render_widget(self.footer(), footer);
        } else {
            frame.render_widget(TooSmall { needed: MIN_SIZE }, frame.area());
        }
        self.look.apply(frame.buffer_mut());
    }

    fn draw_body(&self, body: Rect, frame: &mut Frame) {
        match self.help {
            Some(scroll) => frame.render_widget(self.help_page(scroll), body),
            None if self.shows_gallery => self.gallery.draw(&self.keeper, frame.buffer_mut()),
            None => self.tab().draw(frame),
        }
        if let Some(notice) = self.notice.as_ref().filter(|_| self.seen().is_some()) {
            let status = crate::tui::areas::Areas::new(body).status;
            frame.render_widget(Clear, status);
            frame.render_widget(notice, status);
        }
        if let Some(popup) = &self.popup {
            popup.draw(body, frame);
        }
        self.alert.draw(body, frame.buffer_mut());
    }

    pub(super) fn areas(&self) -> Areas {
        let footer_rows = if self.size.height >= 22 && self.size.width < 160 { 2 } else { 1 };
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(footer_rows)];
        let [header, body, footer] = Rect::from(self.size).layout(&Layout::vertical(rows));
        Areas { header, body, footer }
    }

    /// The key that a click on the header or the footer stands for.
    pub(super) fn key_at(&self, at: Position) -> Option<Key> {
        let Areas { header, footer, .. } = self.areas();
        let in_header = self.header().key_at(header, at).filter(|_| !self.is_held());
        in_header.or_else(|| self.footer().key_at(footer, at))
    }

    pub(super) fn help_page(&self, scroll: usize) -> Help {
        let (title, rules) = match self.shows_gallery {
            true => ("Gallery", gallery::RULES),
            false => (self.tab().title(), self.tab().rules()),
        };
        Help { title, rules, keys: self.keys(), scroll }
    }

    fn header(&self) -> Header {
        let titles = self.tabs.iter().map(|tab| tab.title()).collect();
        Header { titles, shown: (!self.shows_gallery).then_some(self.shown) }
    }

    fn footer(&self) -> Footer {
        let keys = match self.help {
            Some(_) => Keymap::new().with(HELP_KEYS, identity).help(),
            None => [self.page_keys(), self.work_keymap().help()].concat(),
        };
        Footer { keys, pinned: self.frame_keymap(Keymap::new()).help() }
    }
}
