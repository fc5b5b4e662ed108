//! The tab's two forms. They read what is typed with the command line's own parsers.

use super::update::ElvesMessage;
use crate::elves::{Puzzle, Rule, notation};
use crate::tui::form::{Form, FormField, Picker};

const TARGETS: Picker = Picker::of(&[
    ("150", "150"),
    ("A thousand", "1000"),
    ("34 million", "34000000"),
    ("A billion", "1B"),
    ("A trillion", "1T"),
]);

pub fn puzzle(present: Puzzle) -> Form<ElvesMessage> {
    let visits = present.rule.visits().map(|visits| visits.to_string()).unwrap_or_default();
    let fields = vec![
        FormField::new("Target", present.target(), "Up to 1e36, as in 34000000, 34M or 3.4e7.")
            .with_picker(TARGETS),
        FormField::new(
            "Presents",
            present.rule.rate(),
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
    let field = FormField::new("House", present, "Any number up to 1e36.");
    Form::single("Inspect a house", field, |text| notation::house(text).map(ElvesMessage::Inspect))
}
