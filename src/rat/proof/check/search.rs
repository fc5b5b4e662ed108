//! Checks a search by doing each of its days again: from every position that it lists, every
//! choice of traps must leave the rat all the houses of another.

use rustc_hash::FxHashSet;

use super::{ProofError, counting, fits, require};
use crate::rat::proof::{Conclusion, SearchArgument};
use crate::rat::{House, HouseSet, Puzzle};
use crate::task::{Task, Throttle};

/// A set of houses, a bit each.
type Bits = u128;

pub fn check(
    search: &SearchArgument,
    conclusion: Conclusion,
    puzzle: &Puzzle,
    task: &Task,
) -> Result<(), ProofError> {
    let (board, traps) = (puzzle.board(), puzzle.traps().get());
    let needed = if let Conclusion::AtLeast(days) = conclusion { days } else { usize::MAX };
    require(board.size() <= SearchArgument::MOST_HOUSES, "the board is too large")?;
    search.symmetries.iter().try_for_each(|images| symmetry(images, puzzle))?;
    let is_too_large = |set: &HouseSet| fits(set, puzzle) && set.len() > traps;
    require(search.mornings.iter().flatten().all(is_too_large), "a position can be won at once")?;
    let days_by_counting = days_by_counting(search, needed, puzzle, task)?;

    let entrances =
        board.houses().map(|house| bits(board.moves().entrances(house).iter().copied()));
    let mut night = Night { entrances: entrances.collect(), throttle: task.throttle() };
    let mut listed = ListedSets::default();
    let mut reached = FxHashSet::from_iter([bits(puzzle.start().possible.iter())]);
    // On the last day that is ruled out, it is enough that the traps are too few.
    for day in 1..needed {
        let positions = search.mornings.get(day - 1).map_or(&[][..], Vec::as_slice);
        for position in positions {
            let image = |images: &Vec<House>| bits(position.iter().map(|at| images[at.index()]));
            let images = search.symmetries.iter().map(image).chain([bits(position.iter())]);
            FxHashSet::from_iter(images).into_iter().for_each(|set| listed.insert(set));
        }
        for set in reached.drain() {
            night.throttle.spend(listed.count / 16)?;
            let is_covered = day - 1 + days_by_counting(set) >= needed || listed.has_subset_of(set);
            require(is_covered, "some choice of traps does better than any listed")?;
        }
        if day + 1 == needed || day > search.mornings.len() {
            break;
        }
        for position in positions {
            night.outcomes(bits(position.iter()), traps, 0, &mut reached)?;
        }
    }
    Ok(())
}

fn bits(houses: impl Iterator<Item = House>) -> Bits {
    houses.fold(0, |set, house| set | 1 << house.index())
}

fn symmetry(images: &[House], puzzle: &Puzzle) -> Result<(), ProofError> {
    let (board, mut sorted) = (puzzle.board(), images.to_vec());
    sorted.sort_unstable();
    require(sorted.into_iter().eq(board.houses()), "a symmetry loses a house")?;
    let is_kept =
        |(from, to): (House, House)| board.moves().allows(images[from.index()], images[to.index()]);
    require(board.moves().iter().all(is_kept), "a symmetry loses a move")
}

/// A bound on the days left from any position, which is 0 if the search leaves none out.
fn days_by_counting(
    search: &SearchArgument,
    needed: usize,
    puzzle: &Puzzle,
    task: &Task,
) -> Result<Box<dyn Fn(Bits) -> usize>, ProofError> {
    let Some(game) = search.cutoff.as_ref().filter(|_| needed < usize::MAX) else {
        return Ok(Box::new(|_| 0));
    };
    counting::rules(game, puzzle, task)?;
    let board = puzzle.board();
    let days = game.days_from_every_count(board, puzzle.traps().get(), needed);
    let weights = game.classes.each_ref().map(|class| {
        Vec::from_iter(class.iter().map(|house| (house.index(), game.weight(board, house))))
    });
    Ok(Box::new(move |set| {
        let [first, second] = weights.each_ref().map(|class| {
            class.iter().map(|&(index, weight)| (set >> index & 1) as usize * weight).sum::<usize>()
        });
        days[first][second]
    }))
}

struct Night<'a> {
    entrances: Vec<Bits>,
    throttle: Throttle<'a>,
}

impl Night<'_> {
    /// Adds the best mornings that can follow when the rat is in `open` and `traps` are in hand.
    ///
    /// Traps matter only by the houses whose every entrance they shut. So it chooses such houses in
    /// rising order, from the one at index `from`, until the traps can shut no more.
    fn outcomes(
        &mut self,
        open: Bits,
        traps: usize,
        from: usize,
        found: &mut FxHashSet<Bits>,
    ) -> Result<(), ProofError> {
        self.throttle.spend(self.entrances.len())?;
        let (mut tomorrow, mut can_shut_more) = (0, false);
        for target in 0..self.entrances.len() {
            let ways_in = self.entrances[target] & open;
            let cost = ways_in.count_ones() as usize;
            tomorrow |= Bits::from(cost > 0) << target;
            if (1..=traps).contains(&cost) {
                can_shut_more = true;
                if target >= from {
                    self.outcomes(open & !ways_in, traps - cost, target + 1, found)?;
                }
            }
        }
        if !can_shut_more {
            found.insert(tomorrow);
        }
        Ok(())
    }
}

/// Sets in blocks of 64. For each house, a block has a bit for each of its sets that holds it.
#[derive(Default)]
struct ListedSets {
    blocks: Vec<[u64; Bits::BITS as usize]>,
    count: usize,
}

impl ListedSets {
    fn insert(&mut self, set: Bits) {
        // A place that is not yet filled holds every house, and so is a subset of nothing else.
        self.blocks.resize(self.count / 64 + 1, [u64::MAX; Bits::BITS as usize]);
        for (house, holders) in self.blocks[self.count / 64].iter_mut().enumerate() {
            *holders &= !(u64::from(set >> house & 1 == 0) << (self.count % 64));
        }
        self.count += 1;
    }

    fn has_subset_of(&self, set: Bits) -> bool {
        let outside =
            Vec::from_iter((0..Bits::BITS as usize).filter(|house| set >> house & 1 == 0));
        self.blocks.iter().rev().any(|block| {
            let mut unfit = 0;
            outside.iter().all(|&house| {
                unfit |= block[house];
                unfit != u64::MAX
            })
        })
    }
}
