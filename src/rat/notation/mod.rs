//! The one reader of each notation, for arguments, forms and pasted text alike.

mod houses;
mod plan;
mod prose;
mod start;

pub use self::plan::plan;
pub use self::start::start;
use super::{Graph, MAX_DAYS, MAX_HOUSES, RatError, Shape, Traps, TrapsWanted};
use crate::number;

/// Reads `8`, `line:8`, `ring:13`, `grid:4x5`, `kings:4x5`, `cube:4`, `tree:4`, `spider:3,3,3`, or
/// `graph:` and the lines of an edge list with `/` between them. `path:8`, `cycle:13` and `4x5`
/// are other spellings.
pub fn shape(text: &str) -> Result<Shape, RatError> {
    let plain = if text.contains(['x', 'X', '×']) { "grid" } else { "line" };
    let (family, sizes) = text.split_once(':').unwrap_or((plain, text));
    // A number too large for a `usize` is still a number, and is refused for its size.
    let count = |text| Some(number::parse(text)?.try_into().unwrap_or(usize::MAX));
    let sides = || sizes.split_once(['x', 'X', '×']).and_then(|(a, b)| count(a).zip(count(b)));
    let shape = match family.trim().to_lowercase().as_str() {
        "line" | "path" => count(sizes).map(Shape::Line),
        "ring" | "cycle" => count(sizes).map(Shape::Ring),
        "grid" => sides().map(|(rows, columns)| Shape::Grid(rows, columns)),
        "kings" => sides().map(|(rows, columns)| Shape::Kings(rows, columns)),
        "cube" => count(sizes).map(Shape::Cube),
        "tree" => count(sizes).map(Shape::Tree),
        "spider" => {
            let leg = |text| count(text).filter(|&length| length > 0);
            sizes.split(',').map(leg).collect::<Option<_>>().map(Shape::Spider)
        }
        "graph" => Some(Shape::Graph(Graph::read(&as_lines(sizes))?.into())),
        _ => None,
    };
    let shape = shape.ok_or_else(|| RatError::Board(text.to_owned()))?;
    shape.size().map(|_| shape).ok_or_else(|| RatError::BoardSize(text.to_owned()))
}

/// Each `/` that is outside quotes becomes a line break. In a comment, a quote is only a character.
fn as_lines(text: &str) -> String {
    let (mut is_quoted, mut is_comment) = (false, false);
    let convert = |c| {
        is_quoted ^= c == '"' && !is_comment;
        is_comment = c != '/' && (is_comment || c == '#' && !is_quoted);
        if c == '/' && !is_quoted { '\n' } else { c }
    };
    text.chars().map(convert).collect()
}

/// Reads `1,2` as distances, either way. With any sign, as in `+1,+2` or `-1,0`, each step is a
/// direction. No text is no steps, which leaves the rat its usual ones.
pub fn steps(text: &str) -> Result<Vec<isize>, RatError> {
    let has_sign = text.contains(['+', '-', '−']);
    let both_ways = |(is_marked, step): (bool, isize)| {
        let is_distance = (is_marked || !has_sign) && step != 0;
        std::iter::once(step).chain(is_distance.then(|| step.saturating_neg()))
    };
    Ok(written_steps(text)?.flat_map(both_ways).collect())
}

/// Each step as it is written, and whether `±` stands before it.
pub(crate) fn written_steps(text: &str) -> Result<impl Iterator<Item = (bool, isize)>, RatError> {
    let steps = text.split(is_padding).filter(|step| !step.is_empty());
    let step = |step: &str| {
        let number = step.strip_prefix('±').unwrap_or(step).replace('−', "-").parse().ok()?;
        Some((step.starts_with('±'), number))
    };
    let steps: Option<Vec<_>> = steps.map(step).collect();
    steps.map(Vec::into_iter).ok_or_else(|| RatError::Steps(text.to_owned()))
}

/// Reads a day's allowance.
pub fn traps(text: &str) -> Result<Traps, RatError> {
    let count = number::within(text, 1..=MAX_HOUSES);
    count.map(Traps::clamped).ok_or_else(|| RatError::Traps(text.to_owned()))
}

/// Reads a number of days.
pub fn days(text: &str) -> Result<usize, RatError> {
    number::within(text, 1..=MAX_DAYS).ok_or_else(|| RatError::Days(text.to_owned()))
}

/// Reads a number of traps, or `fewest`.
pub(crate) fn traps_wanted(text: &str) -> Result<TrapsWanted, RatError> {
    if text.trim().eq_ignore_ascii_case("fewest") {
        return Ok(TrapsWanted::Fewest);
    }
    traps(text).map(TrapsWanted::Exactly).map_err(|_| RatError::TrapsWanted(text.to_owned()))
}

/// Text copied from a Windows file can begin with a byte-order mark.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}
