//! Why no plan is shorter, or why none wins, as values that can be checked.
//!
//! The solver [finds](super::Solver::prove) a [`Proof`], and nothing trusts it for that. `check`
//! goes over the proof against the bare rules, with none of the solver's code. `docs/proofs.md`
//! says why each check is enough.

mod check;
mod counting;
mod staircase;

pub use self::check::ProofError;
pub use self::counting::{CountingArgument, Measure};
pub use self::staircase::{Stair, Staircase};
use super::{House, HouseSet, Moves, Route};

/// What a proof shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conclusion {
    /// No plan wins in fewer days than this.
    AtLeast(usize),
    /// No plan wins at all.
    Impossible,
}

/// A conclusion about one puzzle, and the argument for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// What it shows.
    pub conclusion: Conclusion,
    /// How.
    pub argument: Argument,
}

/// The ways to show that traps are not enough, the simplest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Rats that never share a house, so that a trap catches at most one.
    Rats(Vec<Route>),
    /// Houses that each have more exits among them than there are traps.
    Refuge(HouseSet),
    /// On a tree, one trap must come back to each fork between its branches.
    Forks,
    /// The argument for [a part of the board alone](super::Puzzle::piece_without).
    Piece {
        /// The rat keeps to these.
        houses: HouseSet,
        /// And never makes these moves, which are in order.
        closed: Vec<(House, House)>,
        /// Of that part, with its houses numbered afresh.
        inside: Box<Self>,
    },
    /// Parts of the board with no house in common, which need too many traps between them.
    Costs(Vec<PieceCost>),
    /// A night gives back too much of what the traps take.
    Counting(CountingArgument),
    /// Every choice of traps, followed through.
    Search(SearchArgument),
}

impl Argument {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Rats(_) => "rats",
            Self::Refuge(_) => "refuge",
            Self::Forks => "forks",
            Self::Piece { .. } => "piece",
            Self::Costs(_) => "costs",
            Self::Counting(_) => "counting",
            Self::Search(_) => "search",
        }
    }
}

/// On a tree: how often one trap must be at a house or its leaves, to catch one group.
pub fn visits(tree: &Moves, house: House) -> usize {
    let leads_on = |house: House| tree.exits(house).len() > 1;
    let branches = tree.exits(house).iter().filter(|&&next| leads_on(next)).count();
    if leads_on(house) { branches.max(2) - 1 } else { 0 }
}

/// How many traps in all one part of a board needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceCost {
    /// The part.
    pub houses: HouseSet,
    /// For each number of traps that is too few, the best positions that it newly allows, with the
    /// part's houses numbered afresh. The very first is all of the part, or one of two groups.
    pub by_traps: Vec<Vec<HouseSet>>,
}

impl PieceCost {
    /// 2 if the positions are of one group, whose twin then needs as many traps again.
    pub fn groups(&self) -> usize {
        let first = self.by_traps.first().and_then(|sets| sets.first());
        if first.is_some_and(|set| set.len() < self.houses.len()) { 2 } else { 1 }
    }

    /// No plan clears the part with fewer.
    pub fn traps(&self) -> usize {
        self.groups() * self.by_traps.len()
    }
}

/// The best positions of each morning. Whatever the traps, the rat may be in all the houses of one
/// of these, or of its image under a symmetry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchArgument {
    /// For each morning from the first, the positions that no earlier morning has bettered.
    pub mornings: Vec<Vec<HouseSet>>,
    /// Ways to rename the houses that change no move: each house's image.
    pub symmetries: Vec<Vec<House>>,
    /// If there is one, positions are left out that it shows to be too large to clear in time.
    pub cutoff: Option<CountingArgument>,
}

impl SearchArgument {
    /// The checker holds a position in one number of this many bits.
    pub const MOST_HOUSES: usize = u128::BITS as usize;

    /// How many positions it lists.
    pub fn positions(&self) -> usize {
        self.mornings.iter().map(Vec::len).sum()
    }
}
