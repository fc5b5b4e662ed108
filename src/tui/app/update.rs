//! How input and actions change the frame.

use ratatui::layout::Size;

use super::actions::Action;
use super::{App, Request};
use crate::tui::gallery::Choice;
use crate::tui::{Direction, Input, scroll};

impl App {
    pub fn handle(&mut self, input: Input) -> Option<Request> {
        let input = match input {
            Input::Resize(size) => return self.act(Action::Resize(size)),
            Input::Click(at) if self.fits() => self.key_at(at).map_or(input, Input::Key),
            _ => input,
        };
        self.notice = None;
        if self.fits() && self.alert.take(&input) {
            return None;
        }
        let action = match (&input, self.help) {
            (&Input::Key(key), _) => self.keymap().action(key),
            (Input::Wheel(Direction::Up), Some(_)) => Some(Action::ScrollHelp(-3)),
            (Input::Wheel(Direction::Down), Some(_)) => Some(Action::ScrollHelp(3)),
            _ => None,
        };
        // Nothing may change a page that the user cannot see.
        if action.is_none() && self.fits() && self.help.is_none() {
            self.pass_on(input);
        }
        self.act(action?)
    }

    fn pass_on(&mut self, input: Input) {
        let body = self.areas().body;
        if let Some(popup) = &mut self.popup {
            popup.handle(input, body).into_iter().for_each(|event| self.answer(event));
        } else if self.shows_gallery {
            match self.gallery.handle(input) {
                Some(Choice::Play) => self.play(self.gallery.chosen()),
                Some(Choice::Leave) => self.shows_gallery = false,
                None => {}
            }
        } else {
            self.tabs[self.shown].handle(input);
            self.follow(self.shown);
        }
    }

    fn act(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Quit => return Some(Request::Quit),
            Action::Suspend => return Some(Request::Suspend),
            Action::Repaint => return Some(Request::Repaint),
            Action::ShowTab(index) if index < self.tabs.len() => self.show(index),
            Action::ShowTab(_) => {}
            Action::CycleTab(by) => self.show(scroll::around(self.shown, by, self.tabs.len())),
            Action::ToggleGallery if self.shows_gallery => self.shows_gallery = false,
            Action::ToggleGallery => {
                self.keeper.refresh_results();
                self.gallery.show(self.keeper.results());
                self.shows_gallery = true;
            }
            Action::Resize(size) => self.resize(size),
            Action::ToggleHelp => self.help = self.help.xor(Some(0)),
            Action::ScrollHelp(by) => {
                let most = self.help_page(0).overflow(self.areas().body);
                self.help =
                    self.help.map(|scroll| scroll.min(most).saturating_add_signed(by).min(most));
            }
            Action::Save => self.ask_where_to_save(),
            Action::Open => self.ask_what_to_open(),
            Action::CopyCommand => return self.copy_command(),
            Action::CopyText => return self.copy_text(),
            Action::ClaimImpossible => self.claim(),
        }
        None
    }

    pub(super) fn show(&mut self, index: usize) {
        (self.shown, self.shows_gallery) = (index, false);
        self.tabs[index].show();
        self.move_bookmark();
    }

    pub(super) fn resize(&mut self, size: Size) {
        // The terminal reports its size on every frame, changed or not.
        if std::mem::replace(&mut self.size, size) != size && self.fits() {
            let body = self.areas().body;
            self.tabs.iter_mut().for_each(|tab| tab.place(body));
            self.gallery.place(body);
        }
    }
}
