//! The search along the street: every house in turn, on any number of threads.

use std::iter::{Peekable, from_fn};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::thread;
use std::time::{Duration, Instant};

use super::{Delivery, LAST_SCANNED, Puzzle, Sieve, sample, textbook};
use crate::task::Task;

/// Batches grow until they take this long, so a scan can always be stopped soon.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// With fewer houses than this each, threads are not worth starting.
const LEAST_SHARE: u64 = 64;

/// How a scan finds each house's elves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Sends each prime along a stretch of the street.
    Sieve,
    /// Tries each house's divisors in turn.
    TrialDivision,
}

/// All that a scan has learnt. A new scan can go on from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Every house up to this one has been looked at.
    pub house: u64,
    /// The latest of the houses that beat all before them, in order.
    pub records: Vec<Delivery>,
    /// Houses from all along the way, for a chart.
    pub samples: Vec<Delivery>,
}

impl Progress {
    /// Elves who stop early can make a record of every second house.
    pub const MOST_RECORDS: usize = 5_000;

    pub(super) fn forget_early_records(&mut self) {
        self.records.drain(..self.records.len().saturating_sub(Self::MOST_RECORDS));
    }

    /// The lowest house that reaches the target, once the scan has come to it.
    pub fn found(&self, puzzle: Puzzle) -> Option<Delivery> {
        self.records.last().copied().filter(|best| best.elf_sum >= puzzle.goal())
    }

    /// The greatest ratio among the latest records. It wavers less than the last one's.
    pub fn richest_ratio(&self) -> f64 {
        const LATEST: usize = 20;
        self.records.iter().rev().take(LATEST).map(|record| record.ratio()).fold(1.0, f64::max)
    }

    /// Roughly where the search will end, going only by the records so far.
    pub fn estimate(&self, puzzle: Puzzle) -> f64 {
        (puzzle.goal() as f64 / self.richest_ratio()).max(self.house as f64)
    }

    /// Whether the scan has found the house, or has gone as far as a scan can.
    pub fn is_over(&self, puzzle: Puzzle) -> bool {
        self.found(puzzle).is_some() || self.house >= LAST_SCANNED
    }
}

/// A search along the street, which can be stopped and taken up again.
pub struct Scan {
    puzzle: Puzzle,
    method: Method,
    progress: Progress,
    /// One for each thread.
    sieves: Vec<Sieve>,
    /// The houses for each thread in the next batch.
    share: u64,
}

impl Scan {
    /// It goes on from `progress`, which for a new search is the default.
    pub fn new(puzzle: Puzzle, method: Method, threads: NonZeroUsize, progress: Progress) -> Self {
        let sieves = (0..threads.get()).map(|_| Sieve::default()).collect();
        let share = if method == Method::Sieve { 1 << 15 } else { 1 };
        Self { puzzle, method, progress, sieves, share }
    }

    /// What it has learnt so far.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The last houses that it looked at, up to `count` of them.
    pub fn latest(&mut self, count: u64) -> Vec<Delivery> {
        let (last, mut latest) = (self.progress.house, Vec::new());
        self.sieves[0].run(
            self.puzzle.rule,
            last.saturating_sub(count) + 1..last + 1,
            |first, sums| {
                let houses = (u128::from(first)..).zip(sums);
                latest.extend(houses.map(|(house, &sum)| Delivery { house, elf_sum: sum as u128 }));
            },
        );
        latest
    }

    /// Runs to the end, unless `task` stops it. `expected` is only for reporting progress.
    pub fn finish(&mut self, expected: u128, task: &Task) -> Option<Delivery> {
        while !task.must_stop() && self.advance(u64::MAX) {
            task.report(self.progress.house as f64 / expected as f64);
        }
        self.progress.found(self.puzzle)
    }

