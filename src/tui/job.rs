//! Work on a background thread. Dropping a job cancels it, so a result can never outlive the
//! puzzle that it was for.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::task::Task;

/// Most jobs end within this, and waiting spares the user a frame that says "working".
const GRACE: Duration = Duration::from_millis(4);
const POLL: Duration = Duration::from_millis(16);

pub struct Job<T> {
    task: Task,
    state: State<T>,
}

enum State<T> {
    Running(Receiver<T>),
    Done(T),
    Failed,
}

pub enum Status<'a, T> {
    /// With its progress, from 0 to 1.
    Running(f64),
    Done(&'a T),
    /// It was cancelled, its thread could not start, or it panicked.
    Failed,
}

impl<T: Send + 'static> Job<T> {
    /// For work that is usually quick: waits a moment for it.
    pub fn start(task: Task, work: impl FnOnce(&Task) -> Option<T> + Send + 'static) -> Self {
        let mut job = Self::spawn(task, work);
        job.wait(GRACE);
        job
    }

    /// `work` should return `None` if it gives up because `task` tells it to stop.
    pub fn spawn(task: Task, work: impl FnOnce(&Task) -> Option<T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let theirs = task.clone();
        // A thread that cannot start drops the sender, which reads as a failure.
        let _ =
            thread::Builder::new().spawn(move || work(&theirs).map(|result| sender.send(result)));
        Self { task, state: State::Running(receiver) }
    }

    /// Collects the result if it has come. Returns true on the one call that finds the job over.
    pub fn poll(&mut self) -> bool {
        self.wait(Duration::ZERO)
    }

    pub fn status(&self) -> Status<'_, T> {
        match &self.state {
            State::Running(_) => Status::Running(self.task.progress()),
            State::Done(result) => Status::Done(result),
            State::Failed => Status::Failed,
        }
    }

    pub fn result(&self) -> Option<&T> {
        match &self.state {
            State::Done(result) => Some(result),
            _ => None,
        }
    }

    /// Empties a slot whose job is over, and returns the result if there is one.
    pub fn take_if_over(slot: &mut Option<Self>) -> Option<T> {
        let mut job = slot.take_if(|job| job.poll() || job.next_tick().is_none())?;
        match std::mem::replace(&mut job.state, State::Failed) {
            State::Done(result) => Some(result),
            _ => None,
        }
    }

    /// What the work has said that it knows so far.
    pub fn news(&self) -> Option<String> {
        self.task.news()
    }

    /// Asks the work to stop, and still takes whatever it returns.
    pub fn cut_short(&mut self) {
        self.task.cancel();
    }

    /// How soon to poll again, while it runs.
    pub fn next_tick(&self) -> Option<Duration> {
        matches!(self.state, State::Running(_)).then_some(POLL)
    }

    fn wait(&mut self, timeout: Duration) -> bool {
        let State::Running(receiver) = &self.state else { return false };
        self.state = match receiver.recv_timeout(timeout) {
            Ok(result) => State::Done(result),
            Err(RecvTimeoutError::Disconnected) => State::Failed,
            Err(RecvTimeoutError::Timeout) => return false,
        };
        true
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.task.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (stopped, told) = mpsc::channel();
        drop(Job::start(Task::default(), move |task| {
            while !task.must_stop() {
                thread::yield_now();
            }
            stopped.send(()).ok()
        }));
        assert_eq!(told.recv_timeout(Duration::from_secs(60)), Ok(()));
    }

    #[test]
    fn a_job_that_panics_fails_and_comes_to_rest() {
        let mut job = Job::<()>::start(Task::default(), |_| panic!("on purpose"));
        while job.next_tick().is_some() {
            job.poll();
        }
        assert!(matches!(job.status(), Status::Failed));
    }
}
