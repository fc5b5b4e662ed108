//! Makes a plan one day shorter by simulated annealing.
//!
//! A plan wins just if its traps cut the day-by-house graph, with the rat's side before them and the
//! far side after. So drop a day, and trap whatever gets through: that is still a cut, but one day
//! has too many traps. Then move the cut about. A move lifts one trap to either side, and traps its
//! neighbours, a day later or earlier, that would then leak. It has won when no day is over its limit.

use std::ops::Range;

use fastrand::Rng;

use crate::rat::{Day, House, HouseSet, Plan, Position, Puzzle};
use crate::task::Task;

/// A longer plan is annealed so many days at a time.
pub const MOST_DAYS: usize = 64;
/// The heat at the start, with the old traps and with none of them, and at the end.
const WARM: f32 = 0.3;
const HOT: f32 = 0.5;
const COLD: f32 = 0.12;
const NOISE: usize = 1 << 10;
const MOVES_BETWEEN_LOOKS: usize = 1 << 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Rat,
    Trap,
    Far,
}

/// One try at saving a day.
pub struct Attempt {
    /// Whether it forgets the plan's traps, and starts with them all on one day.
    pub is_afresh: bool,
    pub moves: usize,
    pub rng: Rng,
}

/// Some days of a plan, as a cut.
struct Cut<'a> {
    puzzle: &'a Puzzle,
    /// A row for each day, and a last that stays as it is: where the rest of the plan would fail.
    sides: Vec<Side>,
    traps: Vec<(usize, House)>,
    /// For each day, its traps and its allowance.
    loads: Vec<(usize, usize)>,
}

impl Attempt {
    /// `plan` must have two days or more. It must win from `start`, unless all of it is forgotten.
    pub fn shorten(
        mut self,
        puzzle: &Puzzle,
        start: &Position,
        plan: &Plan,
        task: &Task,
    ) -> Option<Plan> {
        // A stretch is as likely to take in either end of the plan as any day between.
        let first = self.rng.usize(..plan.days() + MOST_DAYS).saturating_sub(MOST_DAYS);
        let first = first.min(plan.days().saturating_sub(MOST_DAYS));
        let stretch = first..plan.days().min(first + MOST_DAYS);
        let mut cut = self.first_cut(puzzle, start, plan, stretch.clone(), task)?;
        self.anneal(&mut cut, task)?;
        let mut days = vec![Vec::new(); cut.loads.len()];
        cut.traps.iter().for_each(|&(day, house)| days[day].push(house));
        let kept = |days: Range<usize>| Day::range(days).map(|day| plan.on(day).collect());
        Some(kept(0..first).chain(days).chain(kept(stretch.end..plan.days())).collect())
    }

