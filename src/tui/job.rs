//! Work on background threads, whose results come back as messages.
//!
//! Each [`JobId`] has one thread. Starting a job cancels the last one with its id, so threads
//! never pile up, and a result never outlives the question that it answers.

use std::panic::{AssertUnwindSafe, Location, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::task::{Stopped, Task};

/// Names one kind of job, and its thread. Two that are declared in different places differ,
/// whatever their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId {
    pub name: &'static str,
    declared_at: &'static Location<'static>,
}

impl JobId {
    #[track_caller]
    pub const fn new(name: &'static str) -> Self {
        Self { name, declared_at: Location::caller() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// What a key means depends on the result, so keys queue up behind it. Frames do not.
    Blocking,
    /// Usually quick, so the next frame waits a moment and spares the user a flicker.
    Prompt,
    /// Known to be slow: nothing waits for it.
    Unhurried,
}

type JobFn<T> = Box<dyn FnOnce(&Task) -> Result<T, Stopped> + Send>;

/// The queue of one thread.
type Worker = Sender<Box<dyn FnOnce() + Send>>;

pub struct Job<T> {
    id: JobId,
    urgency: Urgency,
    task: Task,
    work: JobFn<T>,
}

impl<T: 'static> Job<T> {
    pub fn new(id: JobId, work: impl FnOnce(&Task) -> Result<T, Stopped> + Send + 'static) -> Self {
        Self { id, urgency: Urgency::Prompt, task: Task::default(), work: Box::new(work) }
    }

    pub fn with_urgency(self, urgency: Urgency) -> Self {
        Self { urgency, ..self }
    }

    pub fn within(self, limit: Duration) -> Self {
        Self { task: Task::within(limit), ..self }
    }

    pub fn map<U>(self, wrap: impl FnOnce(T) -> U + Send + 'static) -> Job<U> {
        let Self { id, urgency, task, work } = self;
        Job { id, urgency, task, work: Box::new(move |task| work(task).map(wrap)) }
    }
}

/// A job panicked, or stopped with nothing to show.
#[derive(Debug, PartialEq, Eq)]
pub struct JobFailed(pub JobId);

/// Every job of the explorer. One that ends wakes the thread that started it.
pub struct Jobs<T> {
    workers: Vec<(JobId, Worker)>,
    running: Vec<RunningJob<T>>,
}

struct RunningJob<T> {
    id: JobId,
    urgency: Urgency,
    task: Task,
    started: Instant,
    result: Receiver<T>,
    /// A job that is still in the queue when this goes is never begun.
    _wanted: Arc<()>,
}

impl<T> Drop for RunningJob<T> {
    fn drop(&mut self) {
        self.task.cancel();
    }
}

impl<T: Send + 'static> Jobs<T> {
    pub fn new() -> Self {
        Self { workers: Vec::new(), running: Vec::new() }
    }

    pub fn start(&mut self, Job { id, urgency, task, work }: Job<T>) {
        self.cancel(id);
        let ((sender, result), wanted) = (mpsc::channel(), Arc::new(()));
        let (theirs, is_wanted) = (task.clone(), Arc::downgrade(&wanted));
        // If the thread could not start, the sender is dropped, which reads as a failure.
        let _ = self.worker(id).send(Box::new(move || {
            if Weak::strong_count(&is_wanted) > 0
                && let Ok(result) = work(&theirs)
            {
                let _ = sender.send(result);
            }
        }));
        let started = Instant::now();
        self.running.push(RunningJob { id, urgency, task, started, result, _wanted: wanted });
    }

    pub fn cancel(&mut self, id: JobId) {
        self.running.retain(|job| job.id != id);
    }

    pub fn cancel_all_but(&mut self, id: JobId) {
        self.running.retain(|job| job.id == id);
    }

    /// Their threads are given up too, since one may be stuck in a read that never ends.
    pub fn abandon_blocking(&mut self) {
        for job in self.running.extract_if(.., |job| job.urgency == Urgency::Blocking) {
            self.workers.retain(|worker| worker.0 != job.id);
        }
    }

    /// Asks a job to stop, and still takes whatever it returns.
    pub fn finish_early(&self, id: JobId) {
        if let Some(task) = self.task(id) {
            task.cancel();
        }
    }

