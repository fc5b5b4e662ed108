//! The tab's forms. They read what is typed with the command line's own parsers.

use super::inspector::FACTORING_TIME;
use super::update::ElvesMessage;
use crate::elves::{ElvesError, Guess, Inspection, Puzzle, Rule, notation};
use crate::task::Task;
use crate::tui::form::{Form, FormField, Picker};
use crate::words::{fitted, grouped};

const TARGETS: Picker = Picker::of(&[
    ("150", "150"),
    ("A thousand", "1,000"),
    ("34 million", "34,000,000"),
    ("A billion", "1B"),
    ("A trillion", "1T"),
]);

pub fn puzzle(present: Puzzle) -> Form<ElvesMessage> {
    let visits = present.rule.visits().map(grouped).unwrap_or_default();
    let fields = vec![
        FormField::new(
            "Target",
            grouped(present.target()),
            "Up to 1e36, as in 34,000,000, 34M or 3.4e7.",
        )
        .with_picker(TARGETS),
        FormField::new(
            "Presents",
            grouped(present.rule.rate()),
            "Elf e leaves this many × e. Part 1 has 10, and part 2 has 11.",
        ),
        FormField::new(
            "Visits",
            visits,
            "Houses before an elf stops: blank for part 1, and 50 for part 2.",
        ),
    ];
    Form::new("New target", fields, |form| {
        let visits =
            |text: &str| (!text.trim().is_empty()).then(|| notation::visits(text)).transpose();
        let (target, rate) = (form.read(0, notation::target), form.read(1, notation::presents));
        let visits = form.read(2, visits);
        Puzzle::new(target?, Rule::new(rate?, visits?).ok()?).ok().map(ElvesMessage::NewPuzzle)
    })
}

pub fn house(present: u128) -> Form<ElvesMessage> {
    let field = FormField::new("House", grouped(present), "Any number up to 1e36.");
    Form::single("Inspect a house", field, |text| notation::house(text).map(ElvesMessage::Inspect))
}

pub fn house_to_build(present: u128) -> Form<ElvesMessage> {
    let field = FormField::new("House", grouped(present), "Any number up to 1e36.");
    Form::single("Start from a house", field, |text| {
        let house = notation::house(text)?;
        let inspection = Inspection::new(house, &Task::within(FACTORING_TIME));
        inspection.map(ElvesMessage::Build).map_err(|_| ElvesError::TooHard(house))
    })
}

pub fn guess(puzzle: Puzzle, offered: Option<u128>) -> Form<ElvesMessage> {
    let about = format!(
        "Which is the lowest house to get at least {} presents?",
        fitted(puzzle.target(), 25)
    );
    let field = FormField::new("House", offered.map(grouped).unwrap_or_default(), about);
    Form::single("Guess the house", field, move |text| {
        let guess = Guess::new(puzzle, notation::house(text)?, &Task::within(FACTORING_TIME));
        guess.map(ElvesMessage::Guessed)
    })
}
