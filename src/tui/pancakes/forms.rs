//! The tab's forms. They read what is typed with the command line's own parsers, in the
//! background, since a file or a paste can hold a million stacks.

use std::time::Duration;

use super::actions::Subject;
use super::play::Play;
use crate::file;
use crate::pancakes::{Breakfast, codejam, notation};
use crate::task::Task;
use crate::tui::form::{Field, Form};
use crate::tui::job::{Job, Status};
use crate::words::grouped;

/// More stacks than this are not offered for editing.
const MOST_TO_EDIT: usize = 1_000;

pub struct Question {
    pub form: Form,
    pub subject: Subject,
    /// The largest count or cap that may be typed.
    most: u64,
    /// The text that was submitted, and the job that is reading it.
    reading: Option<(String, Job<Result<Answer, String>>)>,
}

#[derive(Clone)]
pub enum Answer {
    Breakfast(Breakfast),
    Cases(Vec<Breakfast>),
    Count(u64),
    Cap(u64),
}

impl Question {
    pub fn new(subject: Subject, play: &Play, cap: u64) -> Self {
        let (breakfast, split) = (play.breakfast(), play.split());
        let most = if subject == Subject::Cap {
            breakfast.tallest()
        } else {
            play.table().height(split.from)
        };
        let range = format!("From 1 to {}.", grouped(most));
        let (title, field) = match subject {
            Subject::Stacks => {
                let present =
                    (breakfast.stacks().len() <= MOST_TO_EDIT).then(|| breakfast.written_out());
                (
                    "New breakfast",
                    Field::new(
                        "Stacks",
                        present.unwrap_or_default(),
                        "Their heights, as in 9 3 1.",
                    ),
                )
            }
            Subject::File => {
                let format = "The number of cases, then for each a line with its number of stacks and a line with the stacks.";
                ("Open a Code Jam file", Field::new("Path", "", format))
            }
            Subject::Count => ("How many to move", Field::new("Count", split.count, range)),
            Subject::Cap => ("Choose a cap", Field::new("Cap", cap, range)),
        };
        Self { form: Form::new(title, vec![field]), subject, most, reading: None }
    }

    pub fn submit(&mut self) {
        let (subject, most, text) = (self.subject, self.most, self.text().to_owned());
        self.reading = Some((
            text.clone(),
            Job::start(Task::default(), move |_| Some(read(subject, &text, most))),
        ));
    }

    /// The answer, once it is read. An error goes beside the field, and an answer to text that has
    /// since been edited is dropped.
    pub fn answer(&mut self) -> Option<Answer> {
        let (text, mut job) = self.reading.take().filter(|(text, _)| text == self.text())?;
        job.poll();
        let result = match job.status() {
            Status::Done(result) => result.clone(),
            Status::Failed => Err("it could not be read".to_owned()),
            Status::Running(_) => {
                self.reading = Some((text, job));
                return None;
            }
        };
        self.form.read(0, |_| result)
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.reading.as_ref().and_then(|(_, job)| job.next_tick())
    }

    fn text(&self) -> &str {
        self.form.fields[0].text.value()
    }
}

fn read(subject: Subject, text: &str, most: u64) -> Result<Answer, String> {
    let typed = match subject {
        Subject::Stacks => match codejam::recognise(text) {
            Some(cases) => Ok(Answer::Cases(cases)),
            None => notation::breakfast(text).map(Answer::Breakfast),
        },
        Subject::Count => notation::count(text, "a number to move", most).map(Answer::Count),
        Subject::Cap => notation::count(text, "a cap", most).map(Answer::Cap),
        Subject::File => {
            let text = file::read(&file::typed_path(text))
                .map_err(|error| format!("cannot read it: {error}"))?;
            return codejam::cases(&text).map(Answer::Cases).map_err(|error| error.to_string());
        }
    };
    typed.map_err(|error| error.to_string())
}
