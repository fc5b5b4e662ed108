//! Everything that can be wrong with a puzzle or a plan, worded for the person who typed it.

use super::{Day, House, MAX_DAYS, MAX_HOUSES, Traps};
use crate::words::{grouped, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{} is not a street: expected 1 to {} houses, as in 8 or line:8", quoted(.0), grouped(MAX_HOUSES))]
    Board(String),

    #[error("{} is not a number of traps: expected 1 to {}", quoted(.0), grouped(MAX_HOUSES))]
    Traps(String),

    #[error(
        "{} on day {day} is not a house: expected 1 to {houses}, with , between houses and / between days",
        quoted(text)
    )]
    House { text: String, day: Day, houses: usize },

    #[error("day {day} names house {house} twice: expected / between days")]
    RepeatedHouse { day: Day, house: House },

    #[error("day {0} is blank: expected houses, or - for a day without traps")]
    BlankDay(Day),

    #[error("day {day} sets {count} traps: expected at most {allowed} a day")]
    TooManyTraps { day: Day, count: usize, allowed: Traps },

    #[error("the plan is too long: expected at most {} days", grouped(MAX_DAYS))]
    TooManyDays,
}
