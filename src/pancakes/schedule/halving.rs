//! The tempting schedule: halve the tallest stack for as long as the finish gets no later.

use std::iter::from_fn;
use std::ops::Range;

use super::{Pile, Schedule};
use crate::pancakes::solve::{best_cut, first_loss, splits_of_sorted};
use crate::pancakes::{Breakfast, Cut, splits_for};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped};

/// How halving did on one breakfast.
#[derive(Clone, Debug)]
pub struct HalvingVerdict {
    /// The minute at which it gave up the optimum, or `None` if it never did.
    pub lost_at: Option<u64>,
    /// Its time against the best, and why they differ, in a sentence or two.
    pub text: String,
}

/// Stacks are shown tallest first.
///
/// A halving costs a minute, so it is kept only if the tallest stack gets shorter. The halved
/// stacks therefore fall strictly, their halves come out already sorted, and the table at any
/// minute is a merge of two sorted lists.
#[derive(Clone)]
pub struct Halving {
    breakfast: Breakfast,
    /// The halves made so far, in pairs.
    halves: Vec<u32>,
    /// The tallest stack after each number of splits, from none to all.
    tallest: Vec<u32>,
}

impl Halving {
    /// Works out every halving at once.
    pub fn new(breakfast: &Breakfast) -> Self {
        let (mut halves, mut tallest) = (Vec::new(), Vec::<u32>::new());
        let (mut served, mut used) = (breakfast.sorted(), 0);
        loop {
            let (whole, half) = (served.last().copied(), halves.get(used).copied());
            let next = whole.max(half).unwrap_or(0);
            if whole >= half {
                served = &served[..served.len() - 1];
            } else {
                used += 1;
            }
            if tallest.last() == Some(&next) {
                // That last halving gained nothing, so it is not made.
                halves.truncate(halves.len() - 2);
                return Self { breakfast: breakfast.clone(), halves, tallest };
            }
            tallest.push(next);
            halves.extend([next.div_ceil(2), next / 2]);
        }
    }

    /// How halving compares with the optimum, and why.
    pub fn verdict(&self, task: &Task) -> Result<HalvingVerdict, Stopped> {
        let (minutes, best) = (self.minutes(), self.breakfast.best().minutes());
        let finish_after = |minute| Ok(minute + self.best_cut_after(minute, task)?.minutes());
        let lost_at = first_loss(minutes, best, finish_after)?;
        let Some(minute) = lost_at else {
            let text =
                format!("Here halving is as quick as anything: {}.", counted(minutes, "minute"));
            return Ok(HalvingVerdict { lost_at, text });
        };
        let Cut { cap, splits } = self.best_cut_after(minute - 1, task)?;
        let reason = if minute > self.splits() {
            let overdue = counted(splits, "split");
            match minute - self.splits() {
                1 => format!("it began to eat with {overdue} still worth making"),
                _ => format!(
                    "eating had cost nothing until then, but {overdue} could wait no longer"
                ),
            }
        } else {
            let [whole, larger, smaller] = self.halved(minute);
            let (needed, cap) = (splits_for(whole, cap), grouped(cap));
            let [whole, larger, smaller] = [whole, larger, smaller].map(grouped);
            match needed {
                0 => format!("the {whole} was already short enough"),
                _ => format!(
                    "cutting the {whole} down to {cap} needs {}, and the {larger} and {smaller} still need {needed}, so that minute was wasted",
                    counted(needed, "split")
                ),
            }
        };
        let [minutes, best, minute] = [minutes, best, minute].map(grouped);
        let text = format!(
            "Halving takes {minutes}, not {best}. It gave up the optimum at minute {minute}: {reason}."
        );
        Ok(HalvingVerdict { lost_at, text })
    }

    /// The stack that a split halves, and its halves.
    fn halved(&self, split: u64) -> [u64; 3] {
        let whole = u64::from(self.tallest[split as usize - 1]);
        [whole, whole.div_ceil(2), whole / 2]
    }

    /// The stacks served and the halves that remain after some splits. The first are shortest
    /// first, and the second tallest first.
    fn remaining(&self, splits: u64) -> (&[u32], &[u32]) {
        let tallest = self.tallest[splits as usize];
        let (served, halves) = (self.breakfast.sorted(), &self.halves[..2 * splits as usize]);
        let served = &served[..served.partition_point(|&stack| stack <= tallest)];
        (served, &halves[halves.partition_point(|&half| half > tallest)..])
    }

    fn best_cut_after(&self, minute: u64, task: &Task) -> Result<Cut, Stopped> {
        let splits = minute.min(self.splits());
        let (eaten, (served, halves)) = (minute - splits, self.remaining(splits));
        let halves: Vec<u32> = halves.iter().rev().copied().collect();
        let tallest = u64::from(self.tallest[splits as usize]) - eaten;
        let splits =
            |cap| splits_of_sorted(served, eaten, cap) + splits_of_sorted(&halves, eaten, cap);
        best_cut(tallest, splits, task)
    }
}

impl Schedule for Halving {
    fn splits(&self) -> u64 {
        self.tallest.len() as u64 - 1
    }

    fn minutes(&self) -> u64 {
        self.splits() + self.tallest.last().map_or(0, |&stack| u64::from(stack))
    }

    fn piles(&self, splits: u64, places: Range<usize>) -> Vec<Pile> {
        let (mut served, mut halves) = self.remaining(splits);
        let tallest_first = from_fn(|| {
            let from_halves = halves.first() >= served.last();
            let height =
                if from_halves { halves.split_off_first() } else { served.split_off_last() };
            Some(Pile { height: (*height?).into(), is_new: from_halves && halves.is_empty() })
        });
        tallest_first.skip(places.start).take(places.len()).collect()
    }

    fn place_of_split(&self, split: u64) -> usize {
        let (served, halves) = self.remaining(split);
        let Some(&newest) = halves.last() else { return 0 };
        halves.len() - 1 + served.len() - served.partition_point(|&stack| stack <= newest)
    }

    fn place_of_tallest(&self) -> usize {
        0
    }

    fn introduction(&self) -> String {
        match self.splits() {
            0 => "Halving the tallest stack would only delay the finish, so everyone just eats.",
            _ => "Halve the tallest stack for as long as the finish gets no later, then eat.",
        }
        .to_owned()
    }

    fn describe_split(&self, split: u64) -> String {
        let [whole, larger, smaller] = self.halved(split).map(grouped);
        let finish = grouped(split + u64::from(self.tallest[split as usize]));
        format!("halve the {whole} into {larger} and {smaller}. Eating now would end at {finish}.")
    }
}
