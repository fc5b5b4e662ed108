//! Which houses a scan keeps for its chart.
//!
//! One is kept from every `gap`, and the gap doubles as the scan goes on, so the samples stay few
//! and evenly spread. They are not at round numbers, whose presents are far from typical.

use std::ops::Range;

const FEWEST: u64 = 400;

/// A power of two.
pub fn gap(houses_scanned: u64) -> u64 {
    1 << (houses_scanned / FEWEST).max(1).ilog2()
}

pub fn among(houses: Range<u64>, gap: u64) -> impl Iterator<Item = u64> {
    let spans = houses.start / gap..houses.end.div_ceil(gap);
    spans.map(move |span| chosen(span, gap)).filter(move |house| houses.contains(house))
}

pub fn is_kept(house: u64, gap: u64) -> bool {
    chosen(house / gap, gap) == house
}

/// The sample of a span is the sample of one of its halves, so doubling the gap only drops some.
fn chosen(span: u64, gap: u64) -> u64 {
    let coin = |span: u64, level: u32| {
        u64::from(fastrand::Rng::with_seed(span << 6 | u64::from(level)).bool())
    };
    (0..gap.ilog2()).rev().fold(span, |span, level| 2 * span + coin(span, level))
}
