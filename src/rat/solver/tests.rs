//! Each stage alone against the textbook search. In a whole hunt the early stages settle any board
//! that is small enough for the textbook, so the later ones would never be reached.

use std::sync::LazyLock;

use fastrand::Rng;
use rayon::ThreadPoolBuilder;

use super::bounds::{Bounds, Goal};
use super::proving::Method;
use super::schedule::Stage;
use super::search::{self, Budget};
use super::sweep::Sweeps;
use super::trees::Tree;
use super::{Solution, Solver};
use crate::rat::explain::Explanation;
use crate::rat::proof::{Argument, Conclusion, Proof, ProofError};
use crate::rat::{
    Board, House, HouseSet, MoveRule, Position, Puzzle, Start, Traps, notation, textbook,
};
use crate::task::Task;

#[derive(Debug)]
struct Case {
    puzzle: Puzzle,
    start: Position,
    /// `None` if no plan wins.
    days: Option<usize>,
}

impl Case {
    fn new(puzzle: Puzzle, has_traps_today: bool) -> Self {
        let mut start = puzzle.start();
        let days = if has_traps_today {
            textbook::fewest_days(&puzzle, &start.possible)
        } else {
            start.traps_today = 0;
            let tomorrow = puzzle.step(start.possible.clone(), []);
            textbook::fewest_days(&puzzle, &tomorrow).map(|days| days + 1)
        };
        Self { puzzle, start, days }
    }

    fn through(&self, stages: &[Stage]) -> Solution {
        let (traps, task) = (self.puzzle.traps(), Task::default());
        let found =
            Solver::new(&self.puzzle).through(stages, traps, &self.start, Goal::Shortest, &task);
        self.checked(found)
    }

    fn after(&self, stage: impl FnOnce(&mut Solver, &mut Bounds)) -> Solution {
        let task = Task::default();
        let mut hunt = Bounds::new(&self.puzzle, &self.start, Goal::Shortest, &task);
        stage(&mut Solver::new(&self.puzzle), &mut hunt);
        self.checked(hunt.solution())
    }

    /// Its plan has been played out already, by `Bounds::offer`.
    fn checked(&self, found: Solution) -> Solution {
        let or_never = |days: Option<usize>| days.unwrap_or(usize::MAX);
        assert!(or_never(found.lower_bound()) <= or_never(self.days), "{found:?} on {self:?}");
        found
    }
}

/// Trees and sparse graphs, some with one-way moves, dead ends, stays, a known start or a spent day.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(1);
    let case = |_| {
        let (size, traps) = match rng.u8(..6) {
            0 => (rng.usize(17..=20), 1),
            _ => (rng.usize(4..=12), rng.usize(1..=3)),
        };
        let mut moves = tree(size, &mut rng);
        for _ in 0..rng.usize(..2) * rng.usize(..size) {
            let [a, b] = [(); 2].map(|()| House::at(rng.usize(..size)));
            moves.extend([(a, b), (b, a)]);
        }
        match rng.u8(..8) {
            0 | 1 => moves.retain(|_| rng.u8(..6) > 0),
            2 => moves.retain(|&(from, to)| from.index() != 1 && to.index() != 1),
            _ => {}
        }
        let board = Board::from_moves(size, moves).unwrap();
        let some = HouseSet::of(size, board.houses().filter(|it| it.index() == 0 || rng.bool()));
        let start = if rng.u8(..4) == 0 { Start::among(some).unwrap() } else { Start::default() };
        Case::new(Puzzle::new(board, Traps::clamped(traps)).with_start(start), rng.u8(..8) > 0)
    };
    (0..600).map(case).collect()
});

/// Bushy or stringy, by how far back a house may be joined on.
fn tree(size: usize, rng: &mut Rng) -> Vec<(House, House)> {
    let reach = *rng.choice(&[2, 4, size]).unwrap();
    let edge = |house: usize| [house, rng.usize(house.saturating_sub(reach)..house)].map(House::at);
    (1..size).map(edge).flat_map(|[a, b]| [(a, b), (b, a)]).collect()
}

fn named(shape: &str, traps: usize) -> Puzzle {
    let board = Board::new(notation::shape(shape).unwrap(), MoveRule::default()).unwrap();
    Puzzle::new(board, Traps::clamped(traps))
}

/// A stage that does nothing is never wrong, so each must also be seen to work, on so many cases.
#[track_caller]
fn assert_works(at_least: usize, works: impl Fn(&Case) -> bool) {
    let count = CASES.iter().filter(|case| works(case)).count();
    assert!(count >= at_least, "it works on only {count} cases");
}

fn is_tight(case: &Case, found: &Solution) -> bool {
    found.lower_bound() == case.days && case.through(&[]).lower_bound() != case.days
}

