//! Known answers on boards that are not streets.

use ratgrid::rat::{Marks, MoveRule, Puzzle, RatError, Solution, Solver, notation, solve};
use ratgrid::task::Task;

use crate::cases::{puzzle, with_move_rule};

/// The fewest days, which must be proved, and met by a plan.
fn days(puzzle: &Puzzle) -> Option<usize> {
    match solve(puzzle) {
        Solution::Optimal(plan) => {
            assert_eq!(Marks::new(puzzle, &plan).caught_in(), Some(plan.days()));
            Some(plan.days())
        }
        Solution::Impossible => None,
        open => panic!("{puzzle}: {open:?}"),
    }
}

fn fewest_traps(board: &str) -> usize {
    let fewest = Solver::new(&puzzle(board, 1)).fewest_traps(None, &Task::default());
    assert!(fewest.is_proved(), "{board}");
    fewest.traps.get()
}

/// OEIS A301860, by Kamenetsky and Goetschalckx.
#[test]
fn square_grids_match_the_published_table() {
    for (side, published) in (3..).zip([10, 12, 12, 14, 16]) {
        assert_eq!(days(&puzzle(&format!("grid:{side}x{side}"), side - 1)), Some(published));
    }
}

/// From a comment on OEIS A300576.
#[test]
fn one_trap_clears_a_binary_tree_of_up_to_four_levels() {
    let found = [1, 2, 3, 4, 5].map(|levels| days(&puzzle(&format!("tree:{levels}"), 1)));
    assert_eq!(found, [Some(1), Some(2), Some(6), Some(18), None]);
}

/// Haslegrave, arXiv 1701.06012.
#[test]
fn three_legs_of_three_defeat_one_trap() {
    assert_eq!(days(&puzzle("spider:3,3,3", 1)), None);
    assert!(days(&puzzle("spider:3,3,2", 1)).is_some());
}

/// Abramovskaya, Fomin, Golovach and Pilipczuk, arXiv 1502.05614.
#[test]
fn a_grid_needs_half_its_short_side_and_one_more_trap() {
    for (rows, columns) in (1..=9).flat_map(|rows| (rows..=10).map(move |columns| (rows, columns)))
    {
        assert_eq!(
            fewest_traps(&format!("grid:{rows}x{columns}")),
            rows / 2 + 1,
            "{rows}×{columns}"
        );
    }
}

/// Bolkema and Groothuis, arXiv 1701.08726.
#[test]
fn cubes_need_the_published_numbers_of_traps() {
    assert_eq!([1, 2, 3, 4, 5].map(|n| fewest_traps(&format!("cube:{n}"))), [1, 2, 3, 5, 8]);
}

#[test]
fn other_boards_match_exhaustive_searches() {
    for (puzzle, expected) in [
        (puzzle("ring:5", 1), None),
        (puzzle("ring:13", 2), Some(12)),
        (puzzle("ring:25", 3), Some(12)),
        (puzzle("grid:5x5", 3), Some(30)),
        (puzzle("grid:6x6", 4), Some(22)),
        (puzzle("grid:7x7", 4), Some(54)),
        (puzzle("grid:8x8", 5), Some(40)),
        (puzzle("cube:4", 5), Some(8)),
        (puzzle("cube:5", 8), Some(12)),
        (with_move_rule("ring:13", 2, true, &[]), None),
        (with_move_rule("8", 2, true, &[]), Some(7)),
        (with_move_rule("5", 2, false, &[-2, -1, 1, 2]), Some(4)),
        (with_move_rule("5", 1, false, &[0, 1]), Some(5)),
        (with_move_rule("grid:5x5", 6, true, &[]), Some(14)),
    ] {
        assert_eq!(days(&puzzle), expected, "{puzzle}");
    }
}

#[test]
fn a_large_board_is_lost_if_a_piece_of_it_is() {
    assert_eq!(days(&puzzle("tree:9", 1)), None);
}

#[test]
fn a_long_odd_ring_is_swept_twice_round() {
    assert_eq!(days(&puzzle("ring:301", 2)), Some(300));
}

#[test]
fn each_shape_has_its_houses_and_edges() {
    for (board, houses, edges) in [
        ("RING: 13", 13, 13),
        ("grid:4×5", 20, 31),
        ("kings:4X5", 20, 55),
        ("cube:4", 16, 32),
        ("tree:4", 15, 14),
        ("spider:3, 3, 2", 9, 8),
    ] {
        let board = board.parse::<ratgrid::rat::Board>().unwrap();
        assert_eq!((board.size(), board.moves().iter().count()), (houses, 2 * edges), "{board}");
        assert_eq!(board.shape().to_string().parse(), Ok(board));
    }
}

#[test]
fn a_mirror_keeps_every_move() {
    for board in ["8", "ring:7", "grid:3x4", "kings:3x4", "cube:3", "tree:4", "spider:2,1,2"] {
        let board = board.parse::<ratgrid::rat::Board>().unwrap();
        let (images, moves) = (board.shape().mirror().unwrap(), board.moves());
        assert!(
            moves.iter().all(|(from, to)| moves.allows(images[from.index()], images[to.index()]))
        );
        assert!(!board.houses().eq(images), "{board}");
    }
}

#[test]
fn boards_past_the_limits_are_refused_before_they_are_built() {
    for board in
        ["grid:100000x100000", "kings:1e30x1e30", "cube:64", "tree:99", "spider:1e4", "ring:0"]
    {
        assert_eq!(notation::shape(board), Err(RatError::BoardSize(board.to_owned())));
    }
    let move_rule = MoveRule::new(false, (1..=101).collect());
    let board = ratgrid::rat::Board::new(notation::shape("ring:10000").unwrap(), move_rule);
    assert_eq!(board, Err(RatError::TooManyMoves));
}
