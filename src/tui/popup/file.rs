//! Asks for a path, and saves work there or opens it. The disk is only touched in the background.

use std::convert::identity;
use std::io::ErrorKind;
use std::thread;
use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Event, Popup};
use crate::file;
use crate::store::Work;
use crate::task::Task;
use crate::tui::form::{Field, Form, Outcome};
use crate::tui::job::{Job, Status};
use crate::tui::keys::{Binding, Keymap, bind};
use crate::tui::widgets::Need::Essential;
use crate::tui::widgets::{Dialog, Message};
use crate::tui::{Input, Key, KeyHelp, theme};
use crate::words::quoted;

const SAVE_PATIENCE: Duration = Duration::from_secs(10);

const REPLACE_KEYS: &[Binding<Outcome>] = &[
    bind(&[(Key::Char('y'), Outcome::Submit)], "replace the file").footer("replace it"),
    bind(&[(Key::Char('n'), Outcome::Cancel), (Key::Esc, Outcome::Cancel)], "choose another name")
        .footer("choose another name"),
];

const BUSY_KEYS: &[Binding<Outcome>] =
    &[bind(&[(Key::Esc, Outcome::Cancel)], "stop waiting").footer("stop waiting")];

pub struct FileQuestion {
    form: Form,
    /// `None` if a file is to be opened.
    to_save: Option<Work>,
    stage: Stage,
}

enum Stage {
    Typing,
    Busy(Job<Result<Event, Refusal>>),
    AskingToReplace,
}

#[derive(Clone)]
enum Refusal {
    NameTaken,
    Other(String),
}

impl FileQuestion {
    pub fn save(work: Work, path: &str) -> Self {
        let about = "The puzzle and your work, as text that you can edit or hand on.";
        let form = Form::new("Save to a file", vec![Field::new("Path", path, about)]);
        Self { form, to_save: Some(work), stage: Stage::Typing }
    }

    pub fn open(path: &str) -> Self {
        let about = "A puzzle file for any tab. The work that it replaces stays one undo away.";
        let form = Form::new("Open a saved puzzle", vec![Field::new("Path", path, about)]);
        Self { form, to_save: None, stage: Stage::Typing }
    }

    fn path(&self) -> &str {
        self.form.fields[0].text.value().trim()
    }

    fn start(&mut self, may_replace: bool) -> Option<Event> {
        let (path, to_save) = (self.path().to_owned(), self.to_save.clone());
        self.stage = Stage::Busy(Job::start(Task::default(), move |_| {
            Some(match to_save {
                _ if path.is_empty() => Err(Refusal::Other("expected a file's name".to_owned())),
                Some(work) => save(&work, path, may_replace),
                None => open(path).map_err(Refusal::Other),
            })
        }));
        self.poll()
    }

    fn keymap(&self) -> Keymap<Outcome> {
        let is_busy = matches!(self.stage, Stage::Busy(_));
        Keymap::new().with(if is_busy { BUSY_KEYS } else { REPLACE_KEYS }, identity)
    }
}

impl Popup for FileQuestion {
    fn keys(&self) -> Vec<KeyHelp> {
        if self.is_typing() { self.form.keys() } else { self.keymap().help() }
    }

    fn is_typing(&self) -> bool {
        matches!(self.stage, Stage::Typing)
    }

    fn handle(&mut self, input: Input, area: Rect) -> Option<Event> {
        if self.is_typing() {
            return match Dialog::handle(&mut self.form, area, input)? {
                Outcome::Submit => self.start(false),
                Outcome::Cancel => Some(Event::Closed),
            };
        }
        let Input::Key(key) = input else { return None };
        match self.keymap().action(key)? {
            Outcome::Submit => return self.start(true),
            Outcome::Cancel => self.stage = Stage::Typing,
        }
        None
    }

    fn poll(&mut self) -> Option<Event> {
        let Stage::Busy(job) = &mut self.stage else { return None };
        job.poll();
        let result = match job.status() {
            Status::Running(_) => return None,
            Status::Done(Err(Refusal::NameTaken)) => {
                self.stage = Stage::AskingToReplace;
                return None;
            }
            Status::Done(Ok(event)) => Ok(event.clone()),
            Status::Done(Err(Refusal::Other(error))) => Err(error.clone()),
            Status::Failed => Err("that did not work".to_owned()),
        };
        self.stage = Stage::Typing;
        self.form.read(0, |_| result)
    }

    fn next_tick(&self) -> Option<Duration> {
        if let Stage::Busy(job) = &self.stage { job.next_tick() } else { None }
    }

    fn draw(&self, area: Rect, frame: &mut Frame) {
        if !matches!(self.stage, Stage::AskingToReplace) {
            return Dialog(&self.form).draw(area, frame);
        }
        let mut message = Message::new("Replace the file?", theme::RED);
        message.prose.text(Essential, theme::STRONG, quoted(self.path()) + " is there already.");
        message.prose.text(Essential, theme::TEXT, "Press y to replace it, or n to keep it.");
        message.draw_over(area, frame.buffer_mut());
    }
}

/// A quit that follows hard on a save must not cut it short.
impl Drop for FileQuestion {
    fn drop(&mut self) {
        let started = Instant::now();
        while let Some(wait) = self.next_tick().filter(|_| self.to_save.is_some())
            && started.elapsed() < SAVE_PATIENCE
        {
            thread::sleep(wait);
            self.poll();
        }
    }
}

fn save(work: &Work, path: String, may_replace: bool) -> Result<Event, Refusal> {
    let write = if may_replace { file::replace } else { file::create };
    match write(&file::typed_path(&path), work.to_file().as_bytes()) {
        Ok(()) => Ok(Event::Saved { path }),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Refusal::NameTaken),
        Err(error) => Err(Refusal::Other(format!("cannot save it: {error}"))),
    }
}

fn open(path: String) -> Result<Event, String> {
    let text =
        file::read(&file::typed_path(&path)).map_err(|error| format!("cannot read it: {error}"))?;
    let work = Work::from_file(&text).map_err(|mistake| mistake.to_string())?;
    Ok(Event::Opened { path, work: work.into() })
}
