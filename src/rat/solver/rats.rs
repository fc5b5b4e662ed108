//! Rats that never meet: routes through the day-by-house graph with no cell in common.
//!
//! Such routes are a matching. Each cell is entered once, either by a rat from the day before or,
//! if no rat uses it, by its own way out. A new rat takes some cell, whoever had that cell takes
//! another, and so on until one is free.

use std::cmp::Reverse;

use crate::rat::{House, HouseSet, Position, Puzzle, Route};
use crate::task::{Stopped, Task, Throttle};

/// A larger graph is left to the other arguments.
const MOST_CELLS: usize = 1 << 21;

/// A trap catches at most one of such rats, so no plan from `start` is shorter than this.
pub fn days_at_least(puzzle: &Puzzle, start: &Position, task: &Task) -> Result<usize, Stopped> {
    let days_for =
        |rats: usize| 1 + rats.saturating_sub(start.traps_today).div_ceil(puzzle.traps().get());
    let most = days_for(most_rats(puzzle, &start.possible, 2, task)?.0);
    // Where every move can be made back, rats that are apart for two days can be for ever.
    if puzzle.board().moves().are_two_way() {
        return Ok(most);
    }
    let longest = (most - 1).min(MOST_CELLS / puzzle.board().size());
    let is_too_few = |&days: &usize| {
        most_rats(puzzle, &start.possible, days, task).is_ok_and(|(rats, _)| days_for(rats) > days)
    };
    Ok(1 + Vec::from_iter(1..=longest).partition_point(is_too_few))
}

/// More routes than `days` days have traps, if there can be so many.
pub fn outnumbering(puzzle: &Puzzle, days: usize, task: &Task) -> Option<Vec<Route>> {
    let (start, traps) = (puzzle.start().possible, days * puzzle.traps().get());
    if start.len() <= traps || days * puzzle.board().size() > MOST_CELLS {
        return None;
    }
    let (rats, cells) = most_rats(puzzle, &start, days.max(1), task).ok()?;
    (rats > traps).then(|| cells.routes())
}

/// On a two-way board: as many houses as can each have a rat of their own for ever. The others are
/// such as a house's second leaf, which add to a count but not to the work.
pub fn core(puzzle: &Puzzle, task: &Task) -> Result<HouseSet, Stopped> {
    let (board, mut cells) = (puzzle.board(), Cells::new(puzzle, 2));
    let exits = |house| puzzle.exits(house).len();
    let mut best_linked = Vec::from_iter(board.houses());
    best_linked.sort_by_cached_key(|&house| {
        Reverse((exits(house), puzzle.exits(house).iter().map(|&to| exits(to)).sum::<usize>()))
    });
    let (mut core, mut is_tried, mut throttle) =
        (Vec::new(), vec![false; 2 * board.size()], task.throttle());
    for house in best_linked {
        if cells.admit(house, &mut is_tried, &mut throttle)? {
            core.push(house);
            is_tried.fill(false);
        }
    }
    Ok(HouseSet::of(board.size(), core))
}

/// How many rats from `start` can keep apart for so many days, and their cells.
fn most_rats<'a>(
    puzzle: &'a Puzzle,
    start: &HouseSet,
    days: usize,
    task: &Task,
) -> Result<(usize, Cells<'a>), Stopped> {
    let mut cells = Cells::new(puzzle, days);
    // Rats that swap or sit still are the easiest to follow, so they come first.
    let (partners, mut waiting) = (partners(puzzle), Vec::new());
    for house in start.iter() {
        match partners[house.index()] {
            Some(partner) => cells.shuttle(house, partner),
            None => waiting.push(house),
        }
    }
    let mut throttle = task.throttle();
    loop {
        let (before, mut is_tried) = (waiting.len(), vec![false; cells.owners.len()]);
        for house in std::mem::take(&mut waiting) {
            if !cells.admit(house, &mut is_tried, &mut throttle)? {
                waiting.push(house);
            }
        }
        if waiting.len() == before {
            return Ok((start.len() - before, cells));
        }
    }
}

