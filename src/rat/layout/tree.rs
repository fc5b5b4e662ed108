//! A tree laid out from its middle: a row for each level, and each house above its branches.

use super::Point;
use crate::rat::{House, Moves};

/// `None` unless the doors make a tree.
pub fn layout(doors: &Moves) -> Option<Vec<Point>> {
    let distances = |from| doors.distances(&[from]).into_iter().collect::<Option<Vec<usize>>>();
    let farthest =
        |distances: &[usize]| doors.houses().max_by_key(|house| distances[house.index()]);
    if doors.iter().count() != 2 * (doors.size() - 1) {
        return None;
    }
    let from_one_end = distances(farthest(&distances(House::default())?)?)?;
    let from_the_other = distances(farthest(&from_one_end)?)?;
    if doors.houses().all(|house| doors.exits(house).len() <= 2) {
        return Some(from_the_other.into_iter().map(|along| (along as f64, 0.0)).collect());
    }
    let reach = |house: &House| from_one_end[house.index()].max(from_the_other[house.index()]);
    let root = doors.houses().min_by_key(reach)?;
    let levels = &distances(root)?;
    let branches = |house: House| {
        doors.exits(house).iter().filter(move |next| levels[next.index()] > levels[house.index()])
    };

    let (mut order, mut pending) = (Vec::new(), vec![root]);
    while let Some(house) = pending.pop() {
        order.push(house);
        pending.extend(branches(house));
    }
    // Backwards, that order takes the branches left to right, and each before its house.
    let (mut across, mut leaves) = (vec![0.0; doors.size()], 0.0);
    for &house in order.iter().rev() {
        across[house.index()] = match branches(house).next().zip(branches(house).next_back()) {
            Some((first, last)) => f64::midpoint(across[first.index()], across[last.index()]),
            None => {
                leaves += 1.0;
                leaves
            }
        };
    }
    Some(across.into_iter().zip(levels).map(|(x, &level)| (x, level as f64)).collect())
}
