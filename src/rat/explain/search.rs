//! Tells a search by its best position on a few mornings.

use std::sync::Arc;

use super::{Figure, FigureDay, Script, Unit, the_traps, verdict};
use crate::rat::proof::{Conclusion, SearchArgument};
use crate::rat::{Day, HouseSet};
use crate::words::{counted, grouped};

/// The most mornings that are told after the first.
const MOST_MORNINGS: usize = 5;

pub fn tell(search: &SearchArgument, conclusion: Conclusion, script: &mut Script) {
    let puzzle = script.stage.clone();
    let mut best = puzzle.start().possible;
    let mut days = Vec::new();
    for positions in &search.mornings {
        // Of equals, the newer one makes the better picture.
        let smallest = positions.iter().chain([&best]).min_by_key(|set| set.len());
        best = smallest.map_or(best.clone(), HouseSet::clone);
        days.push(FigureDay { possible: best.clone(), traps: Vec::new(), count: best.len() });
    }
    let (last, days) = (days.len().saturating_sub(1), Arc::<[FigureDay]>::from(days));
    let on = |index| Figure::Days {
        days: Arc::clone(&days),
        today: Day::at(index),
        unit: Unit::Houses,
        is_one_hunt: false,
    };
    script.say(
        on(0),
        format!(
            "This proof is a computer's: no short argument was found. It followed every choice of traps through {}, and a second program has checked them all.",
            counted(search.positions(), "position")
        ),
    );
    let rivals =
        if search.cutoff.is_some() { "plan that might still finish in time" } else { "plan" };
    for index in (1..=MOST_MORNINGS.min(last)).map(|part| part * last / MOST_MORNINGS.min(last)) {
        let sentence = format!(
            "By the morning of day {}, even the best {rivals} leaves the rat {}, such as these.",
            grouped(index + 1),
            counted(days[index].count, "house")
        );
        script.say(on(index), sentence);
    }
    let ending = match conclusion {
        Conclusion::AtLeast(needed) if last + 2 < needed && search.cutoff.is_some() => format!(
            "A day later, counting shows that every position is too large to clear by day {}.",
            grouped(needed - 1)
        ),
        Conclusion::AtLeast(needed) if last + 2 >= needed => format!(
            "That is day {}, and {} cannot cover {}.",
            grouped(last + 1),
            the_traps(&puzzle),
            counted(best.len(), "house")
        ),
        _ => format!(
            "After that nothing is gained: every choice of traps leaves the rat all the houses of some earlier morning, and never fewer than {}.",
            grouped(best.len())
        ),
    };
    script.say(on(last), format!("{ending} So {}.", verdict(conclusion)));
}
