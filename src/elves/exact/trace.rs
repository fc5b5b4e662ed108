//! The exact search's own tree, written down as it is walked, with a sentence for each step.

use std::iter::successors;

use super::{Watcher, solve_watched};
use crate::elves::{Delivery, Factors, Puzzle};
use crate::words::{counted, decimal, fitted, percent};

/// Later steps are only counted.
pub const MOST_STEPS: usize = 5_000;
/// The columns that a number may take in a sentence.
const WIDEST: usize = 19;

/// One run of the search.
#[derive(Clone, Debug)]
pub struct Trace {
    puzzle: Puzzle,
    /// In the order taken, which is depth first. The first is the root.
    pub steps: Vec<TraceStep>,
    /// How many numbers it built, listed or not.
    pub built: usize,
    /// How many branches it cut.
    pub cuts: usize,
    /// What it found.
    pub answer: Delivery,
}

/// One number that was built, or one branch that was cut.
#[derive(Clone, Copy, Debug)]
pub struct TraceStep {
    /// The index of the step whose number it grows from. The root has none.
    pub parent: Option<usize>,
    /// The lowest house known to reach the target, after this step.
    pub best: u128,
    /// What was done.
    pub kind: StepKind,
}

/// What a step did.
#[derive(Clone, Copy, Debug)]
pub enum StepKind {
    /// It multiplied its parent's number by a power of a prime. The root is 1, with exponent 0.
    Built {
        /// Larger than any of the parent's.
        prime: u32,
        /// Of that prime.
        exponent: u32,
        /// The product.
        number: u128,
        /// Its elf sum divided by itself.
        ratio: f64,
    },
    /// It gave up multiplying its parent's number.
    Cut {
        /// The first prime that it did not try.
        prime: u32,
        /// No such multiple below the best house has a greater elf sum. `None` if there is none
        /// that would bring another elf.
        most: Option<f64>,
    },
}

struct Recorder {
    trace: Trace,
    /// The indices of the steps from the root to the latest number.
    path: Vec<usize>,
}

impl Trace {
    /// Runs the search, which takes at most some milliseconds.
    pub fn new(puzzle: Puzzle) -> Self {
        let answer = Delivery { house: 1, elf_sum: 1 };
        let trace = Self { puzzle, steps: Vec::new(), built: 0, cuts: 0, answer };
        let mut recorder = Recorder { trace, path: vec![0] };
        let answer = solve_watched(&puzzle, &mut recorder);
        Self { answer, ..recorder.trace }
    }

    /// The indices of a step and of those that it grows from, the root last.
    pub fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        successors(Some(index), |&index| self.steps[index].parent)
    }

    /// Whether a step found a lower house than any before.
    pub fn improves(&self, index: usize) -> bool {
        index > 0 && self.steps[index].best < self.steps[index - 1].best
    }

    /// The number of a step, or of its parent if it is a cut.
    pub fn number(&self, index: usize) -> u128 {
        let built = |index: usize| match self.steps[index].kind {
            StepKind::Built { number, .. } => Some(number),
            StepKind::Cut { .. } => None,
        };
        self.ancestry(index).find_map(built).unwrap_or(1)
    }

    /// What a step does. After the last comes a summary.
    pub fn sentence(&self, index: usize) -> String {
        let Some(step) = self.steps.get(index) else { return self.summary() };
        let (rate, best) = (f64::from(self.puzzle.rule.rate()), fitted(step.best, WIDEST));
        let number = fitted(self.number(index), WIDEST);
        match step.kind {
            _ if index == 0 => format!(
                "A quick guess shows that house {best} gets enough. To beat it, build numbers from their primes, smallest first. No house is visited."
            ),
            StepKind::Built { ratio, .. } if self.improves(index) => format!(
                "{number} and its multiples get at least {} times their number. So house {best} gets enough: the lowest yet!",
                decimal(ratio * rate)
            ),
            StepKind::Built { number: built, ratio, .. } => format!(
                "{number} = {:#} gets {} times its number, and its multiples get no less. Would more primes be enough?",
                Factors::of_easy(built),
                decimal(ratio * rate)
            ),
            StepKind::Cut { prime, most: Some(most) } => format!(
                "Cut. Multiply {number} by any primes from {prime} on: below house {best}, that falls at least {} short.",
                percent((1.0 - most / self.puzzle.goal() as f64).max(f64::EPSILON))
            ),
            StepKind::Cut { prime, .. } if !self.puzzle.rule.allows(prime.into()) => {
                format!(
                    "Cut. A prime from {prime} on would bring {number} only elves who have retired."
                )
            }
            StepKind::Cut { prime, .. } => {
                format!(
                    "Cut. {number} × {prime} is no lower than house {best}, and larger primes go further."
                )
            }
        }
    }

    fn summary(&self) -> String {
        let unlisted = (1 + self.built + self.cuts) - self.steps.len();
        let lead = if unlisted > 0 {
            format!("And so on, for {} more. ", counted(unlisted, "step"))
        } else {
            String::new()
        };
        format!(
            "{lead}It built {} and made {}. No branch is left, so house {} is the lowest.",
            counted(self.built, "number"),
            counted(self.cuts, "cut"),
            fitted(self.answer.house, WIDEST)
        )
    }
}

impl Recorder {
    /// Goes back to the step that built `base`. `None` once no more steps are kept.
    fn parent(&mut self, base: u128) -> Option<usize> {
        if self.trace.steps.len() == MOST_STEPS {
            return None;
        }
        let place = self.path.iter().rposition(|&index| self.trace.number(index) == base)?;
        self.path.truncate(place + 1);
        Some(self.path[place])
    }
}

impl Watcher for Recorder {
    fn guessed(&mut self, best: u128) {
        let kind = StepKind::Built { prime: 1, exponent: 0, number: 1, ratio: 1.0 };
        self.trace.steps.push(TraceStep { parent: None, best, kind });
    }

    fn built(&mut self, base: u128, prime: u32, number: u128, ratio: f64, best: u128) {
        self.trace.built += 1;
        if let parent @ Some(_) = self.parent(base) {
            let kind = StepKind::Built {
                prime,
                exponent: (number / base).ilog(prime.into()),
                number,
                ratio,
            };
            self.path.push(self.trace.steps.len());
            self.trace.steps.push(TraceStep { parent, best, kind });
        }
    }

    fn cut(&mut self, base: u128, prime: u32, most: f64) {
        self.trace.cuts += 1;
        if let parent @ Some(_) = self.parent(base) {
            let best = self.trace.steps[self.trace.steps.len() - 1].best;
            let has_room = base.saturating_mul(prime.into()) < best;
            let most = (has_room && self.trace.puzzle.rule.allows(prime.into())).then_some(most);
            self.trace.steps.push(TraceStep { parent, best, kind: StepKind::Cut { prime, most } });
        }
    }
}
