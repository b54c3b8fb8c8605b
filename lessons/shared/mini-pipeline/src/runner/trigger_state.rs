//! How far a trigger has got for one key in one window.

use crate::time::Kind;
use crate::{Timestamp, Trigger};

/// What a trigger can see besides the elements.
#[derive(Clone, Copy)]
pub(super) struct Clocks {
    pub processing_time: Timestamp,
    /// Whether the watermark has reached the end of the window.
    pub window_has_ended: bool,
}

/// A tree of the same shape as its [`Trigger`].
pub(super) struct TriggerState {
    kind: Kind,
    parts: Vec<TriggerState>,
    elements: usize,
    /// For a delay that has begun: the first processing time at which it is over.
    alarm: Option<Timestamp>,
    /// Of a watermark trigger, only a firing at or after the end of the window counts.
    has_fired: bool,
}

impl TriggerState {
    pub fn new(trigger: Trigger) -> Self {
        Self {
            kind: trigger.kind,
            parts: Vec::from_iter(trigger.parts.iter().copied().map(Self::new)),
            elements: 0,
            alarm: None,
            has_fired: false,
        }
    }

    pub fn add_elements(&mut self, count: usize, now: Timestamp) {
        self.elements += count;
        if let Kind::Delay(delay) = self.kind {
            self.alarm.get_or_insert(Timestamp(now.0 + delay + 1));
        }
        let at_work = if self.kind == Kind::Each { 1 } else { 2 };
        let unfinished = self.parts.iter_mut().filter(|part| !part.is_finished());
        for part in unfinished.take(at_work) {
            part.add_elements(count, now);
        }
    }

    pub fn is_ready(&self, clocks: Clocks) -> bool {
        let mut unfinished = self.parts.iter().filter(|part| !part.is_finished());
        let is_ready = |part: &Self| part.is_ready(clocks);
        match self.kind {
            Kind::Never => false,
            Kind::Count(enough) => self.elements >= enough,
            Kind::Delay(_) => self.alarm.is_some_and(|at| at <= clocks.processing_time),
            Kind::Delayed => self.elements > 0,
            // Late firings take over only once the end of the window has fired a pane.
            Kind::Watermark if self.has_fired => is_ready(&self.parts[1]),
            Kind::Watermark => clocks.window_has_ended || is_ready(&self.parts[0]),
            Kind::Repeatedly | Kind::First | Kind::OrFinally => unfinished.any(is_ready),
            Kind::All => unfinished.all(is_ready),
            Kind::Each => unfinished.next().is_some_and(is_ready),
        }
    }

    /// Moves on from a firing. Call it only when the trigger is ready.
    pub fn fire(&mut self, clocks: Clocks) {
        match self.kind {
            Kind::Watermark => {
                self.has_fired = clocks.window_has_ended;
                self.parts.iter_mut().for_each(Self::restart);
            }
            Kind::Repeatedly => {
                self.parts[0].fire(clocks);
                if self.parts[0].is_finished() {
                    self.restart();
                }
            }
            Kind::First | Kind::All | Kind::Each | Kind::OrFinally => {
                let at_work = if self.kind == Kind::Each { 1 } else { 2 };
                let unfinished = self.parts.iter_mut().filter(|part| !part.is_finished());
                for part in unfinished.take(at_work) {
                    if part.is_ready(clocks) {
                        part.fire(clocks);
                    }
                }
            }
            _ => self.has_fired = true,
        }
    }

    fn is_finished(&self) -> bool {
        match self.kind {
            Kind::Watermark => self.has_fired && self.parts[1].kind == Kind::Never,
            Kind::Repeatedly => false,
            Kind::First | Kind::OrFinally => self.parts.iter().any(Self::is_finished),
            Kind::All | Kind::Each => self.parts.iter().all(Self::is_finished),
            _ => self.has_fired,
        }
    }

    fn restart(&mut self) {
        (self.elements, self.alarm, self.has_fired) = (0, None, false);
        self.parts.iter_mut().for_each(Self::restart);
    }

    /// The next processing time at which the trigger may become ready with no further element.
    pub fn next_alarm(&self, now: Timestamp) -> Option<Timestamp> {
        let of_parts = self.parts.iter().filter_map(|part| part.next_alarm(now));
        of_parts.chain(self.alarm.filter(|&at| at > now)).min()
    }

    /// Takes in the state of a session that has merged with this one.
    pub fn merge(&mut self, other: &Self) {
        self.elements += other.elements;
        self.alarm = self.alarm.into_iter().chain(other.alarm).min();
        match self.kind {
            Kind::Watermark => self.has_fired &= other.has_fired,
            _ => self.has_fired |= other.has_fired,
        }
        for (part, other) in self.parts.iter_mut().zip(&other.parts) {
            part.merge(other);
        }
    }

    /// A session that has grown past the watermark waits for its end again.
    pub fn reopen(&mut self) {
        self.has_fired &= self.kind != Kind::Watermark;
        self.parts.iter_mut().for_each(Self::reopen);
    }
}
