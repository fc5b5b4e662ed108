//! A value that a job works out from some key, such as the marks of the days in view.

/// It has one job at a time, and lets that finish. So while the key keeps changing, results keep
/// coming, each a little out of date.
///
/// Its owner starts a job whenever [`Self::want`] says so, and hands the result to
/// [`Self::receive`]. An owner that cancels that job must also [invalidate](Self::invalidate) or
/// drop this, or it will wait for ever.
pub struct Derived<Key, Value> {
    value: Option<Value>,
    /// What the value is for. `None` once the facts behind it have changed.
    answered: Option<Key>,
    asked: Option<Key>,
    wanted: Option<Key>,
}

impl<Key, Value> Default for Derived<Key, Value> {
    fn default() -> Self {
        Self { value: None, answered: None, asked: None, wanted: None }
    }
}

impl<Key: Clone + PartialEq, Value> Derived<Key, Value> {
    /// Says which value is wanted now. Returns true if the caller must start a job for it.
    pub fn want(&mut self, key: Key) -> bool {
        self.wanted = Some(key);
        let must_ask = self.asked.is_none() && self.answered != self.wanted;
        if must_ask {
            self.asked = self.wanted.clone();
        }
        must_ask
    }

    /// Takes a job's result, unless the facts have changed since it was asked for.
    pub fn receive(&mut self, value: Value) -> bool {
        let Some(key) = self.asked.take() else { return false };
        self.answered = Some(key);
        self.value = Some(value);
        true
    }

    /// The facts have changed. The value stays only as [`Self::latest`].
    pub fn invalidate(&mut self) {
        *self = Self { value: self.value.take(), ..Self::default() };
    }

    /// The value that is wanted, if it has come.
    pub fn current(&self) -> Option<&Value> {
        self.valid().filter(|_| self.answered == self.wanted)
    }

    /// The last value, if it is true of the present facts. It may be for another key.
    pub fn valid(&self) -> Option<&Value> {
        self.latest().filter(|_| self.answered.is_some())
    }

    /// The last value, true or not.
    pub fn latest(&self) -> Option<&Value> {
        self.value.as_ref()
    }
}
