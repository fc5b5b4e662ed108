//! The pancake solver, on seeded inputs.

use std::path::{Path, PathBuf};
use std::process::Command;

use divan::{Bencher, black_box};
use fastrand::Rng;
use ratgrid::pancakes::{Breakfast, textbook};

fn main() {
    divan::main();
}

fn stacks(count: usize, tallest: u32, rng: &mut Rng) -> Vec<u32> {
    (0..count).map(|_| rng.u32(1..=tallest)).collect()
}

/// 100 cases at the limits of Code Jam's large set: 1,000 stacks of up to 1,000.
fn contest() -> Vec<Vec<u32>> {
    let mut rng = Rng::with_seed(2015);
    (0..100).map(|_| stacks(1_000, 1_000, &mut rng)).collect()
}

fn write(name: &str, cases: &[Vec<u32>]) -> PathBuf {
    let case = |stacks: &Vec<u32>| {
        format!(
            "{}\n{}\n",
            stacks.len(),
            Breakfast::new(stacks.clone()).expect("a breakfast").written_out()
        )
    };
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(
        &path,
        format!("{}\n{}", cases.len(), cases.iter().map(case).collect::<String>()),
    )
    .expect("a file");
    path
}

fn time_process(bencher: Bencher, path: &Path) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ratgrid"));
    command.args(["solve", "pancakes", "--file"]).arg(path);
    bencher.bench_local(|| assert!(command.output().expect("ratgrid starts").status.success()));
}

/// The baseline: every cap against every plate, with no process to start and no file to read.
#[divan::bench(sample_count = 10)]
fn contest_every_cap(bencher: Bencher) {
    let cases = contest();
    bencher
        .bench(|| cases.iter().map(|stacks| textbook::every_cap(black_box(stacks))).sum::<u64>());
}

#[divan::bench]
fn contest_library(bencher: Bencher) {
    bencher
        .with_inputs(contest)
        .bench_values(|cases| cases.into_iter().map(Breakfast::new).collect::<Vec<_>>());
}

#[divan::bench]
fn contest_process(bencher: Bencher) {
    time_process(bencher, &write("contest.in", &contest()));
}

/// One case with this many stacks of up to 10⁹.
#[divan::bench(args = [1, 1_000, 10_000, 1_000_000], sample_count = 20)]
fn tall_stacks_process(bencher: Bencher, count: usize) {
    time_process(
        bencher,
        &write("tall.in", &[stacks(count, 1_000_000_000, &mut Rng::with_seed(2015))]),
    );
}
