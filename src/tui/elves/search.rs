//! The live search: its pace, its clock, and how long it has left.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::ElvesTab;
use super::pace::{Pace, Pacing};
use super::update::ElvesMessage;
use crate::elves::{Delivery, Method, Progress, Puzzle, Scan, solve};
use crate::store::ElvesWork;
use crate::task::Stopped;
use crate::tui::effects::Effects;
use crate::tui::job::{Job, JobId, Urgency};
use crate::tui::scroll::Shift;

const SCAN_JOB: JobId = JobId::new("scan");
const FRAME_TIME: Duration = Duration::from_millis(50);
/// How long a job scans before it reports. Each report is a frame, which takes a core from the scan.
const STRETCH_TIME: Duration = Duration::from_millis(100);
/// How many of the houses just passed are kept, to be seen going by.
const PASSING: u64 = 48;
/// In houses. Of a shorter search, even a rough end would give too much of the answer away.
const LONG_SEARCH: f64 = 5e7;
/// A longer gap between ticks is a suspend, during which the scan stood still too.
const LONGEST_TICK: Duration = Duration::from_secs(1);
/// The speed is measured over this long.
const SPEED_WINDOW: Duration = Duration::from_secs(3);
/// Up to this pace, single houses can be followed by eye.
const SLOW: u64 = 10;

/// What a job hands back.
pub struct Stretch {
    scan: Box<Scan>,
    passing: Vec<Delivery>,
}

enum Scanner {
    /// There is no scan yet.
    Unstarted,
    Idle(Box<Scan>),
    /// A job has the scan.
    Busy,
}

pub struct LiveSearch {
    puzzle: Puzzle,
    /// Of a search that was saved, it has only the house until a job has recalled the rest.
    progress: Progress,
    elapsed: Duration,
    passing: Vec<Delivery>,
    /// From the exact solver, for those who ask. The scan never sees it.
    answer: Delivery,
    method: Method,
    threads: NonZeroUsize,
    scanner: Scanner,
    pace: Pace,
    pacing: Pacing,
    running: bool,
    stepping: bool,
    /// The house that the pace allows so far, with the fraction towards the next.
    allowed: (u64, f64),
    /// Recent clock readings, each with the house reached by then.
    readings: VecDeque<(Duration, u64)>,
}

impl LiveSearch {
    /// Paused.
    pub fn new(work: ElvesWork, method: Method, threads: NonZeroUsize) -> Self {
        // This takes microseconds, and a few milliseconds on the largest targets.
        let answer = solve(&work.puzzle);
        // A file whose target was lowered can have searched past the answer.
        let house = answer.house.min(work.searched().into()) as u64;
        Self {
            puzzle: work.puzzle,
            progress: Progress { house, ..Progress::default() },
            elapsed: work.elapsed(),
            answer,
            method,
            threads,
            scanner: Scanner::Unstarted,
            passing: Vec::new(),
            pace: Pace::usual(work.puzzle),
            pacing: Pacing::Steady,
            running: false,
            stepping: false,
            allowed: (house, 0.0),
            readings: VecDeque::new(),
        }
    }

