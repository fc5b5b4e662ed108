//! What a scan had learnt by some house, worked out again without the scan.

use std::iter::successors;

use super::{Delivery, Inspection, Progress, Puzzle, Rule, sample, solve};
use crate::task::Task;

impl Progress {
    /// Exactly what a scan has when it comes to `house`, which must not be past the answer.
    /// `None` if `task` stops the work.
    ///
    /// Each record is the lowest house to beat the one before, which is the exact solver's
    /// question. So minutes of scanning come back in milliseconds.
    pub fn recalled(rule: Rule, house: u64, task: &Task) -> Option<Self> {
        let records = records(Rule::new(1, rule.visits()).ok()?, house.into(), task)?;
        let delivery = |house: u64| {
            let elf_sum = Inspection::new(house.into(), task).ok()?.elf_sum(rule);
            Some(Delivery { house: house.into(), elf_sum })
        };
        let samples = sample::among(1..house + 1, sample::gap(house)).map(delivery);
        let mut progress = Self { house, records, samples: samples.collect::<Option<_>>()? };
        progress.forget_early_records();
        Some(progress)
    }

    /// Whether only the house is known, and the rest is still to be [recalled](Self::recalled).
    pub fn is_bare(&self) -> bool {
        self.house > 0 && self.records.is_empty()
    }
}

/// The records up to `house`: all of them, or at least as many of the last as a scan keeps.
fn records(by_elf_sum: Rule, house: u128, task: &Task) -> Option<Vec<Delivery>> {
    let first_past = |elf_sum: u128| {
        let record = solve(&Puzzle::new(elf_sum + 1, by_elf_sum).ok()?);
        (record.house <= house && !task.must_stop()).then_some(record)
    };
    let after = |elf_sum| successors(first_past(elf_sum), |best| first_past(best.elf_sum));
    let mut records: Vec<_> = after(0).take(Progress::MOST_RECORDS + 1).collect();
    if records.len() > Progress::MOST_RECORDS {
        // Too many to walk through. Find the best, then start ever further back from it.
        let highest_first = (0..u64::BITS).rev().map(|bit| 1 << bit);
        let beaten = |sum: u128, bit: u128| first_past(sum + bit).map_or(sum, |_| sum + bit);
        let best = highest_first.fold(0, beaten);
        let starts = (0..=u64::BITS).map(|doublings| best.saturating_sub(1 << doublings));
        records = starts
            .map(|start| after(start).collect())
            .find(|found: &Vec<_>| found.len() >= Progress::MOST_RECORDS)?;
    }
    (!task.must_stop()).then_some(records)
}
