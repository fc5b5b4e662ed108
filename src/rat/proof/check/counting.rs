//! Checks a game with two counters: that its rules are no harder than the hunt's, and that no way
//! of playing it is quicker than the proof says.

use rustc_hash::FxHashMap;

use super::{ProofError, fits, require};
use crate::rat::proof::{Conclusion, CountingArgument, Measure};
use crate::rat::{House, HouseSet, Puzzle};
use crate::task::Task;

/// The classes are what they claim to be, and a night spreads the rat as far as the tables say.
pub fn rules(game: &CountingArgument, puzzle: &Puzzle, task: &Task) -> Result<(), ProofError> {
    let (board, [first, second]) = (puzzle.board(), &game.classes);
    let is_in_one = |house| first.contains(house) != second.contains(house);
    let is_partition = board.houses().all(is_in_one) && fits(first, puzzle) && fits(second, puzzle);
    require(is_partition, "the classes do not divide the houses")?;
    let crosses = |(from, to)| first.contains(from) != first.contains(to);
    require(second.is_empty() || board.moves().iter().all(crosses), "a move keeps its class")?;

    for (index, (class, claimed)) in game.classes.iter().zip(&game.spread).enumerate() {
        let least = match &game.measure {
            Measure::Houses(orders) => least_houses(class, &orders[index], puzzle, task)?,
            Measure::Moves => least_moves(class, game, puzzle)?,
        };
        let is_modest = claimed.iter().zip(&least).all(|(claimed, least)| claimed <= least);
        require(
            claimed.len() == least.len() && is_modest,
            "some set spreads less than is claimed",
        )?;
    }
    Ok(())
}

/// Follows every way to share each day's traps between the counters.
pub fn every_play(
    game: &CountingArgument,
    conclusion: Conclusion,
    puzzle: &Puzzle,
    task: &Task,
) -> Result<(), ProofError> {
    let (traps, bite) = (puzzle.traps().get(), game.bite(puzzle.board()));
    let mut today = vec![game.counts(puzzle.board(), &puzzle.start().possible)];
    // For each second count, the least first one that has come with it or with a lower one.
    let mut least = vec![usize::MAX; game.spread[1].len()];
    let (mut days, mut throttle) = (1, task.throttle());
    while Conclusion::AtLeast(days) < conclusion && !today.is_empty() {
        let mut tomorrow = Vec::new();
        for &counts in &today {
            throttle.spend(traps)?;
            for share in 0..=traps.min(counts[0].div_ceil(bite)) {
                let [first, second] = game.after(counts, [share * bite, (traps - share) * bite]);
                require(first + second > 0, "the counters can be emptied sooner")?;
                if first < least[second] {
                    let higher = least[second..].iter_mut().take_while(|least| first < **least);
                    higher.for_each(|least| *least = first);
                    tomorrow.push([first, second]);
                }
            }
        }
        tomorrow.retain(|&[first, second]| first == least[second]);
        (today, days) = (tomorrow, days + 1);
    }
    Ok(())
}

/// For each number of the class's houses, the fewest houses that their exits cover.
///
/// It takes or leaves each house in turn. Two choices can be compared if they agree on which exits
/// are covered, among those that a later house also has. Each such exit borrows a bit.
fn least_houses(
    class: &HouseSet,
    order: &[House],
    puzzle: &Puzzle,
    task: &Task,
) -> Result<Vec<usize>, ProofError> {
    let mut sorted = order.to_vec();
    sorted.sort_unstable();
    require(sorted.into_iter().eq(class.iter()), "the order is not of the class")?;
    let exits = |&house: &House| puzzle.exits(house).iter().map(move |&exit| (exit, house));
    let last_entrance: FxHashMap<House, House> = order.iter().flat_map(exits).collect();
    let mut spare_bits: Vec<u128> = (0..u128::BITS).map(|place| 1 << place).collect();
    let mut bits: FxHashMap<House, u128> = FxHashMap::default();
    let mut fewest = FxHashMap::from_iter([(0u128, vec![0u16])]);
    for &house in order {
        task.check()?;
        let (mut covers, mut finished) = (0, Vec::new());
        for &exit in puzzle.exits(house) {
            let bit = bits.get(&exit).copied().or_else(|| spare_bits.pop());
            let bit = bit.ok_or(ProofError::Flaw("the order is too wide to follow"))?;
            bits.insert(exit, bit);
            covers |= bit;
            finished.extend((last_entrance[&exit] == house).then_some(bit));
        }
        let forgotten: u128 = finished.iter().sum();
        spare_bits.extend(finished);
        for (covered, by_size) in std::mem::take(&mut fewest) {
            for (taken, after) in [(0, covered), (1, covered | covers)] {
                let gain = (after ^ covered).count_ones() as u16;
                let row = fewest.entry(after & !forgotten);
                let row = row.or_insert_with(|| vec![u16::MAX; by_size.len() + 1]);
                for (least, count) in row[taken..].iter_mut().zip(&by_size) {
                    *least = count.saturating_add(gain).min(*least);
                }
            }
        }
    }
    Ok(fewest.into_values().flatten().map(usize::from).collect())
}

/// For each number of moves out of some of the class's houses, the fewest that there are next night.
///
/// Every move can be made back. And unless that is every edge of a connected board, one of the
/// houses reached has another.
fn least_moves(
    class: &HouseSet,
    game: &CountingArgument,
    puzzle: &Puzzle,
) -> Result<Vec<usize>, ProofError> {
    let moves = puzzle.board().moves();
    let is_connected = moves.distances(&[House::default()]).iter().all(Option::is_some);
    let is_plain = game.has_two_classes() && moves.are_two_way() && is_connected;
    require(is_plain, "moves are counted only on a connected two-way board with two classes")?;
    let mut landings = moves.houses().filter(|&house| !class.contains(house));
    let unit = if landings.all(|house| moves.exits(house).len().is_multiple_of(2)) { 2 } else { 1 };
    let edges = moves.count() / 2;
    let least = (1..=edges).map(|count| (count + 1).next_multiple_of(unit).min(edges));
    Ok([0].into_iter().chain(least).collect())
}