    /// Pauses on other work. A chosen pace is kept if the puzzle is the same.
    pub fn load(&mut self, work: ElvesWork, effects: &mut Effects<ElvesTab>) {
        let pace = self.chosen_pace().filter(|_| work.puzzle == self.puzzle);
        *self = Self::new(work, self.method, self.threads);
        if let Some(pace) = pace {
            self.set_pace(pace);
        }
        effects.cancel(SCAN_JOB);
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn answer(&self) -> Delivery {
        self.answer
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn chosen_pace(&self) -> Option<Pace> {
        (self.pacing == Pacing::Chosen).then_some(self.pace)
    }

    pub fn is_opening(&self) -> bool {
        self.pacing == Pacing::Opening
    }

    /// The latest houses, in order.
    pub fn passing(&self) -> &[Delivery] {
        &self.passing
    }

    /// How far it is from the last house to the next, from 0 to 1. At rest it is all the way.
    pub fn stride(&self) -> f64 {
        if self.running && self.allowed.0 == self.progress.house { self.allowed.1 } else { 1.0 }
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn is_over(&self) -> bool {
        self.progress().is_over(self.puzzle())
    }

    pub fn has_reached_answer(&self) -> bool {
        u128::from(self.progress.house) == self.answer.house
    }

    /// Whether it would be over before there was time to guess.
    pub fn is_quick(&self) -> bool {
        const SMALL_ELF_SUM: u128 = 200;
        self.puzzle.goal() <= SMALL_ELF_SUM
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

    /// About where it will end, going by the records so far. A short search keeps that to itself.
    pub fn expected_end(&self) -> Option<f64> {
        Some(self.progress.estimate(self.puzzle)).filter(|&end| end > LONG_SEARCH)
    }

    pub fn seconds_left(&self) -> Option<f64> {
        let end = self.expected_end()?;
        let is_settled = !self.is_opening() && !self.is_slow();
        Some((end - self.progress.house as f64) / self.houses_a_second().filter(|_| is_settled)?)
    }

    pub fn set_running(&mut self, running: bool, effects: &mut Effects<ElvesTab>) {
        self.running = running && !self.is_over();
        self.stepping = false;
        self.restart_allowance(effects);
    }

    /// For a search that has not been set running yet.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
        self.pacing = Pacing::Chosen;
    }

    /// For a search that has not begun. A pace that the user chose comes first.
    pub fn begin_opening(&mut self) {
        if self.pacing == Pacing::Steady {
            self.pacing = Pacing::Opening;
            self.pace = Pace::of_opening(0);
        }
    }

    /// The pace stays as it is.
    pub fn end_opening(&mut self) {
        if self.is_opening() {
            self.pacing = Pacing::Steady;
        }
    }

    pub fn shift_pace(&mut self, shift: Shift, effects: &mut Effects<ElvesTab>) {
        self.set_pace(self.pace.shifted(shift));
        self.readings.clear();
        self.restart_allowance(effects);
    }

    /// Pauses, and looks at one more house.
    pub fn step(&mut self, effects: &mut Effects<ElvesTab>) {
        if !self.stepping {
            self.set_running(false, effects);
        }
        self.stepping = true;
        self.allow(1);
    }

    pub fn tick_interval(&self) -> Option<Duration> {
        self.running.then_some(if self.is_behind() { STRETCH_TIME } else { FRAME_TIME })
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if !self.running {
            return;
        }
        let elapsed = elapsed.min(LONGEST_TICK);
        self.elapsed += elapsed;
        self.readings.push_back((self.elapsed, self.progress.house));
        self.readings.retain(|&(time, _)| time + SPEED_WINDOW >= self.elapsed);
        if self.is_opening() {
            self.speed_up();
        }
        if let Some(rate) = self.pace.houses_a_second() {
            let due = self.allowed.1 + rate as f64 * elapsed.as_secs_f64();
            self.allowed.1 = due.fract();
            self.allow(due as u64);
        }
    }

    /// Hands the scan to a job, if it has houses to look at.
    pub fn drive(&mut self, effects: &mut Effects<ElvesTab>) {
        let (last, is_behind) = (self.allowed.0, self.is_behind());
        let has_work = self.progress.is_bare() || (last > self.progress.house && !self.is_over());
        let scan = match std::mem::replace(&mut self.scanner, Scanner::Busy) {
            Scanner::Unstarted if has_work => None,
            Scanner::Idle(scan) if has_work => Some(scan),
            unchanged => return self.scanner = unchanged,
        };
        let (puzzle, method, threads, house) =
            (self.puzzle, self.method, self.threads, self.progress.house);
        let job = Job::new(SCAN_JOB, move |task| {
            let resume = || {
                Some(
                    Scan::new(
                        puzzle,
                        method,
                        threads,
                        Progress::recalled(puzzle.rule, house, task)?,
                    )
                    .into(),
                )
            };
            let (mut scan, started) = (scan.or_else(resume).ok_or(Stopped)?, Instant::now());
            while started.elapsed() < STRETCH_TIME && !task.must_stop() && scan.advance(last) {}
            Ok(ElvesMessage::Scanned(Stretch { passing: scan.latest(PASSING), scan }))
        });
        effects.start(job.with_urgency(if is_behind && self.running {
            Urgency::Unhurried
        } else {
            Urgency::Prompt
        }));
    }

    pub fn receive(&mut self, Stretch { scan, passing }: Stretch, effects: &mut Effects<ElvesTab>) {
        self.passing = passing;
        let has_moved = self.progress.house != scan.progress().house;
        self.progress.clone_from(scan.progress());
        self.scanner = Scanner::Idle(scan);
        self.running &= !self.is_over();
        if has_moved {
            effects.advance(ElvesWork::new(self.puzzle, self.progress.house, self.elapsed));
        }
    }

    fn speed_up(&mut self) {
        let usual = Pace::usual(self.puzzle);
        self.pace = Pace::of_opening(self.progress.house).min(usual);
        if self.pace == usual {
            self.end_opening();
        }
        if self.pace == Pace::FLAT_OUT {
            self.allowed = (u64::MAX, 0.0);
        }
    }

    fn restart_allowance(&mut self, effects: &mut Effects<ElvesTab>) {
        let is_flat_out = self.running && self.pace.houses_a_second().is_none();
        self.allowed = (if is_flat_out { u64::MAX } else { self.progress.house }, 0.0);
        // A job that is still recalling the records has no scan to hand back.
        if !is_flat_out && !self.progress.records.is_empty() {
            effects.finish_early(SCAN_JOB);
        }
    }

    fn allow(&mut self, more: u64) {
        self.allowed.0 = self.allowed.0.max(self.progress.house) + more;
    }
}
