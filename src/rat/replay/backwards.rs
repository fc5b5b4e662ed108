//! Sentences for a plan built from its last day, as the doomed houses spread.

use super::Moment;
use crate::rat::{Day, HouseSet, Marks, Parity};
use crate::words::counted;

pub fn narrate(marks: &Marks, Moment { day, traps_set }: Moment) -> String {
    let row = marks.on(day);
    let without_traps = marks.board().sources(&marks.on(day.next()).safe).complement();
    if !traps_set {
        return match without_traps.len() {
            0 if day.number() == marks.plan().days() => {
                "Start at the last day and work back. A house is doomed if it is trapped, or if all its exits are doomed the next day. So far none is.".to_owned()
            }
            0 => format!("Back to day {day}. Every house still has an exit that is safe tomorrow."),
            _ => format!("Back to day {day}. A rat in {} can only move to doomed houses, so it is doomed too.", place(marks, &without_traps)),
        };
    }
    let doomed = row.safe.complement();
    let traps = format!("Day {day}: trap {}.", row.traps.phrase());
    if day == Day::FIRST && doomed == marks.board().everywhere() {
        let days = counted(marks.plan().days(), "day");
        return format!(
            "{traps} Now every house is doomed. Wherever the rat starts, it is caught in {days}."
        );
    }
    match Parity::BOTH
        .into_iter()
        .find(|&parity| fills(marks, &doomed, parity) && !fills(marks, &without_traps, parity))
    {
        Some(parity) => format!(
            "{traps} Now every {parity} house is doomed, and that group needs no earlier traps. On to the other."
        ),
        None => format!("{traps} Now a rat in {} is doomed.", place(marks, &doomed)),
    }
}

fn fills(marks: &Marks, houses: &HouseSet, parity: Parity) -> bool {
    marks.board().everywhere().with_parity(parity).is_subset(houses)
}

/// Names a whole parity class as such: `any odd house or house 2`.
fn place(marks: &Marks, houses: &HouseSet) -> String {
    let Some(parity) =
        Parity::BOTH.into_iter().find(|&parity| houses.len() > 1 && fills(marks, houses, parity))
    else {
        return houses.one_of();
    };
    match houses.with_parity(parity.after(1)) {
        others if others.is_empty() => format!("any {parity} house"),
        others => format!("any {parity} house, or in {},", others.one_of()),
    }
}
