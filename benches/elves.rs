//! The elves' exact solver and sieve.

use std::num::NonZeroUsize;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use ratgrid::elves::{
    Delivery, Method, Progress, Puzzle, Rule, Scan, Sieve, notation, solve, textbook,
};

const TARGETS: [&str; 5] = ["34M", "1e12", "1e18", "1e27", "1e36"];
/// The first house, and how many to sieve from there.
const STRETCHES: [(u64, u64); 3] =
    [(1_000_000, 1 << 20), (1_000_000_000, 1 << 24), (1_000_000_000_000, 1 << 25)];

fn main() {
    divan::main();
}

fn exact(bencher: Bencher, target: &str, rule: Rule) {
    let puzzle = Puzzle::new(notation::target(target).expect("a target"), rule).expect("a puzzle");
    bencher.bench(|| solve(&black_box(puzzle)));
}

#[divan::bench(args = TARGETS, max_time = 2)]
fn exact_part_1(bencher: Bencher, target: &str) {
    exact(bencher, target, Rule::PART_1);
}

#[divan::bench(args = TARGETS, max_time = 2)]
fn exact_part_2(bencher: Bencher, target: &str) {
    exact(bencher, target, Rule::PART_2);
}

#[divan::bench(args = TARGETS, max_time = 2)]
fn exact_1000_visits(bencher: Bencher, target: &str) {
    exact(bencher, target, Rule::new(1, Some(1_000)).expect("a rule"));
}

/// The baseline, with segments of 2^BITS houses. Compare with the best at each stretch.
#[divan::bench(args = STRETCHES, consts = [15, 20], sample_count = 5, max_time = 3)]
fn divisor_pairs<const BITS: u32>(bencher: Bencher, (first, count): (u64, u64)) {
    bencher.counter(ItemsCount::new(count)).bench(|| {
        textbook::divisor_pairs(first..first + count, 1 << BITS, |sums| _ = black_box(sums));
    });
}

#[divan::bench(args = STRETCHES, consts = [1, 2], sample_count = 15)]
fn sieve_part<const PART: usize>(bencher: Bencher, (first, count): (u64, u64)) {
    let (mut sieve, rule) = (Sieve::default(), [Rule::PART_1, Rule::PART_2][PART - 1]);
    bencher
        .counter(ItemsCount::new(count))
        .bench_local(|| sieve.run(rule, first..first + count, |_, sums| _ = black_box(sums)));
}

/// A whole scan of 2²⁸ houses, keeping records and samples, on this many threads.
#[divan::bench(args = [1_000_000_000, 1_000_000_000_000], consts = [1, 2], sample_count = 5)]
fn scan_on_threads<const THREADS: usize>(bencher: Bencher, first: u64) {
    const COUNT: u64 = 1 << 28;
    let puzzle = Puzzle::new(10u128.pow(30), Rule::PART_1).expect("a puzzle");
    let record = Delivery { house: first.into(), elf_sum: 5 * u128::from(first) };
    let start = Progress { house: first, records: vec![record], ..Progress::default() };
    bencher.counter(ItemsCount::new(COUNT)).bench(|| {
        let mut scan = Scan::new(
            puzzle,
            Method::Sieve,
            NonZeroUsize::new(THREADS).expect("a thread"),
            start.clone(),
        );
        while scan.advance(first + COUNT) {}
    });
}
