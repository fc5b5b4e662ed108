//! Sentences for a plan followed from its first day, with any two groups of rats told apart.

use super::{Moment, Story};
use crate::rat::{Board, Day, DayMarks, House, Marks, Parity};
use crate::words::counted;

pub fn narrate(marks: &Marks, story: Story, now: Moment) -> String {
    let row = marks.on(now.day);
    match now {
        Moment { traps_set: true, .. } => day(marks, &row),
        Moment { day: Day::FIRST, .. } => opening(marks, story),
        _ => night(marks.board(), &row),
    }
}

fn opening(marks: &Marks, story: Story) -> String {
    let board = marks.board();
    let [even, odd] = Parity::BOTH.map(|parity| board.class_name(parity));
    let start = marks.puzzle().known_start();
    let sentence = match (story, board.colouring()) {
        _ if marks.plan().is_empty() => {
            "Your plan has no days yet. Set some traps, then watch it here."
        }
        _ if board.size() == 1 => "There is one house, and the rat has nowhere else to go.",
        (Story::NaiveSweep, _) if !board.is_line() => {
            "The first idea: push the traps through the houses in order, from the first to the last."
        }
        (Story::NaiveSweep, _) if marks.plan().on(Day::FIRST).len() == 1 => {
            "The first idea: walk the one trap along the street, a house a day."
        }
        (Story::NaiveSweep, _) => {
            "The first idea: push a block of traps along the street, overlapping by one house so that the rat cannot cross it."
        }
        _ if start.known().is_some() => &known_start(marks),
        (Story::OwnPlan, None) => "The rat may be in any house. Follow where it can still be.",
        (_, None) => {
            "The rat may be in any house. Each day's traps must win more ground than the night gives back."
        }
        (Story::OwnPlan, Some(_)) => &format!(
            "The rat may be in any house. Follow the rats that begin on {even} houses, and those that begin on {odd} ones."
        ),
        (_, Some(_)) if board.has_even_and_odd() => {
            "Each night the rat's house flips between even and odd. So rats that begin even and rats that begin odd never meet: hunt one group at a time."
        }
        (_, Some(_)) => &format!(
            "Colour the houses like a chessboard, with {} dark. Each move changes colour, so rats that begin light and rats that begin dark never meet: hunt one group at a time.",
            board.called(House::default())
        ),
    };
    sentence.to_owned()
}

fn known_start(marks: &Marks) -> String {
    let (board, puzzle) = (marks.board(), marks.puzzle());
    let place = puzzle.known_start().place(board).unwrap_or_default();
    match board.colouring().and_then(|colouring| colouring.shared(&puzzle.start().possible)) {
        Some(class) => {
            let [today, tomorrow] = [0, 1].map(|nights| board.class_name(class.after(nights)));
            format!(
                "The rat begins in {place}. It must move each night, so its house is {today} today, {tomorrow} tomorrow, and so on by turns."
            )
        }
        None => format!("The rat begins in {place}. Follow where it can still be."),
    }
}

fn day(marks: &Marks, row: &DayMarks) -> String {
    let (board, left) = (marks.board(), row.left());
    let mut text = match row.traps.len() {
        0 => format!("Day {}: no traps.", row.day),
        _ => format!("Day {}: trap {}.", row.day, board.phrase(&row.traps)),
    };
    if left.is_empty() {
        let days = counted(row.day.number(), "day");
        return text + &format!(" The rat has nowhere left to be: caught in {days}.");
    }
    let is_last = row.day.number() == marks.plan().days();
    if left == row.possible {
        text += if row.traps.is_empty() {
            ""
        } else {
            " The rat cannot be there, so nothing is gained."
        };
    } else if board.colouring().is_some() {
        text.extend(Parity::BOTH.into_iter().filter_map(|began| losses(board, row, began)));
    } else if !is_last {
        text += &format!(" A free rat is now in {}.", board.one_of(&left));
    }
    if is_last {
        text += &format!(" The plan fails: the rat can still be in {}.", board.one_of(&left));
    }
    text
}

/// What the day's traps did to one group, if anything.
fn losses(board: &Board, row: &DayMarks, began: Parity) -> Option<String> {
    let (colouring, on) = (board.colouring()?, began.after(row.day.index()));
    let (after, began) = (colouring.part(&row.left(), on), board.class_name(began));
    (colouring.part(&row.possible, on) != after).then(|| match after.len() {
        0 => format!(" Every rat that began {began} is caught."),
        _ => format!(" A rat that began {began} is now in {}.", board.one_of(&after)),
    })
}

fn night(board: &Board, row: &DayMarks) -> String {
    let Some(colouring) = board.colouring() else {
        let place = board.one_of(&row.possible);
        return format!("Night {} passes. The rat can be in {place}.", row.day.index());
    };
    let night = format!("Night {}: the rat must move.", row.day.index());
    let whereabouts = |began: Parity| {
        let on = began.after(row.day.index());
        match colouring.part(&row.possible, on) {
            group if group.is_empty() => None,
            group if group.len() > 1 && group == *colouring.class(on) => {
                Some(format!("any {} house", board.class_name(on)))
            }
            group => Some(board.one_of(&group)),
        }
    };
    let [even, odd] = Parity::BOTH.map(|parity| board.class_name(parity));
    match Parity::BOTH.map(whereabouts) {
        [Some(one), Some(other)] => {
            format!("{night} If it began {even}, it is now in {one}; if {odd}, in {other}.")
        }
        [Some(place), None] => format!("{night} A free rat began {even}, so it is now in {place}."),
        [None, Some(place)] => format!("{night} A free rat began {odd}, so it is now in {place}."),
        [None, None] => night,
    }
}
