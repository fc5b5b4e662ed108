//! A plan, read day by day.

use super::houses::{houses, is_among, named};
use super::{is_padding, prose};
use crate::quoting;
use crate::rat::{Day, House, MAX_DAYS, Plan, Puzzle, RatError};

/// Words for a day without traps.
const NOTHING: &[&str] = &["-", "–", "—", "none", "nothing"];

/// Reads `2,4/5,7/-/2,4`.
///
/// A line break also ends a day, and spaces, tabs or semicolons also part houses, so a column of
/// days pasted from an editor or a spreadsheet reads the same. Blank lines are skipped.
///
/// A text that is no plan in this notation may mark its days as people do: `(2,4),(5,7)`,
/// `[[2,4],[5,7]]`, `2,4; 5,7`, `2 -> 3`, `Day 1: 2 and 4`, or `2, 3, 4` if there is one trap.
pub fn plan(text: &str, puzzle: &Puzzle) -> Result<Plan, RatError> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_padding));
    let days = lines
        .filter(|line| !line.is_empty())
        .flat_map(|line| quoting::split(line.strip_suffix('/').unwrap_or(line), |c| c == '/'));
    from_days(days, puzzle).or_else(|error| match error {
        RatError::TooManyDays => Err(error),
        _ => from_days(prose::days(text, puzzle)?.ok_or(error)?.into_iter(), puzzle),
    })
}

fn from_days<'a>(days: impl Iterator<Item = &'a str>, puzzle: &Puzzle) -> Result<Plan, RatError> {
    let mut plan = Plan::default();
    for text in days {
        if plan.days() == MAX_DAYS {
            return Err(RatError::TooManyDays);
        }
        plan.push_day(one_day(text, Day::at(plan.days()), puzzle)?);
    }
    Ok(plan)
}

fn one_day(text: &str, day: Day, puzzle: &Puzzle) -> Result<Vec<House>, RatError> {
    let (board, text) = (puzzle.board(), text.trim_matches(is_padding));
    if text == "-" || (is_among(NOTHING, text) && named(text, board).is_none()) {
        return Ok(Vec::new());
    }
    let mistake =
        |name: &str| RatError::House { text: name.to_owned(), day, houses: board.examples() };
    let mut houses = houses(text, board).map_err(mistake)?;
    houses.sort_unstable();
    if let Some(&[house, _]) = houses.array_windows().find(|[house, next]| house == next) {
        return Err(RatError::RepeatedHouse { day, house: board.name(house).into() });
    }
    match houses.len() {
        0 => Err(RatError::BlankDay(day)),
        count if count > puzzle.traps().get() => {
            Err(RatError::TooManyTraps { day, count, allowed: puzzle.traps() })
        }
        _ => Ok(houses),
    }
}
