//! The handle through which slow work reports progress and learns when to give up.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Shared by the code that does some work and the code that waits for it. The default never
/// asks the work to stop.
#[derive(Clone, Debug, Default)]
pub struct Task {
    limit: Option<(Instant, Duration)>,
    cancelled: Arc<AtomicBool>,
    /// The bits of an `f64` from 0 to 1.
    done: Arc<AtomicU64>,
    news: Arc<Mutex<Option<String>>>,
}

/// A [`Task`] was cancelled, or ran out of time, before its work was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was stopped before it was done")]
pub struct Stopped;

impl Task {
    /// A task that must stop once `limit` has passed from now.
    pub fn within(limit: Duration) -> Self {
        Self::default().for_at_most(limit)
    }

    /// A part of this task with a time limit of its own. It never outlasts the whole.
    pub fn for_at_most(&self, limit: Duration) -> Self {
        let limit = self.time_left().map_or(limit, |left| left.min(limit));
        Self { limit: Some((Instant::now(), limit)), ..self.clone() }
    }

    /// Asks the work to stop. Any clone of the task may do so, from any thread.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether the task has been cancelled or has run out of time.
    pub fn must_stop(&self) -> bool {
        self.cancelled.load(Relaxed) || self.time_left() == Some(Duration::ZERO)
    }

    /// From 0 to 1: the share of the work done or of the time used, whichever is further on.
    pub fn progress(&self) -> f64 {
        let time_used =
            self.limit.map_or(0.0, |(start, limit)| start.elapsed().div_duration_f64(limit));
        f64::from_bits(self.done.load(Relaxed)).max(time_used).min(1.0)
    }

    /// What the work last said that it knows, in a few words.
    pub fn news(&self) -> Option<String> {
        self.news.lock().ok()?.clone()
    }

    /// Runs work that could be stopped, and lets it finish.
    pub(crate) fn to_completion<T>(work: impl FnOnce(&Self) -> Result<T, Stopped>) -> T {
        work(&Self::default()).expect("nothing can stop this task")
    }

    /// A part of this task, which may use that share of the time left.
    pub(crate) fn share(&self, share: f64) -> Self {
        self.time_left().map_or_else(|| self.clone(), |left| self.for_at_most(left.mul_f64(share)))
    }

    /// Whether it will stop by itself.
    pub(crate) fn has_limit(&self) -> bool {
        self.limit.is_some()
    }

    /// Setting this cancels the task, which a signal handler may safely do.
    pub(crate) fn cancel_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.cancelled)
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.must_stop() { Err(Stopped) } else { Ok(()) }
    }

    pub(crate) fn throttle(&self) -> Throttle<'_> {
        Throttle { task: self, spent: 0 }
    }

    pub(crate) fn report(&self, share_done: f64) {
        self.done.store(share_done.to_bits(), Relaxed);
    }

    pub(crate) fn announce(&self, news: String) {
        if let Ok(mut latest) = self.news.lock() {
            *latest = Some(news);
        }
    }

    fn time_left(&self) -> Option<Duration> {
        self.limit.map(|(start, limit)| limit.saturating_sub(start.elapsed()))
    }
}

/// Asks a task whether to stop only after every few milliseconds of work. So a hot loop does not
/// pay for the clock, and small work is done even when there is no time at all.
pub(crate) struct Throttle<'a> {
    task: &'a Task,
    spent: usize,
}

impl Throttle<'_> {
    const STEPS_BETWEEN_CHECKS: usize = 1 << 21;

    /// A step is about one look at a house, a move or a word of a set.
    pub fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.spent += steps;
        if self.spent >= Self::STEPS_BETWEEN_CHECKS {
            self.task.check()?;
            self.spent = 0;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_cannot_outlast_its_whole() {
        assert!(Task::within(Duration::ZERO).for_at_most(Duration::from_secs(3600)).must_stop());
    }
}
