//! Sentences for one rat's run through a failing plan.

use super::Moment;
use crate::rat::{Marks, Route};

pub fn narrate(marks: &Marks, route: &Route, Moment { day, traps_set }: Moment) -> String {
    let (board, houses) = (marks.board(), route.houses());
    let here = board.called(houses[day.index()]);
    if !traps_set {
        let night = day.index();
        return match night.checked_sub(1).map(|yesterday| board.called(houses[yesterday])) {
            None => format!("This rat starts in {here}."),
            Some(before) if before == here => format!("Night {night}: it stays in {here}."),
            Some(before) => format!("Night {night}: it runs from {before} to {here}."),
        };
    }
    let traps = marks.on(day).traps;
    let text = match traps.len() {
        0 => format!("Day {day}: no traps. The rat sits in {here}."),
        _ => {
            format!("Day {day}: you trap {}, but the rat is in {here}.", board.phrase(&traps))
        }
    };
    if day.number() == houses.len() {
        text + " The plan is over, and the rat is free."
    } else {
        text
    }
}
