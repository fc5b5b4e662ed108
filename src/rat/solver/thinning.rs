//! A part of a two-way board on which counting is both strong and cheap.
//!
//! Spare leaves ruin a profile, since many houses share one exit, so only the [core](rats::core) is
//! kept. Its houses are arranged so that few are guarded at a time, and then the rat gives up the
//! longest moves until few enough are. Fewer houses and fewer moves make no hunt harder.

use fastrand::Rng;

use super::arrange::Arrangement;
use super::counting::Counting;
use super::orders::Order;
use super::trees::branch_by_branch;
use crate::rat::{House, HouseSet, Moves, Puzzle};
use crate::task::Task;

/// On a larger core a profile takes too long, however narrow it is.
const MOST_HOUSES: usize = 600;
const STEPS_A_HOUSE: usize = 1 << 17;
const HEAT: f32 = 15.0;

/// A piece of a board, and its exact counting.
pub struct Thinned {
    pub houses: HouseSet,
    /// The moves among them that the rat gives up, by the whole board's numbers.
    pub closed: Vec<(House, House)>,
    pub piece: Puzzle,
    pub order: Order,
    pub counting: Counting,
}

impl Thinned {
    /// With at most `most_guards`, where giving up moves can get there. Each one can double the work.
    pub fn new(puzzle: &Puzzle, core: &HouseSet, most_guards: usize, task: &Task) -> Option<Self> {
        let (members, whole) = (
            Vec::from_iter(core.iter()),
            puzzle.piece(core).filter(|_| core.len() <= MOST_HOUSES)?,
        );
        // Without two classes, one copy of the houses stands for tonight and one for tomorrow.
        let (moves, is_doubled) = (whole.board().moves(), whole.board().colouring().is_none());
        let links = if is_doubled { moves.doubled() } else { moves.clone() };
        let mut arranged = Arrangement::new(&links, branch_by_branch(&links, House::default()));
        let cost = |guards| guards + guards * guards / 20.0;
        arranged.anneal(cost, HEAT, STEPS_A_HOUSE * links.size(), &mut Rng::with_seed(0), task);

        let is_tonight = |house: &House| house.index() < members.len();
        let given_up = longest_links(&links, &arranged, most_guards as isize, task)?;
        let both_ways = given_up.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let original = |house: House| members[house.index() % members.len()];
        let mut closed = Vec::from_iter(
            both_ways
                .filter(|(from, _)| is_tonight(from))
                .map(|(from, to)| (original(from), original(to))),
        );
        closed.sort_unstable();

        let piece = puzzle.piece_without(core, &closed)?;
        let (order, moves) =
            (Vec::from_iter(arranged.queue.into_iter().filter(is_tonight)), piece.board().moves());
        let mut counting = Counting::new(moves);
        counting.sharpen(moves, std::slice::from_ref(&order), 1 << most_guards.min(20), task);
        counting.is_exact().then(|| Self { houses: core.clone(), closed, piece, order, counting })
    }
}

/// Links to give up, each time the one that does most where the guards are too many. Every house
/// keeps its nearest.
fn longest_links(
    links: &Moves,
    arranged: &Arrangement,
    most: isize,
    task: &Task,
) -> Option<Vec<(House, House)>> {
    let (place, mut guards) =
        (|house: House| arranged.places[house.index()], arranged.guards.clone());
    let nearest = |house: House| {
        links.exits(house).iter().copied().min_by_key(|&to| place(to).abs_diff(place(house)))
    };
    // For each house, the later ones that it waits for and may give up, and where it would then stop.
    let mut waits = Vec::from_iter(links.houses().map(|house| {
        let is_kept = |to: House| nearest(house) == Some(to) || nearest(to) == Some(house);
        let kept = links.exits(house).iter().filter(|&&to| is_kept(to)).map(|&to| place(to));
        let floor = kept.fold(place(house), usize::max);
        let mut later = Vec::from_iter(
            links.exits(house).iter().map(|&to| place(to)).filter(|&it| it > floor).chain([floor]),
        );
        later.sort_unstable();
        later
    }));
    let mut given_up = Vec::new();
    loop {
        task.check().ok()?;
        let crowded = guards.iter().scan(0, |count, &it| {
            *count += usize::from(it > most);
            Some(*count)
        });
        let crowded = Vec::from_iter(crowded);
        let relief = |(house, later): (House, &Vec<usize>)| {
            let eased = (1..).zip(later.iter().rev().skip(1));
            let each = eased.map(|(links, &stop)| {
                (crowded[later[later.len() - 1]] - crowded[stop]) * 60 / links
            });
            Some((each.max().filter(|&relief| relief > 0)?, house))
        };
        let Some((_, house)) = links.houses().zip(&waits).filter_map(relief).max() else {
            return Some(given_up);
        };
        let later = &mut waits[house.index()];
        let last = later.pop()?;
        guards[later.last()? + 1..=last].iter_mut().for_each(|count| *count -= 1);
        given_up.push((house, arranged.queue[last]));
    }
}
