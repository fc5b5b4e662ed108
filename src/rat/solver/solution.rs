//! What a solver has proved.

use crate::rat::Plan;
use crate::rat::proof::Conclusion;

/// What the solver found, and how much of it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A winning plan, proved shortest.
    Optimal(Plan),
    /// A winning plan. The search stopped before it could rule out a shorter one.
    Bounded {
        /// The shortest that was found.
        plan: Plan,
        /// No plan takes fewer days.
        lower_bound: usize,
    },
    /// Proved: no plan wins.
    Impossible,
    /// The search stopped without a plan.
    Unknown {
        /// No plan takes fewer days.
        lower_bound: usize,
    },
}

impl Solution {
    /// A plan that wins, if one was found.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Optimal(plan) | Self::Bounded { plan, .. } => Some(plan),
            Self::Impossible | Self::Unknown { .. } => None,
        }
    }

    /// The fewest days, if they are proved.
    pub fn optimum(&self) -> Option<usize> {
        self.plan().map(Plan::days).filter(|&days| Some(days) == self.lower_bound())
    }

    /// Whether more time could add nothing.
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Optimal(_) | Self::Impossible)
    }

    /// No plan wins in fewer days than this. `None` if no plan wins at all.
    pub fn lower_bound(&self) -> Option<usize> {
        match self {
            Self::Optimal(plan) => Some(plan.days()),
            Self::Bounded { lower_bound, .. } | Self::Unknown { lower_bound } => Some(*lower_bound),
            Self::Impossible => None,
        }
    }

    /// What it has proved from below.
    pub fn conclusion(&self) -> Conclusion {
        self.lower_bound().map_or(Conclusion::Impossible, Conclusion::AtLeast)
    }

    /// All that two searches of one puzzle have found between them.
    pub fn with(self, other: Self) -> Self {
        let Some((ours, theirs)) = self.lower_bound().zip(other.lower_bound()) else {
            return Self::Impossible;
        };
        let plans = self.plan().into_iter().chain(other.plan());
        Self::between(plans.min_by_key(|plan| plan.days()).cloned(), ours.max(theirs))
    }

    pub(super) fn between(plan: Option<Plan>, lower_bound: usize) -> Self {
        match plan {
            Some(plan) if plan.days() <= lower_bound => Self::Optimal(plan),
            Some(plan) => Self::Bounded { plan, lower_bound },
            None => Self::Unknown { lower_bound },
        }
    }
}
