//! The fewest days for each puzzle of a family, worked out in the background as they come into view.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::rat::{Family, Member, Plan, Solution, line, solve_within};
use crate::task::Task;
use crate::tui::job::Job;

/// Every puzzle in view gets a glance, and then those that are still open get a longer look.
const LOOKS: [Duration; 2] = [Duration::from_millis(20), Duration::from_secs(1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Days {
    Exactly(usize),
    /// A lower bound, and the days of the best plan found.
    Between(usize, Option<usize>),
    Impossible,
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
            Self::Impossible => None,
        }
    }
}

/// A result, and how many looks it has had.
type Finding = (Days, usize);

/// The members that it is for, the job, and where that sends its findings.
type Work = (Vec<Member>, Job<()>, Receiver<(Member, Finding)>);

pub struct Survey {
    family: Family,
    findings: BTreeMap<Member, Finding>,
    work: Option<Work>,
}

impl Survey {
    pub fn new(family: Family) -> Self {
        Self { family, findings: BTreeMap::new(), work: None }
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

    /// Turns to these members, in this order, unless it is at work on them already.
    pub fn cover(&mut self, members: Vec<Member>) {
        if self.family.is_of_lines() || self.work.as_ref().is_some_and(|work| work.0 == members) {
            return;
        }
        self.collect_results();
        let looks_had = |member| self.findings.get(member).map_or(0, |&(_, looks)| looks);
        let mut queue: Vec<_> = members.iter().map(|member| (*member, looks_had(member))).collect();
        let (family, (sender, receiver)) = (self.family.clone(), mpsc::channel());
        let job = Job::start(Task::default(), move |task| {
            for (round, time) in LOOKS.into_iter().enumerate() {
                for (member, looks) in queue.iter_mut().filter(|(_, looks)| *looks == round) {
                    let Some(puzzle) = family.puzzle(*member) else { continue };
                    let solution = solve_within(&puzzle, &task.for_at_most(time));
                    *looks = if solution.is_proved() { LOOKS.len() } else { round + 1 };
                    sender.send((*member, (Days::of(&solution), *looks))).ok()?;
                }
            }
            Some(())
        });
        self.work = Some((members, job, receiver));
        self.collect_results();
    }

    pub fn collect_results(&mut self) {
        if let Some((_, job, receiver)) = &mut self.work {
            job.poll();
            self.findings.extend(receiver.try_iter());
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.work.as_ref().and_then(|(_, job, _)| job.next_tick())
    }
}
