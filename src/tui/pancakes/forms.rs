//! The tab's forms. They read what is typed with the command line's own parsers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::play::Play;
use super::update::PancakesMessage;
use crate::file;
use crate::pancakes::codejam::CaseFile;
use crate::pancakes::{Breakfast, notation};
use crate::tui::form::{Fields, Form, FormField, Picker};
use crate::words::grouped;

/// More stacks than this are not offered for editing.
const MOST_TO_EDIT: usize = 1_000;

const BREAKFASTS: Picker = Picker::of(&[
    ("Three plates", "9 3 1"),
    ("One stack", "12"),
    ("Twins", "10 10"),
    ("Stairs", "15 12 9 6 3"),
]);

pub fn stacks(present: &Breakfast) -> Form<PancakesMessage> {
    let present = (present.stacks().len() <= MOST_TO_EDIT).then(|| present.written_out());
    let field =
        FormField::new("Stacks", present.unwrap_or_default(), "Their heights, as in 9 3 1.")
            .with_picker(BREAKFASTS);
    Form::single("New breakfast", field, |text| match CaseFile::recognise(text) {
        Some(cases) => Ok(PancakesMessage::Cases(cases)),
        None => {
            text.parse().map(|it| PancakesMessage::Serve(it, "served a new breakfast".to_owned()))
        }
    })
    .with_preview(preview)
}

fn preview(form: &Fields, area: Rect, buffer: &mut Buffer) {
    let text = form.fields[0].text.value();
    if let Some(breakfast) = (text.len() <= MOST_TO_EDIT).then(|| text.parse().ok()).flatten() {
        super::view::thumbnail(&breakfast, area, buffer);
    }
}

pub fn file() -> Form<PancakesMessage> {
    let format = "The number of cases, then for each a line with its number of stacks and a line with the stacks.";
    Form::single("Open a Code Jam file", FormField::new("Path", "", format), |path| {
        CaseFile::read(file::read_typed(path)?)
            .map(PancakesMessage::Cases)
            .map_err(|error| error.to_string())
    })
}

pub fn count(play: &Play) -> Form<PancakesMessage> {
    let most = play.table().height(play.split().from);
    let field = number("Count", play.split().count, most);
    Form::single("How many to move", field, move |text| {
        notation::count(text, "a number to move", most).map(PancakesMessage::Count)
    })
}

pub fn cap(present: u64, breakfast: &Breakfast) -> Form<PancakesMessage> {
    let most = breakfast.tallest();
    Form::single("Choose a cap", number("Cap", present, most), move |text| {
        notation::count(text, "a cap", most).map(PancakesMessage::Cap)
    })
}

fn number(label: &'static str, present: u64, most: u64) -> FormField {
    FormField::new(label, present, format!("From 1 to {}.", grouped(most)))
}
