//! Where each input goes: to the frame's own keys, an overlay, a menu or the tab.

use std::time::Duration;

use ratatui::layout::Size;

use super::actions::{AppAction, COMMANDS_KEY, CONTROL_KEYS};
use super::{App, Menu, Request};
use crate::tui::effects::AppMessage;
use crate::tui::host::PageEvent;
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::keys::Keymap;
use crate::tui::overlay::{Claim, CommandList, Overlay, OverlayAction};
use crate::tui::scroll::{self, Shift};
use crate::tui::widgets::Notice;
use crate::tui::{Input, Key};

/// After a wait of this long, Esc and `q` are meant for the wait, and were not just typed ahead.
const PATIENCE: Duration = Duration::from_millis(100);
const HELP_PAGE_ROWS: usize = 10;

const FORM_JOB: JobId = JobId::new("form");

impl App {
    /// Acts on one input. During a wait, it is kept until the wait is over.
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Resize(size) => self.resize(size),
            Input::Background(colour) => self.options.background = Some(colour),
            Input::Key(key) if Keymap::of(CONTROL_KEYS).action(key).is_some() => self.route(input),
            input => {
                self.backlog.push_back(input);
                self.replay_backlog();
            }
        }
    }

    /// Returns whether any input was taken.
    pub(super) fn replay_backlog(&mut self) -> bool {
        let before = self.backlog.len();
        while !self.is_waiting()
            && let Some(input) = self.backlog.pop_front()
        {
            self.waited = Duration::ZERO;
            self.route(input);
        }
        if self.waited >= PATIENCE {
            self.interrupt_wait();
        }
        self.backlog.len() < before
    }

    /// Esc ends the wait, and drops the keys that were meant for its outcome. A `q` counts only
    /// if it is first, since after another key it could be a letter for a form.
    fn interrupt_wait(&mut self) {
        if self.backlog.front() == Some(&Input::Key(self.settings.keys.bound('q'))) {
            self.requests.push_back(Request::Quit);
            self.backlog.clear();
        } else if self.jobs.is_blocking() && self.backlog.contains(&Input::Key(Key::Esc)) {
            self.jobs.abandon_blocking();
            self.backlog.clear();
            *self.notice() = Some(Notice::refusal("Stopped waiting."));
        }
    }

    fn route(&mut self, input: Input) {
        *self.notice() = None;
        if self.fits() && self.alert.take(&input) {
            return;
        }
        match input {
            Input::Click(at) if self.fits() => {
                self.dispatch(self.key_at(at).map_or(input, Input::Key))
            }
            Input::Key(pressed) if !self.is_typing() => match self.meaning(pressed) {
                Some(usual) => self.dispatch(Input::Key(usual)),
                None if self.fits() && self.help.is_none() && self.overlay.is_none() => {
                    *self.notice() = self.unbound(pressed)
                }
                None => {}
            },
            _ => self.dispatch(input),
        }
    }

    /// The usual key that a pressed one stands for, if that does anything here.
    fn meaning(&self, pressed: Key) -> Option<Key> {
        let has_it = |usual: &Key| self.keys().iter().any(|row| row.keys.contains(usual));
        self.bindings().meaning(pressed).filter(|usual| self.help.is_some() || has_it(usual))
    }

    /// Any key in `input` is a usual one.
    fn dispatch(&mut self, input: Input) {
        let action = match (&input, self.help) {
            (&Input::Key(key), _) => self.keymap().action(key),
            (&Input::Wheel(direction), Some(_)) => {
                Shift::of_wheel(direction).map(AppAction::ScrollHelp)
            }
            _ => None,
        };
        match action {
            Some(action) => {
                if self.overlay.as_ref().is_some_and(Overlay::is_news)
                    && !matches!(action, AppAction::Repaint | AppAction::Suspend)
                {
                    self.end_overlay(false);
                }
                self.act(action);
            }
            // Nothing may change a page that the user cannot see.
            None if self.fits() && self.help.is_none() => self.pass_on(input),
            None => {}
        }
    }

    fn pass_on(&mut self, input: Input) {
        let body = self.areas().body;
        if let Some(overlay) = &mut self.overlay {
            match overlay.handle(input, body) {
                Some(OverlayAction::Accept) => self.end_overlay(true),
                Some(OverlayAction::Close) => self.end_overlay(false),
                Some(OverlayAction::Scroll(_)) | None => {}
            }
            return;
        }
        match self.menu {
            Some(Menu::Gallery) => self.input_for_gallery(input),
            Some(Menu::Library) => self.input_for_library(input),
            None => self.send(self.shown, PageEvent::Input(input)),
        }
    }

    fn unbound(&self, pressed: Key) -> Option<Notice> {
        let Key::Char(letter) = pressed else { return None };
        let doubt = if self.meaning(Key::Char(letter.to_ascii_lowercase())).is_some() {
            " Is Caps Lock on?"
        } else if letter.is_alphabetic() && !letter.is_ascii() {
            " The keys are Latin."
        } else {
            ""
        };
        let help = self.settings.keys.bound('?');
        Some(Notice::refusal(format!("{pressed} does nothing here.{doubt} {help} lists the keys.")))
    }

    fn list_commands(&mut self) {
        let mut rows = self.keys();
        rows.retain(|row| row.keys != [Key::Char(COMMANDS_KEY)] && row.keys != [Key::Ctrl('c')]);
        self.lay_over(Overlay::Commands(CommandList::new(&rows, &self.settings.keys)));
    }

    pub(super) fn end_overlay(&mut self, is_accepted: bool) {
        if let (Some(Overlay::Form(form)), true) = (&self.overlay, is_accepted) {
            let (mut fields, read) = (form.fields.clone(), form.read.clone());
            let job = Job::new(FORM_JOB, move |_| {
                let answer = read(&mut fields).map(Box::new);
                Ok(AppMessage::FormRead(fields, answer))
            });
            return self.jobs.start(job.with_urgency(Urgency::Blocking));
        }
        self.jobs.cancel(Claim::JOB);
        match self.overlay.take() {
            Some(Overlay::Question(question)) => {
                if let Some(answer) = if is_accepted { Some(question.yes) } else { question.no } {
                    self.receive(answer);
                }
            }
            Some(Overlay::Claim(_)) if is_accepted => self.explain_claim(),
            Some(Overlay::Commands(list)) => {
                if let Some(key) = list.chosen().filter(|_| is_accepted) {
                    self.dispatch(Input::Key(key));
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, action: AppAction) {
        if matches!(
            action,
            AppAction::ShowTab(_) | AppAction::CycleTab(_) | AppAction::ToggleMenu(_)
        ) {
            self.help = None;
        }
        match action {
            AppAction::Quit => self.requests.push_back(Request::Quit),
            AppAction::Suspend => self.requests.push_back(Request::Suspend),
            AppAction::Repaint => self.requests.push_back(Request::Repaint),
            AppAction::ShowTab(index) => self.show(index.min(self.tabs.len() - 1)),
            AppAction::CycleTab(by) => self.show(scroll::around(self.shown, by, self.tabs.len())),
            AppAction::ToggleMenu(menu) if self.menu == Some(menu) => self.show(self.shown),
            AppAction::ToggleMenu(menu) => self.show_menu(menu),
            AppAction::ToggleHelp => self.help = self.help.xor(Some(0)),
            AppAction::ScrollHelp(shift) => {
                let most = self.help_page(0).overflow(self.areas().body);
                self.help =
                    self.help.map(|row| shift.apply(row.min(most), HELP_PAGE_ROWS, most + 1));
            }
            AppAction::ListCommands => self.list_commands(),
            AppAction::Save => self.ask_where_to_save(None),
            AppAction::Open => self.ask_what_to_open(),
            AppAction::CopyCommand => self.copy_command(),
            AppAction::CopyText => self.copy_text(),
            AppAction::ClaimImpossible => self.claim(),
        }
    }

    pub(super) fn show(&mut self, index: usize) {
        self.shown = index;
        self.menu = None;
        self.place();
        self.move_bookmark();
    }

    fn resize(&mut self, size: Size) {
        // The terminal reports its size on every frame, changed or not.
        if std::mem::replace(&mut self.size, size) != size {
            self.place();
        }
    }

    /// Tells whatever is in front where it is drawn.
    pub(super) fn place(&mut self) {
        if !self.fits() {
            return;
        }
        let body = self.areas().body;
        match self.menu {
            Some(Menu::Gallery) => self.gallery.place(body),
            Some(Menu::Library) => self.place_library(),
            None => self.send(self.shown, PageEvent::Shown(body)),
        }
        if let Some(overlay) = &mut self.overlay {
            overlay.place(body);
        }
    }
}
