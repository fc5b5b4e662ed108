//! How the rat may move, where that differs from "to a neighbour".

use std::fmt;
use std::sync::Arc;

use crate::words::listed;

/// Whether the rat may stay, and how far it steps along a line or a ring.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveRule {
    stays: bool,
    /// Sorted, without repeats. `None` stands for one step either way.
    steps: Option<Arc<[isize]>>,
}

impl MoveRule {
    /// `steps` are how far it may go along a line or a ring: rightwards, or leftwards if negative.
    pub fn new(stays: bool, mut steps: Vec<isize>) -> Self {
        steps.sort_unstable();
        steps.dedup();
        Self { stays, steps: (!steps.is_empty() && steps != [-1, 1]).then(|| steps.into()) }
    }

    /// Whether it may spend the night where it is.
    pub fn stays(&self) -> bool {
        self.stays
    }

    /// `None` if it goes to any neighbour.
    pub fn steps(&self) -> Option<&[isize]> {
        self.steps.as_deref()
    }

    /// The steps as `--steps` takes them. At least one has a sign, so that each is a direction.
    pub fn written_steps(&self) -> Option<String> {
        let steps = self.steps()?;
        let plus = if steps.iter().any(|&step| step < 0) { "" } else { "+" };
        let written =
            |&step: &isize| if step == 0 { "0".to_owned() } else { format!("{plus}{step}") };
        Some(steps.iter().map(written).collect::<Vec<_>>().join(","))
    }

    /// `1 or 2 either way`, `1 rightwards only`, or `1 leftwards or 2 rightwards`.
    pub fn steps_in_words(&self) -> Option<String> {
        let steps = self.steps()?;
        let distances = |sign| {
            let mut all: Vec<_> = steps
                .iter()
                .filter(|step| step.signum() == sign)
                .map(|step| step.unsigned_abs())
                .collect();
            all.sort_unstable();
            all
        };
        let [left, none, right] = [-1, 0, 1].map(distances);
        let first = |distances: &[usize]| listed(none.iter().chain(distances), "or");
        Some(match (&left[..], &right[..]) {
            ([], []) => first(&[]),
            ([], _) => format!("{} rightwards only", first(&right)),
            (_, []) => format!("{} leftwards only", first(&left)),
            _ if left == right => format!("{} either way", first(&right)),
            _ => format!("{} leftwards or {} rightwards", first(&left), listed(right.iter(), "or")),
        })
    }
}

/// The end of a title: `, steps of 1 or 3 either way, rat may stay`, or nothing for the usual rule.
/// With `{:#}` it is shorter.
impl fmt::Display for MoveRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.written_steps().zip(self.steps_in_words()) {
            Some((steps, _)) if f.alternate() => write!(f, ", steps {steps}")?,
            Some((_, words)) => write!(f, ", steps of {words}")?,
            None => {}
        }
        let stays = if f.alternate() { ", stay" } else { ", rat may stay" };
        f.write_str(if self.stays { stays } else { "" })
    }
}