fn is_shortest(case: &Case, found: &Solution) -> bool {
    found.plan().is_some_and(|plan| Some(plan.days()) == case.days)
}

#[test]
fn each_bound_is_true_and_often_tight() {
    for (stage, at_least) in [
        (Stage::Tree, 50),
        (Stage::Refuge, 80),
        (Stage::Rats, 150),
        (Stage::Count(1), 50),
        (Stage::Count(1 << 11), 130),
        (Stage::Pieces, 40),
        (Stage::Groups, 10),
    ] {
        assert_works(at_least, |case| is_tight(case, &case.through(&[stage])));
    }
}

#[test]
fn a_search_of_the_core_is_a_true_bound() {
    assert_works(90, |case| is_tight(case, &case.through(&[Stage::Sweep, Stage::Core(1 << 20)])));
}

#[test]
fn counting_is_true_however_many_moves_are_given_up() {
    for most_guards in [2, 3, 8] {
        assert_works(35, |case| {
            case.puzzle.board().size() <= 8
                && is_tight(case, &case.through(&[Stage::Thinned(most_guards)]))
        });
    }
}

#[test]
fn the_costs_of_pieces_add_up_to_a_true_bound_however_small_they_are() {
    for size in [3, 6, 20] {
        assert_works(35, |case| {
            is_tight(case, &case.after(|solver, hunt| solver.add_up_pieces(size, 1 << 20, hunt)))
        });
    }
}

#[test]
fn each_source_of_plans_wins_and_is_often_shortest() {
    for (stage, at_least) in [
        (Stage::Tree, 140),
        (Stage::Sweep, 300),
        (Stage::SweepDoubled, 140),
        (Stage::Arrange(1 << 14), 260),
        (Stage::Shorten(1 << 14), 200),
        (Stage::Groups, 150),
        (Stage::Pass(2, 1 << 20), 350),
    ] {
        assert_works(at_least, |case| {
            is_shortest(case, &case.through(&[stage])) && case.through(&[]).plan().is_none()
        });
    }
}

#[test]
fn annealing_takes_the_spare_days_off_a_sweep() {
    let is_slow = |case: &&Case| {
        let swept = case.through(&[Stage::Sweep]);
        swept.plan().is_some() && !is_shortest(case, &swept)
    };
    let slow = Vec::from_iter(CASES.iter().filter(is_slow));
    let stages = [Stage::Sweep, Stage::Shorten(1 << 16)];
    let mended = slow.iter().filter(|case| is_shortest(case, &case.through(&stages))).count();
    assert!(slow.len() > 20 && 4 * mended > 3 * slow.len(), "{mended} of {}", slow.len());
}

#[test]
fn a_search_that_leaves_nothing_out_is_exact() {
    for case in CASES.iter() {
        assert!(case.through(&[Stage::Pass(usize::MAX, usize::MAX)]).is_proved(), "{case:?}");
    }
}

#[test]
fn one_trap_is_settled_on_every_tree() {
    let mut rng = Rng::with_seed(2);
    for size in (3..=18).cycle().take(400) {
        let board = Board::from_moves(size, tree(size, &mut rng)).unwrap();
        let case = Case::new(Puzzle::new(board, Traps::clamped(1)), true);
        assert!(case.through(&[Stage::Tree]).is_proved(), "{case:?}");
    }
}

#[test]
fn quartering_clears_any_tree_with_half_its_logarithm() {
    let mut rng = Rng::with_seed(3);
    let random = [4, 16, 16, 64, 64, 256].repeat(50).into_iter();
    let random = random.map(|size| Board::from_moves(size, tree(size, &mut rng)).unwrap());
    let shapes =
        ["tree:4", "tree:6", "tree:8", "spider:5,5,5", "spider:21,21,21", "spider:19,20,24"];
    for board in random.chain(shapes.map(|shape| named(shape, 1).board().clone())) {
        let traps = board.size().next_power_of_two().ilog2().div_ceil(2);
        let (puzzle, task) = (Puzzle::new(board, Traps::clamped(traps as usize)), Task::default());
        let (moves, start) = (puzzle.board().moves(), puzzle.start());
        let mut hunt = Bounds::new(&puzzle, &start, Goal::AnyPlan, &task);
        let sweeps = Sweeps::of_queues(moves, [Tree::of(moves).unwrap().quarter_by_quarter()]);
        Solver::new(&puzzle).offer_sweeps(&sweeps, &mut hunt);
        assert!(hunt.plan().is_some(), "{puzzle:?}");
    }
}

