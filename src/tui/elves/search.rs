//! The live search: its pace, its clock, and how long it has left.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::time::Duration;

use super::pace::Pace;
use super::worker::Worker;
use crate::elves::{Delivery, Method, Progress, Puzzle, Scan, solve};
use crate::store::ElvesWork;
use crate::task::Task;
use crate::tui::scroll::Shift;

const FRAME_TIME: Duration = Duration::from_millis(50);
/// A longer gap between ticks is a suspend, during which the scan stood still too.
const LONGEST_TICK: Duration = Duration::from_secs(1);
/// The speed is measured over this long.
const SPEED_WINDOW: Duration = Duration::from_secs(3);
/// Up to this pace, single houses can be followed by eye.
const SLOW: u64 = 10;

/// A search as the undo history keeps it.
#[derive(Clone, PartialEq)]
pub struct Work {
    puzzle: Puzzle,
    progress: Progress,
    elapsed: Duration,
}

impl Work {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, progress: Progress::default(), elapsed: Duration::ZERO }
    }
}

/// Its progress is bare until a worker has recalled the rest.
impl From<ElvesWork> for Work {
    fn from(stored: ElvesWork) -> Self {
        let progress = Progress { house: stored.searched, ..Progress::default() };
        Self { puzzle: stored.puzzle, progress, elapsed: stored.elapsed() }
    }
}

pub struct Search {
    work: Work,
    /// From the exact solver. It tells the progress bar where the end is; the scan never sees it.
    answer: Delivery,
    method: Method,
    threads: NonZeroUsize,
    /// Started when it is first needed.
    worker: Option<Worker>,
    pace: Pace,
    running: bool,
    stepping: bool,
    /// The house that the pace allows so far, with the fraction towards the next.
    allowed: (u64, f64),
    /// Recent clock readings, each with the house reached by then.
    readings: VecDeque<(Duration, u64)>,
}

impl Search {
    /// Paused.
    pub fn new(mut work: Work, method: Method, threads: NonZeroUsize) -> Self {
        let answer = solve(&work.puzzle);
        // A file whose target was lowered can have searched past the answer.
        work.progress.house = answer.house.min(work.progress.house.into()) as u64;
        Self {
            allowed: (work.progress.house, 0.0),
            work,
            answer,
            method,
            threads,
            worker: None,
            pace: Pace::for_search_of(answer.house),
            running: false,
            stepping: false,
            readings: VecDeque::new(),
        }
    }

    /// Pauses on other work. The pace is kept if the target is the same.
    pub fn replace(&mut self, work: Work) {
        let pace = (work.puzzle.target() == self.puzzle().target()).then_some(self.pace);
        *self = Self::new(work, self.method, self.threads);
        self.pace = pace.unwrap_or(self.pace);
        if self.progress().is_bare() {
            self.give_orders();
        }
    }

    pub fn work(&self) -> Work {
        self.work.clone()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.work.puzzle
    }

    pub fn progress(&self) -> &Progress {
        &self.work.progress
    }

    pub fn elapsed(&self) -> Duration {
        self.work.elapsed
    }

    pub fn answer(&self) -> Delivery {
        self.answer
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn is_over(&self) -> bool {
        self.progress().is_over(self.puzzle())
    }

    pub fn has_failed(&self) -> bool {
        self.worker.as_ref().is_some_and(Worker::has_failed)
    }

    /// Whether houses are passing slowly enough to be watched one by one.
    pub fn is_slow(&self) -> bool {
        self.stepping || self.pace.houses_a_second().is_some_and(|rate| rate <= SLOW)
    }

    /// Whether the scan cannot keep up with its pace.
    pub fn is_behind(&self) -> bool {
        let backlog = self.allowed.0.saturating_sub(self.progress().house);
        self.pace.houses_a_second().is_none_or(|rate| backlog > rate / 2 + 1)
    }

    /// The pace, unless the scan is flat out or cannot keep up: then its measured speed.
    pub fn houses_a_second(&self) -> Option<f64> {
        let paced = self.pace.houses_a_second().map(|rate| rate as f64);
        let ((then, from), (now, to)) = match self.readings.front().zip(self.readings.back()) {
            Some((&first, &last)) if self.is_behind() => (first, last),
            _ => return paced,
        };
        (to > from && now > then).then(|| (to - from) as f64 / (now - then).as_secs_f64())
    }

    pub fn seconds_left(&self) -> Option<f64> {
        Some(
            (self.answer.house - u128::from(self.progress().house)) as f64
                / self.houses_a_second()?,
        )
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.progress().house as f64 / self.answer.house as f64
    }

    pub fn set_running(&mut self, running: bool) {
        (self.running, self.stepping) = (running && !self.is_over(), false);
        self.give_orders();
    }

    /// For a search that has not been set running yet.
    pub fn open_at(&mut self, pace: Pace) {
        self.pace = pace;
    }

    pub fn shift_pace(&mut self, shift: Shift) {
        self.pace = self.pace.shifted(shift);
        self.readings.clear();
        self.give_orders();
    }

    /// Pauses, and looks at one more house.
    pub fn step(&mut self) {
        if !self.stepping {
            self.set_running(false);
        }
        self.stepping = true;
        self.allow(self.allowed.0.max(self.progress().house) + 1);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(progress) = self.worker.as_mut().and_then(Worker::collect) {
            self.work.progress = progress;
        }
        if !self.running {
            return;
        }
        let elapsed = elapsed.min(LONGEST_TICK);
        self.work.elapsed += elapsed;
        self.running = !self.is_over() && !self.has_failed();
        self.readings.push_back((self.work.elapsed, self.progress().house));
        self.readings.retain(|&(time, _)| time + SPEED_WINDOW >= self.work.elapsed);

        if let Some(rate) = self.pace.houses_a_second() {
            let due = self.allowed.1 + rate as f64 * elapsed.as_secs_f64();
            self.allowed.1 = due.fract();
            if due >= 1.0 {
                self.allow(self.allowed.0.max(self.progress().house) + due as u64);
            }
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let order =
            self.worker.as_ref().and_then(Worker::next_tick).filter(|_| !self.runs_flat_out());
        order.or(self.running.then_some(FRAME_TIME))
    }

    fn runs_flat_out(&self) -> bool {
        self.running && self.pace.houses_a_second().is_none()
    }

    /// Starts the allowance afresh from where the scan is.
    fn give_orders(&mut self) {
        self.allowed.1 = 0.0;
        self.allow(if self.runs_flat_out() { u64::MAX } else { self.progress().house });
    }

    fn allow(&mut self, house: u64) {
        self.allowed.0 = house;
        let (work, method, threads) = (&self.work, self.method, self.threads);
        let start = || {
            let Work { puzzle, mut progress, .. } = work.clone();
            Worker::new(move |task: &Task| {
                if progress.is_bare() {
                    progress = Progress::recalled(puzzle.rule, progress.house, task)?;
                }
                Some(Scan::new(puzzle, method, threads, progress))
            })
        };
        self.worker.get_or_insert_with(start).go_up_to(house);
    }
}
