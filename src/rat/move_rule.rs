//! How the rat may move, where that differs from "to a neighbour".

use std::fmt;
use std::sync::Arc;

/// Whether the rat may stay, and how far it steps along a line or a ring.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveRule {
    stays: bool,
    /// Sorted, without repeats. `None` stands for one step either way.
    steps: Option<Arc<[isize]>>,
}

impl MoveRule {
    /// `steps` are the distances that it may go along a line or a ring.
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

    /// The steps as `--steps` takes them.
    pub fn written_steps(&self) -> Option<String> {
        Some(self.steps()?.iter().map(isize::to_string).collect::<Vec<_>>().join(","))
    }
}

/// The end of a title: `, steps 1,3, rat may stay`, or nothing for the usual rule. With
/// `{:#}` it is shorter.
impl fmt::Display for MoveRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(steps) = self.written_steps() {
            write!(f, ", steps {steps}")?;
        }
        let stays = if f.alternate() { ", stay" } else { ", rat may stay" };
        f.write_str(if self.stays { stays } else { "" })
    }
}
