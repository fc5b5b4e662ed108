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
    let smallest = |sets: &Vec<HouseSet>| sets.iter().min_by_key(|set| set.len()).cloned();
    let day = |possible: HouseSet| FigureDay { count: possible.len(), possible, traps: Vec::new() };
    let days: Arc<[FigureDay]> = search.mornings.iter().filter_map(smallest).map(day).collect();
    // A morning's list leaves out what an earlier one has bettered. So only where it sets a record
    // is its smallest set known to be the smallest of that day.
    let mut records = vec![0];
    for (index, day) in days.iter().enumerate() {
        if records.last().is_some_and(|&last| day.count < days[last].count) {
            records.push(index);
        }
    }
    let (gains, last) = (records.len() - 1, days.len() - 1);
    let (best, told) = (records[gains], MOST_MORNINGS.min(gains));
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
    let among = if search.cutoff.is_some() { " and can still finish in time" } else { "" };
    for index in (1..=told).map(|part| records[part * gains / told]) {
        let sentence = format!(
            "No plan gets the rat down to {}, such as these, before the morning of day {}{among}.",
            counted(days[index].count, "house"),
            grouped(index + 1),
        );
        script.say(on(index), sentence);
    }
    let fewest = counted(days[best].count, "house");
    let ending = match conclusion {
        Conclusion::AtLeast(needed) if search.cutoff.is_some() => format!(
            "None of these can be finished in a day. Every other position is worse, or counting shows that it is too large to clear by day {}.",
            grouped(needed - 1)
        ),
        Conclusion::AtLeast(needed) if last + 2 >= needed => format!(
            "Up to day {}, no morning has fewer than {fewest}, and {} cannot cover so many.",
            grouped(last + 1),
            the_traps(&puzzle),
        ),
        _ => format!(
            "No morning ever has fewer than {fewest}: in the end, every choice of traps leaves the rat all the houses of some earlier morning."
        ),
    };
    script.say(on(best), format!("{ending} So {}.", verdict(conclusion)));
}
