//! The tab's forms. They read what is typed with the command line's own parsers, in the
//! background, since a file or a paste can hold a million stacks.

use super::actions::Subject;
use super::play::Play;
use crate::file;
use crate::pancakes::{Breakfast, codejam, notation};
use crate::tui::form::{Field, Form};
use crate::tui::inquiry::Inquiry;
use crate::words::grouped;

/// More stacks than this are not offered for editing.
const MOST_TO_EDIT: usize = 1_000;

pub struct Question {
    pub inquiry: Inquiry<Answer>,
    pub subject: Subject,
    /// The largest count or cap that may be typed.
    most: u64,
}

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
        Self { inquiry: Inquiry::new(Form::new(title, vec![field])), subject, most }
    }

    pub fn submit(&mut self) {
        let (subject, most) = (self.subject, self.most);
        self.inquiry.submit(move |form| form.read(0, |text| read(subject, text, most)));
    }
}

fn read(subject: Subject, text: &str, most: u64) -> Result<Answer, String> {
    let all = |file: codejam::CaseFile| {
        (0..file.cases().len()).map(|index| file.breakfast(index)).collect()
    };
    let typed = match subject {
        Subject::Stacks => match codejam::CaseFile::recognise(text).map(all) {
            Some(cases) => Ok(Answer::Cases(cases)),
            None => text.parse().map(Answer::Breakfast),
        },
        Subject::Count => notation::count(text, "a number to move", most).map(Answer::Count),
        Subject::Cap => notation::count(text, "a cap", most).map(Answer::Cap),
        Subject::File => {
            let text = file::read(&file::typed_path(text))
                .map_err(|error| format!("cannot read it: {error}"))?;
            return codejam::CaseFile::read(text)
                .map(all)
                .map(Answer::Cases)
                .map_err(|error| error.to_string());
        }
    };
    typed.map_err(|error| error.to_string())
}