    /// Looks at one batch of houses, none past `last`. Returns false if there were none to look at.
    ///
    /// Each thread takes a stretch and the stretches are merged in order, so the result does not
    /// depend on the number of threads or on which finishes first.
    pub fn advance(&mut self, last: u64) -> bool {
        let first = self.progress.house + 1;
        let full_end = first + self.share * self.sieves.len() as u64;
        let end = full_end.min(last.min(LAST_SCANNED) + 1);
        if first >= end || self.progress.is_over(self.puzzle) {
            return false;
        }
        let started = Instant::now();
        for stretch in self.survey(first..end) {
            self.merge(stretch);
        }
        match started.elapsed() {
            time if time < BATCH_TIME && end == full_end => self.share *= 2,
            time if time > 3 * BATCH_TIME => self.share = (self.share / 2).max(1),
            _ => {}
        }
        true
    }

    fn survey(&mut self, houses: Range<u64>) -> Vec<Progress> {
        let length = houses.end - houses.start;
        let least = if self.method == Method::Sieve { LEAST_SHARE << 8 } else { LEAST_SHARE };
        let share = length.div_ceil(self.sieves.len() as u64).max(least);
        let surveyor = Surveyor {
            puzzle: self.puzzle,
            method: self.method,
            record: self.progress.records.last().map_or(0.0, |best| best.elf_sum as f64),
            sample_gap: sample::gap(self.progress.house),
        };
        let stretches = houses
            .clone()
            .step_by(share as usize)
            .map(|first| first..houses.end.min(first + share));
        let mut work = self
            .sieves
            .iter_mut()
            .zip(stretches)
            .map(|(sieve, stretch)| move || surveyor.survey(stretch, sieve));
        let own = work.next();
        thread::scope(|scope| {
            let others: Vec<_> = work.map(|work| scope.spawn(work)).collect();
            let joined = others
                .into_iter()
                .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            own.map(|own| own()).into_iter().chain(joined).collect()
        })
    }

    fn merge(&mut self, stretch: Progress) {
        if self.progress.is_over(self.puzzle) {
            return;
        }
        let Progress { house, records, samples } = &mut self.progress;
        // A stretch knows only the record from before the batch.
        let best = records.last().map_or(0, |best| best.elf_sum);
        records.extend(stretch.records.into_iter().filter(|record| record.elf_sum > best));
        *house = stretch.house;
        samples.extend(stretch.samples);
        samples.retain(|sample| sample::is_kept(sample.house as u64, sample::gap(*house)));
        self.progress.forget_early_records();
    }
}

/// Turns one stretch's elf sums into its [`Progress`].
#[derive(Clone, Copy)]
struct Surveyor {
    puzzle: Puzzle,
    method: Method,
    record: f64,
    sample_gap: u64,
}

impl Surveyor {
    fn survey(mut self, houses: Range<u64>, sieve: &mut Sieve) -> Progress {
        let (rule, method) = (self.puzzle.rule, self.method);
        let mut progress = Progress::default();
        let mut samples = sample::among(houses.clone(), self.sample_gap).peekable();
        let mut visit = |first, sums: &[f64]| self.note(first, sums, &mut samples, &mut progress);
        match method {
            Method::Sieve => sieve.run(rule, houses, visit),
            Method::TrialDivision => houses
                .for_each(|house| visit(house, &[textbook::trial_division(rule, house) as f64])),
        }
        progress
    }

    fn note(
        &mut self,
        first: u64,
        mut sums: &[f64],
        samples: &mut Peekable<impl Iterator<Item = u64>>,
        progress: &mut Progress,
    ) {
        if progress.found(self.puzzle).is_some() {
            return;
        }
        let all = sums;
        let delivery = |house: u64| Delivery {
            house: house.into(),
            elf_sum: all[(house - first) as usize] as u128,
        };
        // Records are rare, and a test with no early exit runs on several houses at once.
        if sums.iter().fold(false, |any, &sum| any | (sum > self.record)) {
            for (index, &sum) in all.iter().enumerate() {
                if sum > self.record {
                    self.record = sum;
                    progress.records.push(delivery(first + index as u64));
                    if progress.found(self.puzzle).is_some() {
                        sums = &all[..=index];
                        break;
                    }
                }
            }
        }
        if progress.records.len() > 2 * Progress::MOST_RECORDS {
            progress.forget_early_records();
        }
        let last = first + sums.len() as u64 - 1;
        progress.house = last;
        progress.samples.extend(from_fn(|| samples.next_if(|&house| house <= last)).map(delivery));
    }
}
