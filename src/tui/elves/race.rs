//! Three methods on one puzzle, each really running, on a thread of its own.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use crate::elves::{Delivery, Method, Progress, Puzzle, Scan, solve};
use crate::task::Task;
use crate::tui::job::Job;

const FRAME_TIME: Duration = Duration::from_millis(50);

pub struct Lane {
    pub name: &'static str,
    pub about: &'static str,
    /// Why it is as quick or as slow as it is.
    pub reason: &'static str,
    pub looks_at_every_house: bool,
    /// The house that it found, and how long that took.
    pub job: Job<(Delivery, Duration)>,
}

pub struct Race {
    pub lanes: [Lane; 3],
    pub started: Instant,
    /// The house that the scans must reach.
    pub finish: u128,
    /// Whether the live search was running, and should be again afterwards.
    pub interrupted_search: bool,
}

impl Race {
    pub fn new(puzzle: Puzzle, answer: Delivery, interrupted_search: bool) -> Self {
        let scan = move |method| {
            move |task: &Task| {
                Scan::new(puzzle, method, NonZeroUsize::MIN, Progress::default())
                    .finish(answer.house, task)
            }
        };
        // The exact search goes first and is over in a moment, which leaves two for two cores.
        let exact = Job::start(Task::default(), timed(move |_| Some(solve(&puzzle))));
        let [trial, sieve] = [Method::TrialDivision, Method::Sieve]
            .map(|method| Job::spawn(Task::default(), timed(scan(method))));
        let lanes = [
            Lane {
                name: "Trial division",
                about: "tries each house's divisors in turn",
                reason: "It starts afresh at every house and divides to find the elves. Most divisions find none.",
                looks_at_every_house: true,
                job: trial,
            },
            Lane {
                name: "Sieve",
                about: "sends each prime along the street",
                reason: "It takes a stretch of houses at once and goes straight to the multiples, so they share the work.",
                looks_at_every_house: true,
                job: sieve,
            },
            Lane {
                name: "Exact search",
                about: "builds the house from its prime factors",
                reason: "It walks no street. It multiplies primes together, and drops any product that cannot win.",
                looks_at_every_house: false,
                job: exact,
            },
        ];
        Self { lanes, started: Instant::now(), finish: answer.house, interrupted_search }
    }

    /// The least time that any lane has finished in.
    pub fn quickest(&self) -> Option<Duration> {
        self.lanes.iter().filter_map(|lane| lane.job.result()).map(|&(_, time)| time).min()
    }

    /// How long a lane took, or has been going.
    pub fn time_of(&self, lane: &Lane) -> Duration {
        lane.job.result().map_or_else(|| self.started.elapsed(), |&(_, time)| time)
    }

    pub fn collect_results(&mut self) {
        for lane in &mut self.lanes {
            lane.job.poll();
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.lanes.iter().find_map(|lane| lane.job.next_tick()).map(|_| FRAME_TIME)
    }
}

fn timed(
    work: impl FnOnce(&Task) -> Option<Delivery>,
) -> impl FnOnce(&Task) -> Option<(Delivery, Duration)> {
    |task| {
        let started = Instant::now();
        Some((work(task)?, started.elapsed()))
    }
}
