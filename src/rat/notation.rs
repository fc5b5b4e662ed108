//! The one reader of each notation, for arguments, forms and pasted text alike.

use super::{Board, Day, Error, House, MAX_DAYS, Plan, Puzzle, Traps};
use crate::number;

/// Reads `8` or `line:8`.
pub fn board(text: &str) -> Result<Board, Error> {
    let lowercase = text.trim().to_lowercase();
    count(lowercase.strip_prefix("line:").unwrap_or(&lowercase))
        .and_then(|houses| Board::line(houses).ok())
        .ok_or_else(|| Error::Board(text.to_owned()))
}

pub fn traps(text: &str) -> Result<Traps, Error> {
    count(text)
        .and_then(|count| Traps::new(count).ok())
        .ok_or_else(|| Error::Traps(text.to_owned()))
}

/// Reads `2,4/5,7/-/2,4`.
///
/// A line break also ends a day, and spaces, tabs or semicolons also part houses, so a column of
/// days pasted from an editor or a spreadsheet reads the same. Blank lines are skipped.
pub fn plan(text: &str, puzzle: &Puzzle) -> Result<Plan, Error> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_padding));
    let days = lines
        .filter(|line| !line.is_empty())
        .flat_map(|line| line.strip_suffix('/').unwrap_or(line).split('/'));
    let mut plan = Plan::default();
    for text in days {
        if plan.days() == MAX_DAYS {
            return Err(Error::TooManyDays);
        }
        plan.push_day(houses(text, Day::at(plan.days()), puzzle)?);
    }
    Ok(plan)
}

fn houses(text: &str, day: Day, puzzle: &Puzzle) -> Result<Vec<House>, Error> {
    let names = text.split(is_padding).filter(|name| !name.is_empty());
    if names.clone().eq(["-"]) {
        return Ok(Vec::new());
    }
    let size = puzzle.board().size();
    let house = |name: &str| {
        number::unsigned(name)
            .and_then(|number| House::numbered(number, size))
            .ok_or_else(|| Error::House { text: name.to_owned(), day, houses: size })
    };
    let mut houses = names.map(house).collect::<Result<Vec<_>, _>>()?;
    houses.sort_unstable();
    if let Some(pair) = houses.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Error::RepeatedHouse { day, house: pair[0] });
    }
    match houses.len() {
        0 => Err(Error::BlankDay(day)),
        count if count > puzzle.traps().get() => {
            Err(Error::TooManyTraps { day, count, allowed: puzzle.traps() })
        }
        _ => Ok(houses),
    }
}

/// Text copied from a Windows file can begin with a byte-order mark.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

fn count(text: &str) -> Option<usize> {
    number::parse(text)?.try_into().ok()
}