    fn first_cut<'a>(
        &mut self,
        puzzle: &'a Puzzle,
        start: &Position,
        plan: &Plan,
        stretch: Range<usize>,
        task: &Task,
    ) -> Option<Cut<'a>> {
        let (board, merged) = (puzzle.board(), self.rng.usize(stretch.start..stretch.end - 1));
        let is_kept = |day: Day| !self.is_afresh || !stretch.contains(&day.index());
        let traps = |day: Day| plan.on(day).filter(move |_| is_kept(day));
        let escaping = |later: HouseSet, days: Range<usize>| {
            let step = |safe, day| (!task.must_stop()).then(|| puzzle.step_back(&safe, traps(day)));
            Day::range(days).rev().try_fold(later, step)
        };
        let afterwards = escaping(board.everywhere(), stretch.end..plan.days())?;
        let getting_through =
            puzzle.step_back(&escaping(afterwards.clone(), merged + 2..stretch.end)?, []);

        let mut cut = Cut { puzzle, sides: Vec::new(), traps: Vec::new(), loads: Vec::new() };
        let mut possible = start.possible.clone();
        for day in Day::range(0..stretch.end).filter(|day| day.index() != merged + 1) {
            task.check().ok()?;
            let trapped = if day.index() == merged {
                getting_through.clone()
            } else {
                HouseSet::of(board.size(), traps(day))
            };
            let trapped = trapped.intersection(&possible);
            if day.index() >= stretch.start {
                cut.push_day(&possible, &trapped, puzzle.allowance(start, day));
            }
            possible = puzzle.step(possible, trapped.iter());
        }
        cut.sides.extend(
            board.houses().map(|it| if afterwards.contains(it) { Side::Far } else { Side::Rat }),
        );
        Some(cut)
    }

    fn anneal(&mut self, cut: &mut Cut, task: &Task) -> Option<()> {
        let noise: [f32; NOISE] =
            std::array::from_fn(|_| -self.rng.f32().max(f32::MIN_POSITIVE).ln());
        let (heat, rounds) =
            (if self.is_afresh { HOT } else { WARM }, self.moves / MOVES_BETWEEN_LOOKS);
        let mut excess: usize =
            cut.loads.iter().map(|&(load, most)| load.saturating_sub(most)).sum();
        for round in (0..rounds).take_while(|_| !task.must_stop()) {
            let heat = heat * (COLD / heat).powf(round as f32 / rounds as f32);
            for _ in 0..MOVES_BETWEEN_LOOKS {
                if excess == 0 {
                    return Some(());
                }
                let bits = self.rng.u64(..);
                let trap = (((bits >> 32) * cut.traps.len() as u64) >> 32) as usize;
                let side = if bits & 1 == 0 { Side::Rat } else { Side::Far };
                cut.lift(trap, side, heat * noise[(bits >> 8) as usize % NOISE], &mut excess);
            }
        }
        None
    }
}

impl Cut<'_> {
    fn push_day(&mut self, possible: &HouseSet, trapped: &HouseSet, allowed: usize) {
        self.traps.extend(trapped.iter().map(|house| (self.loads.len(), house)));
        self.loads.push((trapped.len(), allowed));
        self.sides.extend(self.puzzle.board().houses().map(
            |house| match possible.contains(house) {
                _ if trapped.contains(house) => Side::Trap,
                true => Side::Rat,
                false => Side::Far,
            },
        ));
    }

    /// Moves a trap's cell to `side`, unless that costs more than `tolerance`.
    #[inline(always)]
    fn lift(&mut self, trap: usize, side: Side, tolerance: f32, excess: &mut usize) {
        let ((day, house), moves) = (self.traps[trap], self.puzzle.board().moves());
        let (other_day, neighbours, leaking) = match side {
            Side::Rat => (day + 1, moves.exits(house), Side::Far),
            _ if day == 0 => return,
            _ => (day - 1, moves.entrances(house), Side::Rat),
        };
        let row = &mut self.sides[other_day * moves.size()..][..moves.size()];
        let leaks = neighbours.iter().filter(|it| row[it.index()] == leaking).count();
        let (load, most) = self.loads[day];
        let (other_load, other_most) = match self.loads.get(other_day) {
            Some(&other) => other,
            None if leaks == 0 => (0, 0),
            None => return,
        };
        let change = cost(load - 1, most) - cost(load, most) + cost(other_load + leaks, other_most)
            - cost(other_load, other_most);
        if change > tolerance {
            return;
        }
        self.traps.swap_remove(trap);
        for &neighbour in neighbours {
            if row[neighbour.index()] == leaking {
                row[neighbour.index()] = Side::Trap;
                self.traps.push((other_day, neighbour));
                self.loads[other_day].0 += 1;
            }
        }
        self.sides[day * moves.size() + house.index()] = side;
        self.loads[day].0 -= 1;
        *excess +=
            (other_load + leaks).saturating_sub(other_most) - other_load.saturating_sub(other_most);
        *excess -= usize::from(load > most);
    }
}

/// Every trap costs a little, so that room is made before it is needed. One too many costs a lot.
#[inline(always)]
fn cost(load: usize, most: usize) -> f32 {
    let excess = load.saturating_sub(most) as i32 as f32;
    0.1 * load as i32 as f32 + excess + 0.15 * excess * excess
}
