//! What a scan had learnt by some house, worked out again without the scan.

use super::{Delivery, Inspection, Progress, Puzzle, Rule, sample, solve};
use crate::task::Task;

impl Progress {
    /// Exactly what a scan has when it comes to `house`, which must not be past the answer.
    /// `None` if `task` stops the work.
    ///
    /// Each record is the lowest house to beat the one before, which is the exact solver's
    /// question. So minutes of scanning come back in milliseconds.
    pub fn recalled(rule: Rule, house: u64, task: &Task) -> Option<Self> {
        let by_elf_sum = Rule::new(1, rule.visits()).ok()?;
        let mut records = Vec::<Delivery>::new();
        loop {
            let to_beat = records.last().map_or(0, |best| best.elf_sum);
            match solve(Puzzle::new(to_beat + 1, by_elf_sum).ok()?) {
                _ if task.must_stop() => return None,
                record if record.house <= house.into() => records.push(record),
                _ => break,
            }
        }
        let delivery = |house: u64| {
            let elf_sum = Inspection::new(house.into(), task).ok()?.elf_sum(rule);
            Some(Delivery { house: house.into(), elf_sum })
        };
        let samples = sample::among(1..house + 1, sample::gap(house)).map(delivery);
        Some(Self { house, records, samples: samples.collect::<Option<_>>()? })
    }

    /// Whether only the house is known, and the rest is still to be [recalled](Self::recalled).
    pub fn is_bare(&self) -> bool {
        self.house > 0 && self.records.is_empty()
    }
}
