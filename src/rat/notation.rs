//! The one reader of each notation, for arguments, forms and pasted text alike.

use super::{
    Board, Day, Graph, House, MAX_DAYS, MAX_HOUSES, Plan, Puzzle, RatError, Shape, Traps,
    TrapsWanted,
};
use crate::number;

/// Reads `8`, `line:8`, `ring:13`, `grid:4x5`, `kings:4x5`, `cube:4`, `tree:4`, `spider:3,3,3`, or
/// `graph:` and the lines of a graph file with `/` between them.
pub fn shape(text: &str) -> Result<Shape, RatError> {
    let (family, sizes) = text.split_once(':').unwrap_or(("line", text));
    // A number too large for a `usize` is still a number, and is refused for its size.
    let count = |text| Some(number::parse(text)?.try_into().unwrap_or(usize::MAX));
    let sides = || sizes.split_once(['x', 'X', '×']).and_then(|(a, b)| count(a).zip(count(b)));
    let shape = match family.trim().to_lowercase().as_str() {
        "line" => count(sizes).map(Shape::Line),
        "ring" => count(sizes).map(Shape::Ring),
        "grid" => sides().map(|(rows, columns)| Shape::Grid(rows, columns)),
        "kings" => sides().map(|(rows, columns)| Shape::Kings(rows, columns)),
        "cube" => count(sizes).map(Shape::Cube),
        "tree" => count(sizes).map(Shape::Tree),
        "spider" => {
            let leg = |text| count(text).filter(|&length| length > 0);
            sizes.split(',').map(leg).collect::<Option<_>>().map(Shape::Spider)
        }
        "graph" => Some(Shape::Graph(Graph::read(&sizes.replace('/', "\n"))?.into())),
        _ => None,
    };
    let shape = shape.ok_or_else(|| RatError::Board(text.to_owned()))?;
    shape.size().map(|_| shape).ok_or_else(|| RatError::BoardSize(text.to_owned()))
}

/// Reads `-2,-1,1,2`. No text is no steps, which leaves the rat its usual ones.
pub fn steps(text: &str) -> Result<Vec<isize>, RatError> {
    let steps = text.split(is_padding).filter(|step| !step.is_empty());
    let step = |step: &str| step.replace('−', "-").parse().ok();
    steps.map(step).collect::<Option<_>>().ok_or_else(|| RatError::Steps(text.to_owned()))
}

/// Reads a day's allowance.
pub fn traps(text: &str) -> Result<Traps, RatError> {
    let count = number::within(text, 1..=MAX_HOUSES);
    count.map(Traps::clamped).ok_or_else(|| RatError::Traps(text.to_owned()))
}

/// Reads a number of traps, or `fewest`.
pub(crate) fn traps_wanted(text: &str) -> Result<TrapsWanted, RatError> {
    if text.trim().eq_ignore_ascii_case("fewest") {
        return Ok(TrapsWanted::Fewest);
    }
    traps(text).map(TrapsWanted::Exactly).map_err(|_| RatError::TrapsWanted(text.to_owned()))
}

/// Reads `2,4/5,7/-/2,4`.
///
/// A line break also ends a day, and spaces, tabs or semicolons also part houses, so a column of
/// days pasted from an editor or a spreadsheet reads the same. Blank lines are skipped.
pub fn plan(text: &str, puzzle: &Puzzle) -> Result<Plan, RatError> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_padding));
    let days = lines
        .filter(|line| !line.is_empty())
        .flat_map(|line| line.strip_suffix('/').unwrap_or(line).split('/'));
    let mut plan = Plan::default();
    for text in days {
        if plan.days() == MAX_DAYS {
            return Err(RatError::TooManyDays);
        }
        plan.push_day(houses(text, Day::at(plan.days()), puzzle)?);
    }
    Ok(plan)
}

fn houses(text: &str, day: Day, puzzle: &Puzzle) -> Result<Vec<House>, RatError> {
    if text.trim_matches(is_padding) == "-" {
        return Ok(Vec::new());
    }
    let board = puzzle.board();
    let house = |name: &str| {
        let mistake = || RatError::House { text: name.to_owned(), day, houses: examples(board) };
        board.house_named(name).ok_or_else(mistake)
    };
    let mut houses = Vec::new();
    for cell in text.split([',', ';', '\t']).map(|cell| cell.trim_matches(is_padding)) {
        // A name may hold spaces, so the whole cell comes first.
        match board.house_named(cell) {
            Some(whole) => houses.push(whole),
            None => cell
                .split_whitespace()
                .try_for_each(|name| house(name).map(|at| houses.push(at)))?,
        }
    }
    houses.sort_unstable();
    if let Some(pair) = houses.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(RatError::RepeatedHouse { day, house: board.name(pair[0]).into() });
    }
    match houses.len() {
        0 => Err(RatError::BlankDay(day)),
        count if count > puzzle.traps().get() => {
            Err(RatError::TooManyTraps { day, count, allowed: puzzle.traps() })
        }
        _ => Ok(houses),
    }
}

/// Text copied from a Windows file can begin with a byte-order mark.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

fn examples(board: &Board) -> String {
    if board.is_numbered() {
        format!("1 to {}", board.size())
    } else {
        format!("a name from the graph, such as {}", board.name(House::default()))
    }
}
