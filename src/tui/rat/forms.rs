//! The tab's two forms. They read what is typed with the command line's own parsers.

use crate::rat::{MAX_HOUSES, Plan, Puzzle, notation};
use crate::tui::form::{Field, Form};
use crate::words::grouped;

pub struct Question {
    pub form: Form,
    subject: Subject,
}

enum Subject {
    Puzzle,
    Plan,
}

pub enum Answer {
    Puzzle(Puzzle),
    Plan(Plan),
}

impl Question {
    pub fn puzzle(present: &Puzzle) -> Self {
        let fields = vec![
            Field::new(
                "Houses",
                present.board().size(),
                format!("In a line: 1 to {}.", grouped(MAX_HOUSES)),
            ),
            Field::new("Traps", present.traps().get(), "The most that you may set in a day."),
        ];
        Self { form: Form::new("New puzzle", fields), subject: Subject::Puzzle }
    }

    pub fn plan(present: &Plan) -> Self {
        let example = "Put , between houses, / between days and - for a day without traps: 1,2/-/3";
        Self {
            form: Form::new("Type or paste a plan", vec![Field::new("Plan", present, example)]),
            subject: Subject::Plan,
        }
    }

    /// `None` leaves the errors in the form.
    pub fn answer(&mut self, present: &Puzzle) -> Option<Answer> {
        match self.subject {
            Subject::Puzzle => {
                let (board, traps) =
                    (self.form.read(0, notation::board), self.form.read(1, notation::traps));
                Some(Answer::Puzzle(Puzzle::new(board?, traps?)))
            }
            Subject::Plan => {
                self.form.read(0, |text| notation::plan(text, present)).map(Answer::Plan)
            }
        }
    }
}
