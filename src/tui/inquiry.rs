//! A form whose answer is read in the background, since it may name a large file.

use std::time::Duration;

use super::form::Form;
use super::job::Job;
use crate::task::Task;

pub struct Inquiry<T> {
    pub form: Form,
    /// Works on a copy of the form, in which it leaves any errors.
    reading: Option<Job<(Form, Option<T>)>>,
}

impl<T: Send + 'static> Inquiry<T> {
    pub fn new(form: Form) -> Self {
        Self { form, reading: None }
    }

    pub fn submit(&mut self, read: impl FnOnce(&mut Form) -> Option<T> + Send + 'static) {
        let mut form = self.form.clone();
        self.reading = Some(Job::start(Task::default(), move |_| {
            let answer = read(&mut form);
            Some((form, answer))
        }));
    }

    /// The answer, once it is read. One to text that has since been edited is dropped.
    pub fn answer(&mut self) -> Option<T> {
        let (read, answer) = Job::take_if_over(&mut self.reading)?;
        read.texts().eq(self.form.texts()).then(|| self.form = read)?;
        answer
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.reading.as_ref().and_then(Job::next_tick)
    }
}
