//! Things to do when a clock, such as the watermark, reaches a given time.

use std::collections::BTreeSet;

use crate::Timestamp;

/// A queue in order of time, so that a move of the clock costs only the timers that it passes.
pub(crate) struct Timers<T>(BTreeSet<(Timestamp, T)>);

impl<T: Ord> Timers<T> {
    pub fn new() -> Self {
        Self(BTreeSet::new())
    }

    pub fn set(&mut self, at: Timestamp, what: T) {
        self.0.insert((at, what));
    }

    pub fn cancel(&mut self, at: Timestamp, what: T) {
        self.0.remove(&(at, what));
    }

    /// Removes the earliest timer, if its time has come.
    pub fn pop_due(&mut self, now: Timestamp) -> Option<T> {
        self.0.first().filter(|(at, _)| *at <= now)?;
        self.0.pop_first().map(|(_, what)| what)
    }
}
