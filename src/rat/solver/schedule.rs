//! The order in which a hunt tries its methods: the cheap ones first, and each again with more steps.

use self::Hunts::{Even, FewTraps, GapOver, Over, UpTo};
use self::Stage::{
    Arrange, Compressed, Core, Costs, Count, Groups, Only, Pass, Pieces, Rats, Refuge, Shorten,
    Sweep, SweepDoubled, Thinned, Tree,
};

/// On a board of up to so many houses, a search that leaves nothing out is usually quick, or often.
const TINY: usize = 44;
pub const SMALL: usize = 64;
pub const MANY_STATES: usize = 1 << 20;
/// In guards, and in houses with the steps that each piece may take.
pub const THINNINGS: [usize; 2] = [18, 24];
pub const PIECE_SIZES: [(usize, usize); 3] = [(32, 1 << 22), (48, 1 << 24), (64, 1 << 26)];

/// Each is bounded by steps and not by time, so a proved answer is the same on any machine.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Tree,
    Sweep,
    SweepDoubled,
    /// Anneal queues to sweep along, for so many steps.
    Arrange(usize),
    /// Anneal the best plan, with so many moves for each day saved.
    Shorten(usize),

    Refuge,
    Rats,
    /// Bound by counting, with profiles of at most this many states.
    Count(usize),
    /// The same on the core, thinned to so many guards.
    Thinned(usize),
    /// Add up the traps that pieces of this size need, with so many steps for each.
    Costs((usize, usize)),
    Pieces,
    /// Search a small core for a plan that meets the bound, for so many steps.
    Core(usize),

    Compressed,
    Groups,
    /// A pass of this width and at most this many steps.
    Pass(usize, usize),

    /// Elsewhere the stage would most likely be a waste of time.
    Only(Hunts, &'static Self),
}

#[derive(Clone, Copy, Debug)]
pub enum Hunts {
    /// By the houses of the board.
    UpTo(usize),
    Over(usize),
    /// With no spare leaves or the like, which make counting weak.
    Even,
    /// With at most so many traps.
    FewTraps(usize),
    /// With no plan yet within so many days of the bound.
    GapOver(usize),
}

/// These run even with no time at all, so that there is a try at a plan.
pub const SWEEPS: &[Stage] = &[Tree, Sweep];

/// With those, enough to settle most puzzles of up to 30 houses.
pub const QUICK: &[Stage] = &[
    Count(1 << 11),
    SweepDoubled,
    Refuge,
    Rats,
    Only(UpTo(SMALL), &Pass(32, 1 << 15)),
    Only(UpTo(200), &Compressed),
    Only(UpTo(SMALL), &Pass(1 << 15, 1 << 21)),
];

pub const SLOW: &[Stage] = &[
    Pieces,
    Pass(4, 1 << 22),
    Only(Even, &Only(UpTo(128), &Count(1 << 16))),
    Only(Even, &Only(Over(128), &Count(MANY_STATES))),
    Only(UpTo(SMALL), &Groups),
    // Near the end of a hunt, even a large board has few sets left.
    Only(Over(SMALL), &Pass(1 << 15, 1 << 18)),
    Arrange(1 << 21),
    Shorten(1 << 19),
    // From about a tenth of a second.
    Only(Even, &Count(MANY_STATES)),
    Only(UpTo(512), &Compressed),
    Only(Over(SMALL), &Groups),
    Only(UpTo(TINY), &Only(GapOver(3), &Pass(1 << 10, 1 << 23))),
    Only(UpTo(TINY), &Pass(1 << 15, 1 << 25)),
    Only(Over(TINY), &Only(FewTraps(5), &Pass(1 << 15, 1 << 23))),
    Thinned(THINNINGS[0]),
    Costs(PIECE_SIZES[0]),
    Arrange(1 << 25),
    Shorten(1 << 22),
    // From about a second.
    Only(UpTo(SMALL), &Pass(1 << 6, 1 << 24)),
    Only(Over(SMALL), &Only(FewTraps(2), &Pass(1 << 5, 1 << 25))),
    Core(1 << 25),
    Shorten(1 << 24),
    Thinned(THINNINGS[1]),
    Costs(PIECE_SIZES[1]),
    Shorten(1 << 25),
    Only(UpTo(SMALL), &Pass(1 << 12, 1 << 26)),
    Arrange(1 << 27),
    Shorten(1 << 26),
    // From about six seconds.
    Count(MANY_STATES),
    Only(UpTo(SMALL), &Pass(1 << 15, 1 << 27)),
    Only(Over(SMALL), &Pass(1 << 15, 1 << 24)),
    Costs(PIECE_SIZES[2]),
    Pass(4, 1 << 28),
    Core(1 << 28),
    Arrange(1 << 28),
    Shorten(1 << 27),
    Pass(1 << 6, 1 << 30),
    Pass(1 << 10, 1 << 31),
    Shorten(1 << 29),
    Pass(1 << 18, usize::MAX),
    Pass(usize::MAX, usize::MAX),
];

/// When the search has filled its memory, these go round for as long as there is time.
pub const SPARE_TIME: &[Stage] = &[Arrange(1 << 28), Shorten(1 << 28)];

/// What can show that traps are too few, where no search has the time.
pub const BOUNDS: &[Stage] = &[
    Tree,
    Refuge,
    Rats,
    Count(1 << 11),
    Pieces,
    Count(MANY_STATES),
    Thinned(THINNINGS[0]),
    Thinned(THINNINGS[1]),
];
