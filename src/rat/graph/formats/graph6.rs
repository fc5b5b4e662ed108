//! nauty's formats, with a graph on each line: graph6, sparse6 after `:`, and digraph6 after `&`.
//!
//! Each character holds six bits. Brendan McKay describes them in nauty's `formats.txt`.

use crate::rat::House;
use crate::rat::graph::GraphError;
use crate::rat::graph::builder::{GraphBuilder, Way};
use crate::rat::graph::cursor::Cursor;

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
/// The characters for the values 0 and 63.
const ZERO: u8 = b'?';
const LAST: u8 = b'~';
const EXPECTED: &str = "a graph6 line, as in DhC";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    /// A bit for each pair of houses.
    Triangle,
    /// A bit for each move.
    Square,
    /// A list of edges.
    Sparse,
}

struct Code<'a> {
    encoding: Encoding,
    houses: usize,
    data: &'a [u8],
}

pub fn read(cursor: &mut Cursor) -> Result<Option<GraphBuilder>, GraphError> {
    // nauty's own remarks begin with `>A` and `>Z`.
    let is_graph = |line: &&str| !line.is_empty() && !line.starts_with('>');
    let mut lines = std::iter::from_fn(|| cursor.next_content()).map(without_header);
    let Some(line) = lines.find(is_graph) else { return Ok(None) };
    let code = Code::read(line).ok_or_else(|| GraphError::syntax(line, EXPECTED))?;
    let mut graph = GraphBuilder::numbered(0, code.houses)?;
    let mut join = |(from, to), way| graph.join(House::at(from), House::at(to), way);
    match code.encoding {
        Encoding::Triangle => {
            let pairs = (1..code.houses).flat_map(|to| (0..to).map(move |from| (from, to)));
            code.chosen(pairs).try_for_each(|pair| join(pair, Way::Both))
        }
        Encoding::Square => {
            let pairs =
                (0..code.houses).flat_map(|from| (0..code.houses).map(move |to| (from, to)));
            code.chosen(pairs).try_for_each(|pair| join(pair, Way::Forward))
        }
        Encoding::Sparse => code.listed().try_for_each(|pair| join(pair, Way::Both)),
    }?;
    graph.title = Some(line.to_owned());
    Ok(Some(graph))
}

/// Whether the line is a graph in one of these formats.
pub fn is_sound(line: &str) -> bool {
    line.starts_with(">A") || line.starts_with(">Z") || Code::read(without_header(line)).is_some()
}

fn without_header(line: &str) -> &str {
    HEADERS.iter().find_map(|header| line.strip_prefix(header)).unwrap_or(line)
}

impl<'a> Code<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let (encoding, bytes) = match line.as_bytes() {
            [b':', rest @ ..] => (Encoding::Sparse, rest),
            [b'&', rest @ ..] => (Encoding::Square, rest),
            all => (Encoding::Triangle, all),
        };
        if !bytes.iter().all(|byte| (ZERO..=LAST).contains(byte)) {
            return None;
        }
        let (size, data) = match bytes {
            [LAST, LAST, rest @ ..] => rest.split_at_checked(6),
            [LAST, rest @ ..] => rest.split_at_checked(3),
            all => all.split_at_checked(1),
        }?;
        let houses = size.iter().fold(0, |houses, byte| houses << 6 | u64::from(byte - ZERO));
        let houses = usize::try_from(houses).ok()?;
        let bits = match encoding {
            Encoding::Triangle => houses.checked_mul(houses.saturating_sub(1))? / 2,
            Encoding::Square => houses.checked_mul(houses)?,
            Encoding::Sparse => 6 * data.len(),
        };
        let spare = (6 - bits % 6) % 6;
        let ends_in_zeros = data.last().is_none_or(|last| (last - ZERO).is_multiple_of(1 << spare));
        (bits.div_ceil(6) == data.len() && ends_in_zeros).then_some(Self { encoding, houses, data })
    }

    fn bits(&self) -> impl Iterator<Item = bool> + 'a {
        self.data
            .iter()
            .flat_map(|byte| (0..6).rev().map(move |place| (byte - ZERO) >> place & 1 == 1))
    }

    /// The pairs whose bits are set.
    fn chosen(
        &self,
        pairs: impl Iterator<Item = (usize, usize)>,
    ) -> impl Iterator<Item = (usize, usize)> {
        pairs.zip(self.bits()).filter_map(|(pair, is_set)| is_set.then_some(pair))
    }

    /// Each entry is a bit that moves on to the next house, and then a house: a later one to jump
    /// to, or an earlier one to join.
    fn listed(&self) -> impl Iterator<Item = (usize, usize)> {
        let width = self.houses.next_power_of_two().ilog2();
        let (mut bits, mut current) = (self.bits(), 0);
        std::iter::from_fn(move || {
            loop {
                current += usize::from(bits.next()?);
                let other = (0..width)
                    .try_fold(0, |other, _| Some(other << 1 | usize::from(bits.next()?)))?;
                if current >= self.houses {
                    return None;
                } else if other <= current {
                    return Some((other, current));
                }
                current = other;
            }
        })
    }
}
