//! Sentences for a plan built from its last day, as the doomed houses spread.

use super::Moment;
use crate::rat::{Board, Day, HouseSet, Marks, Parity};
use crate::words::counted;

pub fn narrate(marks: &Marks, Moment { day, traps_set }: Moment) -> String {
    let (board, row) = (marks.board(), marks.on(day));
    let without_traps = marks.puzzle().step_back(&marks.on(day.next()).safe, []).complement();
    if !traps_set {
        return match without_traps.len() {
            0 if day.number() == marks.plan().days() => {
                "Start at the last day and work back. A house is doomed if it is trapped, or if all its exits are doomed the next day. So far none is.".to_owned()
            }
            0 => format!("Back to day {day}. Every house still has an exit that is safe tomorrow."),
            _ => format!("Back to day {day}. A rat in {} can only move to doomed houses, so it is doomed too.", place(board, &without_traps)),
        };
    }
    let doomed = row.safe.complement();
    let traps = format!("Day {day}: trap {}.", board.phrase(&row.traps));
    if day == Day::FIRST && row.possible.is_subset(&doomed) {
        let days = counted(marks.plan().days(), "day");
        return match marks.puzzle().known_start().known() {
            Some(_) => format!(
                "{traps} Now every house where the rat may begin is doomed, so it is caught in {days}."
            ),
            None => format!(
                "{traps} Now every house is doomed. Wherever the rat starts, it is caught in {days}."
            ),
        };
    }
    let is_newly_full =
        |&on: &Parity| fills(board, &doomed, on) && !fills(board, &without_traps, on);
    let is_anywhere = marks.puzzle().known_start().known().is_none();
    let full = Parity::BOTH.into_iter().find(is_newly_full).filter(|_| is_anywhere);
    match full.map(|parity| board.class_name(parity)) {
        Some(class) => format!(
            "{traps} Now every {class} house is doomed, and that group needs no earlier traps. On to the other."
        ),
        None => format!("{traps} Now a rat in {} is doomed.", place(board, &doomed)),
    }
}

fn fills(board: &Board, houses: &HouseSet, parity: Parity) -> bool {
    board.colouring().is_some_and(|colouring| colouring.class(parity).is_subset(houses))
}

/// Names a whole class as such: `any odd house, or in house 2,`.
fn place(board: &Board, houses: &HouseSet) -> String {
    let full = Parity::BOTH.into_iter().find(|&on| houses.len() > 1 && fills(board, houses, on));
    let Some((parity, colouring)) = full.zip(board.colouring()) else {
        return board.one_of(houses);
    };
    let class = board.class_name(parity);
    match colouring.part(houses, parity.after(1)) {
        others if others.is_empty() => format!("any {class} house"),
        others => format!("any {class} house, or in {},", board.one_of(&others)),
    }
}
