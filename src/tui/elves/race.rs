//! Three methods on one puzzle, each really running, on a thread of its own.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::ElvesTab;
use super::update::ElvesMessage;
use crate::elves::{Delivery, Method, Progress, Puzzle, Scan, solve};
use crate::task::Stopped;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId, Urgency};

const LANES: [RaceLane; 3] = [
    RaceLane {
        name: "Trial division",
        short_name: "Trial",
        about: "tries each house's divisors in turn",
        reason: "It starts afresh at every house and divides to find the elves. Most divisions find none.",
        scan: Some(Method::TrialDivision),
        job: JobId::new("trial division"),
        result: None,
    },
    RaceLane {
        name: "Sieve",
        short_name: "Sieve",
        about: "sends each prime along the street",
        reason: "It takes a stretch of houses at once and goes straight to the multiples, so they share the work.",
        scan: Some(Method::Sieve),
        job: JobId::new("sieve"),
        result: None,
    },
    RaceLane {
        name: "Exact search",
        short_name: "Exact",
        about: "builds the house from its prime factors",
        reason: "It walks no street. It multiplies primes together, and drops any product that cannot win.",
        scan: None,
        job: JobId::new("exact search"),
        result: None,
    },
];

pub struct RaceLane {
    pub name: &'static str,
    pub short_name: &'static str,
    pub about: &'static str,
    /// Why it is as quick or as slow as it is.
    pub reason: &'static str,
    /// `None` for the method that does not look at every house.
    pub scan: Option<Method>,
    pub job: JobId,
    /// The house that it found, and how long that took.
    pub result: Option<(Delivery, Duration)>,
}

pub struct Race {
    pub lanes: [RaceLane; 3],
    pub started: Instant,
    /// The house that the scans must reach.
    pub finish: u128,
    /// Whether the live search was running, and should be again afterwards.
    pub interrupted_search: bool,
}

impl Race {
    pub fn start(
        puzzle: Puzzle,
        answer: Delivery,
        interrupted_search: bool,
        effects: &mut Effects<ElvesTab>,
    ) -> Self {
        // The exact search goes first and is over in a moment, which leaves two for two cores.
        for (lane, &RaceLane { job, scan, .. }) in LANES.iter().enumerate().rev() {
            let job = Job::new(job, move |task| {
                let started = Instant::now();
                let scan = scan.map(|method| {
                    Scan::new(puzzle, method, NonZeroUsize::MIN, Progress::default())
                });
                let found = match scan {
                    Some(mut scan) => scan.finish(answer.house, task).ok_or(Stopped)?,
                    None => solve(&puzzle),
                };
                Ok(ElvesMessage::LaneFinished { lane, found, time: started.elapsed() })
            });
            effects.start(job.with_urgency(if scan.is_some() {
                Urgency::Unhurried
            } else {
                Urgency::Prompt
            }));
        }
        Self { lanes: LANES, started: Instant::now(), finish: answer.house, interrupted_search }
    }

    /// The least time that any lane has finished in.
    pub fn quickest(&self) -> Option<Duration> {
        self.lanes.iter().filter_map(|lane| lane.result).map(|(_, time)| time).min()
    }

    /// How long a lane took, or has been going.
    pub fn time_of(&self, lane: &RaceLane) -> Duration {
        lane.result.map_or_else(|| self.started.elapsed(), |(_, time)| time)
    }
}
