//! The fewest days for each puzzle of a family, worked out in the background as they come into view.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use super::RatTab;
use super::messages::RatMessage;
use crate::rat::{Family, Member, Plan, Solution, line, solve_within};
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId, Urgency};

pub const SURVEY_JOB: JobId = JobId::new("survey");

/// Every puzzle in view gets a glance, and then those that are still open get a longer look.
const LOOKS: [Duration; 2] = [Duration::from_millis(20), Duration::from_secs(1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Days {
    Exactly(usize),
    /// A lower bound, and the days of the best plan found.
    Between(usize, Option<usize>),
    Impossible,
    /// The board would be too large, or has no house of the kind that the rat begins in.
    NoPuzzle,
}

impl Days {
    fn of(solution: &Solution) -> Self {
        match (solution.optimum(), solution.lower_bound()) {
            (Some(days), _) => Self::Exactly(days),
            (None, Some(bound)) => Self::Between(bound, solution.plan().map(Plan::days)),
            (None, None) => Self::Impossible,
        }
    }

    /// The days of a winning plan, if one is known.
    pub fn found(self) -> Option<usize> {
        match self {
            Self::Exactly(days) => Some(days),
            Self::Between(_, found) => found,
            Self::Impossible | Self::NoPuzzle => None,
        }
    }
}

pub struct Survey {
    family: Family,
    /// Each result, and how many looks it has had.
    findings: BTreeMap<Member, (Days, usize)>,
    /// The member that the job is looking at.
    asked: Option<Member>,
}

impl Survey {
    pub fn new(family: Family) -> Self {
        Self { family, findings: BTreeMap::new(), asked: None }
    }

    pub fn family(&self) -> &Family {
        &self.family
    }

    pub fn days(&self, member: Member) -> Option<Days> {
        match self.family.traps().filter(|_| self.family.is_of_lines()) {
            Some(traps) => Some(Days::Exactly(line::fewest_days(member, traps))),
            None => self.findings.get(&member).map(|&(days, _)| days),
        }
    }

    /// Turns to the first of these members that has had the fewest looks.
    pub fn request(&mut self, members: Range<Member>, effects: &mut Effects<RatTab>) {
        let open = members
            .filter(|&member| !self.family.is_of_lines() && self.looks(member) < LOOKS.len());
        let next = open.min_by_key(|&member| self.looks(member));
        let Some(member) = next.filter(|_| next != self.asked) else { return };
        let (family, looks) = (self.family.clone(), self.looks(member));
        let job = Job::new(SURVEY_JOB, move |task| {
            let puzzle = family.puzzle(member);
            let solve = |puzzle| Days::of(&solve_within(puzzle, &task.for_at_most(LOOKS[looks])));
            Ok(RatMessage::Surveyed(puzzle.as_ref().map_or(Days::NoPuzzle, solve), puzzle))
        });
        effects.start(job.with_urgency(if looks == 0 {
            Urgency::Prompt
        } else {
            Urgency::Unhurried
        }));
        self.asked = next;
    }

    /// Returns the member that the result is for.
    pub fn receive(&mut self, days: Days) -> Option<Member> {
        let member = self.asked.take()?;
        let is_open = matches!(days, Days::Between(..));
        let looks = if is_open { self.looks(member) + 1 } else { LOOKS.len() };
        self.findings.insert(member, (days, looks));
        Some(member)
    }

    fn looks(&self, member: Member) -> usize {
        self.findings.get(&member).map_or(0, |&(_, looks)| looks)
    }
}
