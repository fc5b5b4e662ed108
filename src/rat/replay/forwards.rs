//! Sentences for a plan followed from its first day, with the two parity groups told apart.

use super::{Moment, Story};
use crate::rat::{Day, DayMarks, HouseSet, Marks, Parity};
use crate::words::counted;

pub fn narrate(marks: &Marks, story: Story, now: Moment) -> String {
    let row = marks.on(now.day);
    match now {
        Moment { traps_set: true, .. } => day(marks, &row),
        Moment { day: Day::FIRST, .. } => opening(marks, story),
        _ => night(marks, &row),
    }
}

fn opening(marks: &Marks, story: Story) -> String {
    let sentence = match story {
        _ if marks.plan().is_empty() => {
            "Your plan has no days yet. Set some traps, then watch it here."
        }
        _ if marks.board().size() == 1 => "There is one house, and the rat has nowhere else to go.",
        Story::NaiveSweep if marks.plan().on(Day::FIRST).len() == 1 => {
            "The first idea: walk the one trap along the street, a house a day."
        }
        Story::NaiveSweep => {
            "The first idea: push a block of traps along the street, overlapping by one house so that the rat cannot cross it."
        }
        Story::OwnPlan => {
            "The rat may be in any house. Follow the rats that begin on even houses, and those that begin on odd ones."
        }
        Story::Parity | Story::Backwards => {
            "Each night the rat's house flips between even and odd. So rats that begin even and rats that begin odd never meet: hunt one group at a time."
        }
    };
    sentence.to_owned()
}

fn day(marks: &Marks, row: &DayMarks) -> String {
    let left = row.left();
    let mut text = match row.traps.len() {
        0 => format!("Day {}: no traps.", row.day),
        _ => format!("Day {}: trap {}.", row.day, row.traps.phrase()),
    };
    if left.is_empty() {
        return text
            + &format!(
                " The rat has nowhere left to be: caught in {}.",
                counted(row.day.number(), "day")
            );
    }
    if !row.traps.is_empty() && left == row.possible {
        text += " The rat cannot be there, so nothing is gained.";
    } else if marks.board().flips_parity() {
        text.extend(Parity::BOTH.into_iter().filter_map(|began| losses(row, &left, began)));
    }
    if row.day.number() == marks.plan().days() {
        text += &format!(" The plan fails: the rat can still be in {}.", left.one_of());
    }
    text
}

/// What the day's traps did to one group, if anything.
fn losses(row: &DayMarks, left: &HouseSet, began: Parity) -> Option<String> {
    let on = began.after(row.day.index());
    let (before, after) = (row.possible.with_parity(on), left.with_parity(on));
    (before != after).then(|| match after.len() {
        0 => format!(" Every rat that began {began} is caught."),
        _ => format!(" A rat that began {began} can only be in {}.", after.one_of()),
    })
}

fn night(marks: &Marks, row: &DayMarks) -> String {
    let night = format!("Night {}: the rat must move.", row.day.index());
    if !marks.board().flips_parity() {
        return format!(
            "Night {} passes. The rat can be in {}.",
            row.day.index(),
            row.possible.one_of()
        );
    }
    let whereabouts = |began: Parity| {
        let on = began.after(row.day.index());
        let group = row.possible.with_parity(on);
        let everywhere = group.len() > 1 && group == marks.board().everywhere().with_parity(on);
        (!group.is_empty())
            .then(|| if everywhere { format!("any {on} house") } else { group.one_of() })
    };
    match Parity::BOTH.map(whereabouts) {
        [Some(even), Some(odd)] => {
            format!("{night} If it began even, it is now in {even}; if odd, in {odd}.")
        }
        [Some(place), None] => format!("{night} A free rat began even, so it is now in {place}."),
        [None, Some(place)] => format!("{night} A free rat began odd, so it is now in {place}."),
        [None, None] => night,
    }
}