/// For as many houses as come easily, another to swap with, or itself to stay in.
fn partners(puzzle: &Puzzle) -> Vec<Option<House>> {
    let moves = puzzle.board().moves();
    let mut partners = Vec::from_iter(moves.houses().map(|at| moves.allows(at, at).then_some(at)));
    let leaves = moves.houses().filter(|&house| moves.exits(house).len() == 1);
    for house in leaves.chain(moves.houses()) {
        let is_free = |&&to: &&House| partners[to.index()].is_none() && moves.allows(to, house);
        if let (None, Some(&to)) =
            (partners[house.index()], moves.exits(house).iter().find(is_free))
        {
            partners[house.index()] = Some(to);
            partners[to.index()] = Some(house);
        }
    }
    partners
}

/// Cell `day × houses + house` has a way in of that number. Its way out is `houses` higher, which
/// leaves the lowest numbers for the rats that have yet to begin.
struct Cells<'a> {
    puzzle: &'a Puzzle,
    houses: usize,
    /// For each way in, the way out that leads to it.
    owners: Vec<Option<usize>>,
}

impl<'a> Cells<'a> {
    fn new(puzzle: &'a Puzzle, days: usize) -> Self {
        let houses = puzzle.board().size();
        let own_way_out = |cell| Some(cell + houses).filter(|&out| out < days * houses);
        Self { puzzle, houses, owners: (0..days * houses).map(own_way_out).collect() }
    }

    fn shuttle(&mut self, first: House, second: House) {
        let (mut from, stops) = (first, [first, second].into_iter().cycle());
        for (row, to) in (0..self.owners.len()).step_by(self.houses).zip(stops) {
            self.owners[row + to.index()] = Some(row + from.index());
            from = to;
        }
    }

    /// The cells that a way out can be matched with: tomorrow's, and last its own.
    fn choices(&self, out: usize) -> impl Iterator<Item = usize> + use<'a> {
        let (house, row) = (House::at(out % self.houses), out - out % self.houses);
        let exits = if row == 0 { &[] } else { self.puzzle.exits(house) };
        let own = out.checked_sub(self.houses).unwrap_or(out);
        exits.iter().map(move |to| row + to.index()).chain([own])
    }

    /// Makes room for a rat from `house`, without going through cells that have been tried.
    fn admit(
        &mut self,
        house: House,
        is_tried: &mut [bool],
        throttle: &mut Throttle,
    ) -> Result<bool, Stopped> {
        // Each way out on the path, the cell that it would take, and its other choices.
        let mut path = vec![(house.index(), 0, self.choices(house.index()))];
        while let Some((_, wanted, choices)) = path.last_mut() {
            throttle.spend(4)?;
            let Some(cell) = choices.find(|&cell| !is_tried[cell]) else {
                path.pop();
                continue;
            };
            *wanted = cell;
            is_tried[cell] = true;
            let Some(owner) = self.owners[cell] else {
                for (out, cell, _) in path {
                    self.owners[cell] = Some(out);
                }
                return Ok(true);
            };
            path.push((owner, 0, self.choices(owner)));
        }
        Ok(false)
    }

    fn routes(&self) -> Vec<Route> {
        let mut leads_to = vec![None; self.owners.len()];
        for (cell, owner) in self.owners.iter().enumerate() {
            if let Some(out) = *owner {
                leads_to[out] = Some(cell);
            }
        }
        let route = |first: usize| {
            let next = |&cell: &usize| *leads_to.get(cell + self.houses)?;
            let cells = std::iter::successors(Some(first), next);
            Route::from(Vec::from_iter(cells.map(|cell| House::at(cell % self.houses))))
        };
        leads_to[..self.houses].iter().flatten().copied().map(route).collect()
    }
}
