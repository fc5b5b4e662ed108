//! What a tab asks of the frame, and what comes back from jobs and forms.

use std::any::Any;

use super::Key;
use super::form::{Fields, Form};
use super::host::Page;
use super::job::{Job, JobId};
use super::library::Preview;
use super::overlay::Copied;
use super::settings::Settings;
use super::tab::Tab;
use super::widgets::Notice;
use crate::store::gallery::{Results, Score};
use crate::store::{Bookmark, Document, Kind, Opened, PuzzleId, SavedPuzzle, Store, Work};

/// How much a tab has given away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    /// Only the best that can be done, which on most puzzles is no secret.
    Par,
    Solution,
}

/// They are carried out in order.
pub struct Effects<T: Tab> {
    pub(super) list: Vec<Effect<T>>,
    pub settings: Settings,
}

pub enum Effect<T: Tab> {
    Edit(T::Work, String),
    Replace(T::Work, String),
    Advance(T::Work),
    Helped(Help),
    Solved(Score),
    Then(T::Action),
    StartWithStore(Box<dyn FnOnce(Store) -> Job<T::Message>>),
    App(Box<AppEffect>),
}

/// The effects that do not depend on which tab asks.
pub enum AppEffect {
    Notify(Notice),
    Ask(Form<AppMessage>),
    /// Opens the form with this text in it, and submits it.
    Paste(Form<AppMessage>, String),
    Start(Job<AppMessage>),
    Cancel(JobId),
    FinishEarly(JobId),
    WorkChanged,
    Helped(Document, Help),
    Solved(Document, Score),
}

/// The answer of a job, a form or a question. A path is as the user typed it.
pub enum AppMessage {
    /// It holds the tab's own [`Tab::Message`].
    Tab(Kind, Box<dyn Any + Send>),
    TabLoaded(Kind, Box<dyn FnOnce(Bookmark, Settings) -> Box<dyn Page> + Send>),
    /// The fields, with any errors, and their answer.
    FormRead(Fields, Option<Box<Self>>),
    Open {
        opened: Opened,
        label: String,
        path: Option<String>,
    },
    /// A file that only this tab can read. It is handed the path as if that were pasted.
    OpenInTab(Kind, String),
    /// Opens this work, and asks its tab why the puzzle cannot be won.
    Explain(Opened, String),
    AskWhereToSave {
        path: String,
    },
    Save {
        path: String,
        may_replace: bool,
    },
    Saved {
        path: String,
        outcome: std::io::Result<()>,
    },
    Copy(Copied),
    Refuse(String),
    /// Whether the puzzle that was claimed to be impossible can be won, if the solver could tell.
    Judged(Option<bool>),
    Listed {
        puzzles: Vec<SavedPuzzle>,
        results: Results,
    },
    Par(Score),
    Preview(Preview),
    Delete(Kind, PuzzleId),
}

impl<T: Tab> Effects<T> {
    /// The user took the work a step further. `label` is as in `cleared day 3`.
    pub fn edit(&mut self, work: T::Work, label: impl Into<String>) {
        self.list.push(Effect::Edit(work, label.into()));
    }

    /// The user set the work aside for other work. The old work stays in the list of puzzles.
    pub fn replace(&mut self, work: T::Work, label: impl Into<String>) {
        self.list.push(Effect::Replace(work, label.into()));
    }

    /// The work has moved on by itself.
    pub fn advance(&mut self, work: T::Work) {
        self.list.push(Effect::Advance(work));
    }

    pub fn helped(&mut self, help: Help) {
        self.list.push(Effect::Helped(help));
    }

    /// The same, for a puzzle that is not the one in hand.
    pub fn helped_with(&mut self, work: &T::Work, help: Help) {
        self.tell_app(AppEffect::Helped(work.document(), help));
    }

    pub fn solved(&mut self, score: Score) {
        self.list.push(Effect::Solved(score));
    }

    /// Acts once the effects before this have been carried out.
    pub fn then(&mut self, action: T::Action) {
        self.list.push(Effect::Then(action));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.tell_app(AppEffect::Notify(notice));
    }

    /// Reports a change, given as in `cleared the plan`, and the way back.
    pub fn notify_undoable(&mut self, done: &str) {
        self.notify(Notice::undoable(done, &self.settings.keys));
    }

    /// The user's key for what `usual` does in the tables, to name in a sentence.
    pub fn key(&self, usual: char) -> Key {
        self.settings.keys.bound(usual)
    }

    /// Says why nothing happened.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.notify(Notice::refusal(reason));
    }

    pub fn ask(&mut self, form: Form<T::Message>) {
        self.tell_app(AppEffect::Ask(form.map(for_tab::<T>)));
    }

    pub fn start(&mut self, job: Job<T::Message>) {
        self.tell_app(AppEffect::Start(job.map(for_tab::<T>)));
    }

    /// Starts a job that reads or adds to what is kept on the disk.
    pub fn start_with_store(&mut self, job: impl FnOnce(Store) -> Job<T::Message> + 'static) {
        self.list.push(Effect::StartWithStore(Box::new(job)));
    }

    pub fn cancel(&mut self, job: JobId) {
        self.tell_app(AppEffect::Cancel(job));
    }

    /// Asks a job to stop, and still takes whatever it returns.
    pub fn finish_early(&mut self, job: JobId) {
        self.tell_app(AppEffect::FinishEarly(job));
    }

    fn tell_app(&mut self, effect: AppEffect) {
        self.list.push(Effect::App(effect.into()));
    }
}

pub fn for_tab<T: Tab>(message: T::Message) -> AppMessage {
    AppMessage::Tab(T::Work::KIND, Box::new(message))
}
