//! Work that leaves the explorer or comes into it: puzzle files and the clipboard.

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::thread;
use std::time::{Duration, Instant};

use super::App;
use crate::file;
use crate::store::{Document, FileKind, Kind, Opened};
use crate::tui::Input;
use crate::tui::effects::AppMessage;
use crate::tui::form::{Form, FormField};
use crate::tui::host::PageEvent;
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::overlay::{Copied, Overlay, Question};
use crate::tui::tab::TextJob;
use crate::tui::widgets::Notice;
use crate::words::quoted;

pub const SAVE_JOB: JobId = JobId::new("save");
const COPY_JOB: JobId = JobId::new("copy");
/// In bytes. Some terminals drop a longer clipboard sequence, and shells a longer argument.
const LONGEST_COPY: usize = 70_000;

impl App {
    pub(super) fn ask_where_to_save(&mut self, path: Option<String>) {
        let form = self.save_form(path);
        self.lay_over(Overlay::Form(form));
    }

    pub(super) fn save_file(&mut self, path: String, may_replace: bool) {
        let Some(document) = self.page().map(|page| page.document()) else { return };
        let job = Job::new(SAVE_JOB, move |_| {
            let write = if may_replace { file::replace } else { file::create };
            let outcome = write(&file::typed_path(&path), document.to_file().as_bytes());
            Ok(AppMessage::Saved { path, outcome })
        });
        self.jobs.start(job.with_urgency(Urgency::Blocking));
    }

    pub(super) fn after_saving(&mut self, path: String, outcome: io::Result<()>) {
        match outcome {
            Ok(()) => {
                *self.notice() = Some(Notice::new(format!("Saved as {}.", quoted(&path))));
                self.tabs[self.shown].path = Some(path);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.lay_over(Overlay::Question(Box::new(Question {
                    title: "Replace the file?",
                    subject: format!("{} is there already.", quoted(&path)),
                    advice: "Press y to replace it, or n to keep it.",
                    yes: AppMessage::Save { path: path.clone(), may_replace: true },
                    no: Some(AppMessage::AskWhereToSave { path }),
                })));
            }
            Err(error) => {
                let mut form = self.save_form(Some(path));
                form.fields.read(0, |_| Err::<Infallible, _>(format!("cannot save it: {error}")));
                self.lay_over(Overlay::Form(form));
            }
        }
    }

    /// A quit that follows hard on a save must not cut it short. Returns what went wrong, if
    /// anything did.
    pub(super) fn finish_saving_file(&mut self, patience: Duration) -> Option<String> {
        let started = Instant::now();
        while self.jobs.count() > 0 {
            match (self.jobs.next_result(), patience.checked_sub(started.elapsed())) {
                (Some(Ok(AppMessage::Saved { path, outcome: Err(error) })), _) => {
                    return Some(format!("{} was not saved: {error}.", quoted(&path)));
                }
                (Some(_), _) => {}
                (None, Some(left)) => thread::park_timeout(left),
                (None, None) => {
                    return Some(
                        "The file may not be saved: the disk did not answer in time.".to_owned(),
                    );
                }
            }
        }
        None
    }

    pub(super) fn ask_what_to_open(&mut self) {
        let about = "A saved puzzle for any tab, or a graph. The work that it replaces stays one undo away.";
        let field = FormField::new("Path", self.tab().path.as_deref().unwrap_or_default(), about);
        let read = |path: &str| {
            let text = file::read_typed(file_name(path)?)?;
            let document = match Document::from_file(&text) {
                Ok(document) => document,
                Err(error) => return other_file(path, &text).unwrap_or(Err(error.to_string())),
            };
            let (opened, label) = (Opened { document, version: None }, "opened a file".to_owned());
            Ok::<_, String>(AppMessage::Open { opened, label, path: Some(path.trim().to_owned()) })
        };
        self.lay_over(Overlay::Form(Form::single("Open a file", field, read)));
    }

    pub(super) fn open_in_tab(&mut self, kind: Kind, path: String) {
        self.show(self.index_of(kind));
        self.send(self.shown, PageEvent::Input(Input::Paste(path)));
    }

    pub(super) fn copy_command(&mut self) {
        let Some(document) = self.page().map(|page| page.document()) else { return };
        self.copy(Box::new(move |_| Ok(document.command())), Copied::command);
    }

    pub(super) fn copy_text(&mut self) {
        let Some(text) = self.page().map(|page| page.plain_text()) else { return };
        let options = self.options;
        self.copy(Box::new(move |task| Ok(options.text(text(task)?))), Copied::text);
    }

    fn copy(&mut self, text: TextJob, show: fn(String) -> Copied) {
        let save = self.settings.keys.bound('S');
        let job = Job::new(COPY_JOB, text).map(move |text| {
            if text.len() <= LONGEST_COPY {
                return AppMessage::Copy(show(text));
            }
            AppMessage::Refuse(format!(
                "It is too long to copy. Press {save} to save it as a file."
            ))
        });
        self.jobs.start(job.with_urgency(Urgency::Blocking));
    }

    fn save_form(&self, path: Option<String>) -> Form<AppMessage> {
        let path = path.or_else(|| self.tab().path.clone());
        let path = path.unwrap_or_else(|| format!("{}.toml", self.tab().kind.name()));
        let about = "The puzzle and your work, as text that you can edit or hand on.";
        let read = |path: &str| {
            file_name(path)
                .map(|path| AppMessage::Save { path: path.to_owned(), may_replace: false })
        };
        Form::single("Save to a file", FormField::new("Path", path, about), read)
    }
}

/// What to do with a file that is no saved puzzle, if it is known for something else.
fn other_file(path: &str, text: &str) -> Option<Result<AppMessage, String>> {
    let kind = FileKind::of(&file::typed_path(path), text)?;
    let advice = match kind {
        FileKind::Puzzle => return None,
        FileKind::Graph | FileKind::Plan => {
            return Some(Ok(AppMessage::OpenInTab(Kind::Rat, path.to_owned())));
        }
        FileKind::CodeJam => "The Pancakes tab has a command that opens it",
        FileKind::ElvesInput => "Paste its text on the Elves tab",
    };
    Some(Err(format!("this is {}. {advice}.", kind.name())))
}

fn file_name(typed: &str) -> Result<&str, String> {
    Some(typed.trim())
        .filter(|path| !path.is_empty())
        .ok_or_else(|| "expected a file's name".into())
}
