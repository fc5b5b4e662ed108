//! The tab's two forms. They read what is typed with the command line's own parsers.

use crate::elves::{Puzzle, Rule, notation};
use crate::tui::form::{Field, Form};

pub struct Question {
    pub form: Form,
    subject: Subject,
}

enum Subject {
    Puzzle,
    House,
}

pub enum Answer {
    Puzzle(Puzzle),
    House(u128),
}

impl Question {
    pub fn puzzle(present: Puzzle) -> Self {
        let visits = present.rule.visits().map(|visits| visits.to_string()).unwrap_or_default();
        let fields = vec![
            Field::new("Target", present.target(), "Up to 1e36, as in 34000000, 34M or 3.4e7."),
            Field::new(
                "Presents",
                present.rule.rate(),
                "Elf e leaves this many × e. Part 1 has 10, and part 2 has 11.",
            ),
            Field::new(
                "Visits",
                visits,
                "Houses before an elf stops: blank for part 1, and 50 for part 2.",
            ),
        ];
        Self { form: Form::new("New target", fields), subject: Subject::Puzzle }
    }

    pub fn house(present: u128) -> Self {
        let field = Field::new("House", present, "Any number up to 1e36.");
        Self { form: Form::new("Inspect a house", vec![field]), subject: Subject::House }
    }

    /// `None` leaves the errors in the form.
    pub fn answer(&mut self) -> Option<Answer> {
        let form = &mut self.form;
        match self.subject {
            Subject::House => form.read(0, notation::house).map(Answer::House),
            Subject::Puzzle => {
                let visits = |text: &str| {
                    (!text.trim().is_empty()).then(|| notation::visits(text)).transpose()
                };
                let (target, rate, visits) = (
                    form.read(0, notation::target),
                    form.read(1, notation::presents),
                    form.read(2, visits),
                );
                Puzzle::new(target?, Rule::new(rate?, visits?).ok()?).ok().map(Answer::Puzzle)
            }
        }
    }
}
