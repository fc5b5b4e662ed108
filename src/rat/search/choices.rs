//! The choices of traps worth trying on one day.
//!
//! A house is empty tomorrow only if every house that leads to it is trapped or empty today. So
//! choose houses to empty and trap their entrances, in place of trying every set of traps. On a
//! full street of 30 with 2 traps that is about 30 choices, not 435.

use crate::rat::{Board, House, Position};

/// Visits choices until `visit` returns `None`. For any choice of traps, some visited one
/// empties the same houses or more.
pub fn for_each(
    board: &Board,
    position: &Position,
    mut visit: impl FnMut(&[House]) -> Option<()>,
) -> Option<()> {
    let Position { possible, traps_today } = position;
    let entrances =
        |house| board.entrances(house).iter().copied().filter(|&from| possible.contains(from));
    let targets: Vec<House> = board.spread(possible).iter().collect();

    // Depth first, on a stack of its own, because there can be thousands of traps. An entry is
    // the next target to try, and how many traps were set before this one was taken.
    let mut stack: Vec<(usize, usize)> = Vec::new();
    let mut traps: Vec<House> = Vec::new();
    let mut trapped = vec![false; board.size()];
    let (mut next, mut unvisited) = (0, true);
    loop {
        let room = traps_today - traps.len();
        let missing = |target| entrances(target).filter(|from| !trapped[from.index()]);
        let affordable = |&index: &usize| (1..=room).contains(&missing(targets[index]).count());
        if let Some(index) = (next..targets.len()).take_while(|_| room > 0).find(affordable) {
            let before = traps.len();
            traps.extend(missing(targets[index]));
            traps[before..].iter().for_each(|house| trapped[house.index()] = true);
            stack.push((index + 1, before));
            (next, unvisited) = (index + 1, true);
            continue;
        }
        if unvisited {
            visit(&traps)?;
        }
        let Some((after, before)) = stack.pop() else { return Some(()) };
        traps.drain(before..).for_each(|house| trapped[house.index()] = false);
        (next, unvisited) = (after, false);
    }
}
