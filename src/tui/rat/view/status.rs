//! What the status line says when there is no notice: the cell under the cursor, in words.

use super::sheet::Sheet;
use super::symbol::Symbol;
use crate::rat::{Mark, Spot};
use crate::tui::rat::editor::Editor;
use crate::tui::widgets::Notice;
use crate::words::percent;

pub fn cursor_cell(editor: &Editor, sheet: &Sheet) -> Notice {
    let Spot { day, house } = editor.cursor();
    let meaning = match sheet.cursor.map_or(Symbol::EMPTY, |(_, symbol)| symbol) {
        Symbol::Heat { chance, .. } => {
            format!("a random rat is here {} of the time", percent(chance))
        }
        Symbol::Pending(_) => "not marked yet".to_owned(),
        Symbol::Hint => "press space to take the hint".to_owned(),
        Symbol::Route | Symbol::Rat(_) => "an escaping rat passes here".to_owned(),
        Symbol::Mark(Mark::Free) | Symbol::Group(_) => "the rat may be here".to_owned(),
        Symbol::Mark(Mark::Doomed) => "every route on meets a trap".to_owned(),
        Symbol::Mark(Mark::Empty) | Symbol::Blank | Symbol::Unreached => {
            "the rat cannot be here".to_owned()
        }
        Symbol::Mark(Mark::Trap) if editor.todays_marks().is_none() => "a trap".to_owned(),
        Symbol::Mark(Mark::Trap) => "this trap may catch the rat".to_owned(),
        Symbol::Mark(Mark::Wasted) => "wasted, as no rat can be here".to_owned(),
    };
    let house = editor.puzzle().board().called(house);
    Notice::aside(format!("Day {day}, {house}: {meaning}."))
}