#[test]
fn pushing_sets_together_loses_no_plan() {
    let stages = [Stage::Compressed];
    assert_works(35, |case| case.through(&stages).is_proved() && !case.through(&[]).is_proved());
    for shape in ["grid:3x3", "grid:4x4", "tree:4", "ring:12", "spider:3,3,3"] {
        for traps in 1..=4 {
            let case = Case::new(named(shape, traps), true);
            assert!(case.through(&stages).is_proved(), "{shape} with {traps}");
        }
    }
}

#[test]
fn pushing_sets_together_agrees_with_the_search_past_the_textbooks_reach() {
    for (shape, traps) in [("grid:6x6", 4..8), ("grid:8x8", 5..8), ("tree:5", 2..5)] {
        for puzzle in traps.map(|traps| named(shape, traps)) {
            let [pushed, searched] = [Stage::Compressed, Stage::Pass(usize::MAX, usize::MAX)]
                .map(|stage| on(&puzzle, &[Stage::Sweep, Stage::Count(1 << 11), stage]));
            let alone = on(&puzzle, &[Stage::Compressed]);
            assert!(searched.is_proved(), "{puzzle}");
            assert_eq!([pushed.optimum(), alone.optimum()], [searched.optimum(); 2], "{puzzle}");
        }
    }
}

fn on(puzzle: &Puzzle, stages: &[Stage]) -> Solution {
    let (start, task) = (puzzle.start(), Task::default());
    Solver::new(puzzle).through(stages, puzzle.traps(), &start, Goal::Shortest, &task)
}

#[test]
fn a_search_that_fills_its_memory_stops_with_a_true_bound() {
    let with_memory = |case: &Case, bytes| {
        case.after(|solver, hunt| {
            let budget = Budget::new(usize::MAX, usize::MAX, hunt.task).with_memory(bytes);
            search::pass(
                hunt,
                solver.counting_bounds.counting(),
                solver.symmetries(hunt.task),
                budget,
            );
        })
    };
    assert_works(40, |case| !with_memory(case, 1 << 14).is_proved());
    assert!(CASES.iter().all(|case| with_memory(case, 1 << 26).is_proved()));
}

#[test]
fn the_number_of_threads_changes_no_answer() {
    let (size, mut rng) = (30, Rng::with_seed(5));
    let moves = [tree(size, &mut rng), tree(size, &mut rng)[..16].to_vec()].concat();
    let puzzle = Puzzle::new(Board::from_moves(size, moves).unwrap(), Traps::clamped(4));
    let annealing = [Stage::Sweep, Stage::Arrange(1 << 16), Stage::Shorten(1 << 16)];
    for stages in [&annealing[..], &[Stage::Sweep, Stage::Pass(1 << 12, usize::MAX)]] {
        let [one, three] = [1, 3].map(|threads| {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| on(&puzzle, stages))
        });
        assert!(one.plan().is_some() && one != on(&puzzle, &stages[..1]), "{one:?}");
        assert_eq!(one, three);
    }
}

#[test]
fn each_bound_that_only_a_large_board_needs_has_a_proof_that_checks_and_is_told() {
    for method in [Method::Forks, Method::Thinned(2), Method::Costs((6, 1 << 20)), Method::Core] {
        assert_works(20, |case| {
            let (puzzle, task) = (&case.puzzle, Task::default());
            let truth = case.days.map_or(Conclusion::Impossible, Conclusion::AtLeast);
            let found = (case.start == puzzle.start())
                .then(|| Solver::new(puzzle).prove_by(method, puzzle, truth, &task));
            let Some(proof) = found.flatten() else { return false };
            assert!(proof.conclusion <= truth && proof.check(puzzle, &task).is_ok(), "{case:?}");
            let steps = Explanation::new(puzzle, &proof, proof.conclusion).steps;
            steps.len() > 1 && proof.conclusion == truth
        });
    }
}

#[test]
fn no_piece_is_accepted_as_costing_a_trap_more_than_it_does() {
    assert_works(200, |case| {
        let (puzzle, task) = (&case.puzzle, Task::default());
        let pieces = Solver::new(puzzle).piece_costs(puzzle.traps(), 6, 1 << 20, &task);
        let Some(pieces) = pieces.filter(|_| puzzle.known_start().known().is_none()) else {
            return false;
        };
        let flaw = |pieces| {
            let proof =
                Proof { conclusion: Conclusion::AtLeast(1), argument: Argument::Costs(pieces) };
            proof.check(puzzle, &task).err()
        };
        assert_eq!(flaw(pieces.clone()), None);
        assert_eq!(
            flaw([&pieces[..], &pieces[..1]].concat()),
            Some(ProofError::Flaw("two pieces share a house"))
        );
        for layer in 1..=pieces[0].by_traps.len() {
            let mut dearer = pieces.clone();
            dearer[0].by_traps.insert(layer, Vec::new());
            assert!(flaw(dearer).is_some(), "{case:?}");
        }
        true
    });
}
