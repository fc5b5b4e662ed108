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

impl Task {
    /// A task that must stop once `limit` has passed from now.
    pub fn within(limit: Duration) -> Self {
        Self::default().for_at_most(limit)
    }

    /// A part of this task, which may use that share of the time left.
    pub fn share(&self, share: f64) -> Self {
        match self.limit {
            Some((start, limit)) => {
                self.for_at_most(limit.saturating_sub(start.elapsed()).mul_f64(share))
            }
            None => self.clone(),
        }
    }

    /// A part of this task, with a time limit of its own.
    pub fn for_at_most(&self, limit: Duration) -> Self {
        Self { limit: Some((Instant::now(), limit)), ..self.clone() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Setting this cancels the task, which a signal handler may safely do.
    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.cancelled)
    }

    pub fn must_stop(&self) -> bool {
        self.cancelled.load(Relaxed)
            || self.limit.is_some_and(|(start, limit)| start.elapsed() >= limit)
    }

    pub fn report(&self, share_done: f64) {
        self.done.store(share_done.to_bits(), Relaxed);
    }

    /// Says in a few words what is known so far.
    pub fn announce(&self, news: String) {
        if let Ok(mut latest) = self.news.lock() {
            *latest = Some(news);
        }
    }

    pub fn news(&self) -> Option<String> {
        self.news.lock().ok()?.clone()
    }

    /// From 0 to 1: the share of the work done or of the time used, whichever is further on.
    pub fn progress(&self) -> f64 {
        let time_used =
            self.limit.map_or(0.0, |(start, limit)| start.elapsed().div_duration_f64(limit));
        f64::from_bits(self.done.load(Relaxed)).max(time_used).min(1.0)
    }
}
