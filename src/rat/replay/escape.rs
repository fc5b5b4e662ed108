//! Sentences for one rat's run through a failing plan.

use super::Moment;
use crate::rat::{Day, Marks, Route};

pub fn narrate(marks: &Marks, route: &Route, Moment { day, traps_set }: Moment) -> String {
    let houses = route.houses();
    let here = houses[day.index()];
    if !traps_set {
        return match day {
            Day::FIRST => format!("This rat starts in house {here}."),
            _ => format!(
                "Night {}: it runs from house {} to house {here}.",
                day.index(),
                houses[day.index() - 1]
            ),
        };
    }
    let traps = marks.on(day).traps;
    let text = match traps.len() {
        0 => format!("Day {day}: no traps. The rat sits in house {here}."),
        _ => format!("Day {day}: you trap {}, but the rat is in house {here}.", traps.phrase()),
    };
    if day.number() == houses.len() {
        text + " The plan is over, and the rat is free."
    } else {
        text
    }
}
