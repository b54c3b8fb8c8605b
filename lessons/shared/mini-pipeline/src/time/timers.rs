use std::collections::BTreeMap;

use crate::Timestamp;

/// The event-time timers of one key in one window, as a [`StatefulDoFn`](crate::StatefulDoFn) sees them.
///
/// A timer fires once, when the watermark has passed its time. One that is set for a time which
/// the watermark has already passed fires after the elements that have just arrived.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let (mut moved, mut direct) = (Timers::default(), Timers::default());
/// moved.set("alarm", Timestamp::from_seconds(90));
/// moved.set("alarm", Timestamp::from_seconds(60));
/// direct.set("alarm", Timestamp::from_seconds(60));
///
/// assert_eq!(moved, direct);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timers(pub(crate) BTreeMap<String, Timestamp>);

impl Timers {
    /// Sets the timer of this name. If it is set already it moves, whether forward or back.
    ///
    /// A time at which the window has expired fails the run.
    pub fn set(&mut self, name: &str, at: Timestamp) {
        self.0.insert(name.to_owned(), at);
    }

    /// Makes sure that the timer of this name does not fire.
    pub fn clear(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub(crate) fn earliest(&self) -> Option<Timestamp> {
        self.0.values().min().copied()
    }

    pub(crate) fn take_earliest(&mut self) -> Option<(Timestamp, String)> {
        let (at, name) = self.0.iter().map(|(name, &at)| (at, name)).min()?;
        let name = name.clone();
        self.0.remove(&name);
        Some((at, name))
    }

    /// A timer that is set for `limit` or later, if there is one.
    pub(crate) fn any_from(&self, limit: Timestamp) -> Option<(&String, &Timestamp)> {
        self.0.iter().find(|(_, at)| **at >= limit)
    }
}
