//! The splits that can be made from a position, as a tree to walk through.
//!
//! The whole tree is far too large to show, so each minute has only the choices at the end of the
//! walker's trail, and wherever the best schedule and halving have got to. A position is its stacks
//! in any order, so branches that come to the same stacks are one.

use std::sync::Arc;

use super::schedule::{Halving, Schedule};
use super::{Breakfast, Game, Move, Split, Table};

/// The most stacks on the table that a tree grows from.
pub const MOST_STACKS: usize = 50;
/// The most minutes that it goes on for.
const MOST_MINUTES: usize = 50;
/// How many minutes past the trail's end the two schedules are followed.
const LOOKAHEAD: usize = 8;
/// With more splits than this, only those of the tallest stack into equal parts are offered.
const MOST_CHOICES: u64 = 60;
const MOST_PARTS: u32 = 12;

/// Where some choices lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// Tallest first, with nothing eaten since the root.
    Stacks(Arc<[u32]>),
    /// No more splits: the diners eat for this many minutes, and are done.
    Eating(u32),
}

/// One position at one minute.
#[derive(Clone, Debug)]
pub struct Branch {
    /// What is on the table.
    pub position: Position,
    /// The soonest that breakfast can end by way of it.
    pub finish: u64,
    /// The indices of the branches of the minute before that lead here.
    pub sources: Vec<usize>,
    /// Whether the best schedule passes through it.
    pub is_best: bool,
    /// Whether halving does.
    pub is_halving: bool,
}

/// The part of the tree around a trail from its root.
#[derive(Clone)]
pub struct SplitTree {
    game: Game,
    root: Breakfast,
    halving: Halving,
    /// One for each minute from the root's. The two schedules' branches come first in each.
    layers: Vec<Vec<Branch>>,
    /// An index into each of the first layers.
    trail: Vec<usize>,
}

impl Position {
    /// The stack that one split turns into `next`, and the two that it becomes, the larger first.
    pub fn split_to(&self, next: &Self) -> Option<[u32; 3]> {
        let (Self::Stacks(before), Self::Stacks(after)) = (self, next) else { return None };
        match (&lacking(before, after)[..], &lacking(after, before)[..]) {
            (&[whole], &[larger, smaller]) => Some([whole, larger, smaller]),
            _ => None,
        }
    }

    /// The minutes that it takes with no more splits.
    pub fn eating(&self) -> u32 {
        match self {
            Self::Stacks(stacks) => stacks[0],
            Self::Eating(minutes) => *minutes,
        }
    }

    /// Whether it has more splits than the tree offers.
    pub fn has_too_many_splits(&self) -> bool {
        let Self::Stacks(stacks) = self else { return false };
        stacks.chunk_by(PartialEq::eq).map(|run| u64::from(run[0] / 2)).sum::<u64>() > MOST_CHOICES
    }

    fn leads_to(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Stacks(stacks), &Self::Eating(minutes)) => stacks[0] == minutes,
            _ => self.split_to(next).is_some(),
        }
    }

    /// Eating, and then each different split, the most even first.
    fn choices(&self) -> Vec<Self> {
        let Self::Stacks(stacks) = self else { return Vec::new() };
        let cuts: Vec<(u32, u32)> = if self.has_too_many_splits() {
            let pieces = (2..=MOST_PARTS).map(|parts| (stacks[0], stacks[0] / parts));
            pieces.filter(|&(_, piece)| piece > 0).collect()
        } else {
            let wholes = stacks.chunk_by(PartialEq::eq).map(|run| run[0]);
            wholes
                .flat_map(|whole| (1..=whole / 2).rev().map(move |piece| (whole, piece)))
                .collect()
        };
        let splits = cuts.into_iter().map(|(whole, piece)| Self::Stacks(cut(stacks, whole, piece)));
        [Self::Eating(stacks[0])].into_iter().chain(splits).collect()
    }
}

impl SplitTree {
    /// From where the game stands, with the trail on the best first choice. `None` if the table is
    /// clear, or has more stacks or taller ones than a tree can take.
    pub fn new(game: &Game) -> Option<Self> {
        let heights = game.table().stacks().take(MOST_STACKS + 1).map(|it| it.try_into().ok());
        let stacks = heights.collect::<Option<Vec<u32>>>().filter(|it| it.len() <= MOST_STACKS)?;
        let root = Breakfast::new(stacks).ok()?;
        let (halving, layers) = (Halving::new(&root), Vec::new());
        let mut tree = Self { game: game.clone(), root, halving, layers, trail: Vec::new() };
        tree.grow();
        tree.choose(0, 0);
        tree.choose(1, 0);
        Some(tree)
    }

    /// The minute of the root.
    pub fn first_minute(&self) -> u64 {
        self.game.table().minute()
    }

    /// One for each minute from the root's.
    pub fn layers(&self) -> &[Vec<Branch>] {
        &self.layers
    }

    /// An index into each of the first layers. It has at least two.
    pub fn trail(&self) -> &[usize] {
        &self.trail
    }