    /// The result of some job that has ended.
    pub fn next_result(&mut self) -> Option<Result<T, JobFailed>> {
        let outcome = |(index, job): (usize, &RunningJob<T>)| match job.result.try_recv() {
            Ok(result) => Some((index, Ok(result))),
            Err(TryRecvError::Disconnected) => Some((index, Err(JobFailed(job.id)))),
            Err(TryRecvError::Empty) => None,
        };
        let (index, outcome) = self.running.iter().enumerate().find_map(outcome)?;
        self.running.remove(index);
        Some(outcome)
    }

    /// A running job's task, which has its progress and its news.
    pub fn task(&self, id: JobId) -> Option<&Task> {
        self.running.iter().find(|job| job.id == id).map(|job| &job.task)
    }

    /// From 0 to 1. A job that has yet to start has made none.
    pub fn progress(&self, id: JobId) -> f64 {
        self.task(id).map_or(0.0, Task::progress)
    }

    pub fn count(&self) -> usize {
        self.running.len()
    }

    pub fn is_blocking(&self) -> bool {
        self.running.iter().any(|job| job.urgency == Urgency::Blocking)
    }

    /// When the latest job that is worth waiting for began.
    pub fn latest_start(&self) -> Option<Instant> {
        let awaited = self.running.iter().filter(|job| job.urgency != Urgency::Unhurried);
        awaited.map(|job| job.started).max()
    }

    fn worker(&mut self, id: JobId) -> &Worker {
        let index = self.workers.iter().position(|worker| worker.0 == id).unwrap_or_else(|| {
            let (sender, queue) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
            let owner = thread::current();
            let _ = thread::Builder::new().name(id.name.to_owned()).spawn(move || {
                for work in queue {
                    // The panic hook has kept the report for later.
                    let _ = catch_unwind(AssertUnwindSafe(work));
                    owner.unpark();
                }
            });
            self.workers.push((id, sender));
            self.workers.len() - 1
        });
        &self.workers[index].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JOB: JobId = JobId::new("test");

    fn result<T: Send + 'static>(jobs: &mut Jobs<T>) -> Result<T, JobFailed> {
        let started = Instant::now();
        loop {
            if let Some(result) = jobs.next_result() {
                return result;
            }
            assert!(started.elapsed() < Duration::from_secs(60), "no job ended");
            thread::park_timeout(Duration::from_secs(1));
        }
    }

    #[test]
    fn a_new_job_stops_the_last_and_runs_on_the_same_thread() {
        let (mut jobs, (began, threads)) = (Jobs::new(), mpsc::channel());
        jobs.start(Job::new(JOB, move |task| {
            began.send(thread::current().id()).unwrap();
            while !task.must_stop() {
                thread::yield_now();
            }
            Ok(None)
        }));
        let first = threads.recv().unwrap();
        jobs.start(Job::new(JOB, |_| Ok(Some(thread::current().id()))));
        assert_eq!(result(&mut jobs), Ok(Some(first)));
        assert_eq!(jobs.count(), 0);
    }

    #[test]
    fn jobs_that_share_only_a_name_do_not_cancel_each_other() {
        let mut jobs = Jobs::new();
        jobs.start(Job::new(JOB, |_| Ok(())));
        jobs.start(Job::new(JobId::new(JOB.name), |_| Ok(())));
        assert_eq!(jobs.count(), 2);
    }

    #[test]
    fn a_job_that_is_stuck_can_be_abandoned_and_the_next_one_runs() {
        let (mut jobs, (began, has_begun), (_held, never)) =
            (Jobs::new(), mpsc::channel(), mpsc::channel());
        let stuck = Job::new(JOB, move |_| {
            began.send(()).unwrap();
            never.recv().map_err(|_| Stopped)
        });
        jobs.start(stuck.with_urgency(Urgency::Blocking));
        has_begun.recv().unwrap();
        jobs.abandon_blocking();
        jobs.start(Job::new(JOB, |_| Ok(7)));
        assert_eq!(result(&mut jobs), Ok(7));
    }

    #[test]
    fn a_job_that_panics_fails_and_the_next_one_runs() {
        let mut jobs = Jobs::new();
        jobs.start(Job::new(JOB, |_| panic!("on purpose")));
        assert_eq!(result(&mut jobs), Err(JobFailed(JOB)));
        jobs.start(Job::new(JOB, |_| Ok(7)));
        assert_eq!(result(&mut jobs), Ok(7));
    }
}