    /// The branch of a layer that the trail goes through.
    pub fn on_trail(&self, layer: usize) -> &Branch {
        &self.layers[layer][self.trail[layer]]
    }

    /// When halving finishes, from the root.
    pub fn halving_finish(&self) -> u64 {
        self.first_minute() + self.halving.minutes()
    }

    /// The indices of the branches of a layer that the trail can go on to.
    pub fn choices(&self, layer: usize) -> Vec<usize> {
        let (Some(branches), Some(source)) = (self.layers.get(layer), self.trail.get(layer - 1))
        else {
            return Vec::new();
        };
        (0..branches.len()).filter(|&index| branches[index].sources.contains(source)).collect()
    }

    /// Ends the trail at one of a layer's [choices](Self::choices).
    pub fn choose(&mut self, layer: usize, index: usize) {
        self.trail.truncate(layer);
        self.trail.push(index);
        self.layers.truncate(layer + 1);
        self.grow();
    }

    /// The game with the trail's moves made.
    pub fn played(&self) -> Game {
        let mut game = self.game.clone();
        for layer in 1..self.trail.len() {
            let [before, after] = [layer - 1, layer].map(|it| &self.on_trail(it).position);
            let next = split(game.table(), before, after);
            game.make(next.map_or(Move::Eat(after.eating().into()), Move::Split));
        }
        game
    }

    fn grow(&mut self) {
        while self.layers.len() < (self.trail.len() + LOOKAHEAD).min(MOST_MINUTES + 1) {
            let layer = self.layer(self.layers.len());
            if layer.is_empty() {
                break;
            }
            self.layers.push(layer);
        }
    }

    fn layer(&self, depth: usize) -> Vec<Branch> {
        let (best, halving) = (self.best_after(depth), self.halving_after(depth));
        let is_walked = depth > 0 && depth <= self.trail.len();
        let choices = if is_walked { self.on_trail(depth - 1).position.choices() } else { vec![] };
        let before = depth.checked_sub(1).map_or(&[][..], |last| &self.layers[last]);
        let mut branches: Vec<Branch> = Vec::new();
        for position in best.iter().chain(&halving).cloned().chain(choices) {
            if branches.iter().all(|other| other.position != position) {
                let leads_here = |&index: &usize| before[index].position.leads_to(&position);
                branches.push(Branch {
                    finish: self.finish(depth, &position),
                    sources: (0..before.len()).filter(leads_here).collect(),
                    is_best: best.as_ref() == Some(&position),
                    is_halving: halving.as_ref() == Some(&position),
                    position,
                });
            }
        }
        branches
    }

    fn finish(&self, depth: usize, position: &Position) -> u64 {
        let minute = self.first_minute() + depth as u64;
        match position {
            Position::Stacks(stacks) => {
                let rest = Breakfast::new(stacks.to_vec()).expect("pieces of a breakfast are one");
                minute + rest.best().minutes()
            }
            // This minute is the first of them.
            &Position::Eating(minutes) => minute - 1 + u64::from(minutes),
        }
    }

    fn best_after(&self, depth: usize) -> Option<Position> {
        let (best, depth) = (self.root.best(), depth as u64);
        if depth > best.splits {
            return (depth == best.splits + 1).then_some(Position::Eating(best.cap as u32));
        }
        let served: Arc<[u32]> = self.root.sorted().iter().rev().copied().collect();
        let after = (0..depth).fold(served, |stacks, _| cut(&stacks, stacks[0], best.cap as u32));
        Some(Position::Stacks(after))
    }

    fn halving_after(&self, depth: usize) -> Option<Position> {
        let (splits, depth) = (self.halving.splits(), depth as u64);
        if depth > splits {
            let eating = (self.halving.minutes() - splits) as u32;
            return (depth == splits + 1).then_some(Position::Eating(eating));
        }
        let piles = self.halving.piles(depth, 0..usize::MAX);
        Some(Position::Stacks(piles.iter().map(|pile| pile.height as u32).collect()))
    }
}

fn cut(stacks: &[u32], whole: u32, piece: u32) -> Arc<[u32]> {
    let mut after = lacking(stacks, &[whole]);
    after.extend([piece, whole - piece]);
    after.sort_unstable_by(|a, b| b.cmp(a));
    after.into()
}

/// The stacks of `these` that are not matched in `others`. Both are tallest first.
fn lacking(these: &[u32], others: &[u32]) -> Vec<u32> {
    let mut others = others.iter().peekable();
    let is_unmatched = |stack: &u32| {
        while others.next_if(|&other| other > stack).is_some() {}
        others.next_if_eq(&stack).is_none()
    };
    these.iter().copied().filter(is_unmatched).collect()
}

fn split(table: &Table, before: &Position, after: &Position) -> Option<Split> {
    let [whole, _, smaller] = before.split_to(after)?;
    let from = table.plate_with(whole.into())?;
    Some(Split { from, to: table.spare_plate(), count: smaller.into() })
}
