use super::{Kind, Shape};
use crate::{Timestamp, Trigger, Window};

/// Each window that an element is in costs a copy of the element.
const MOST_WINDOWS_PER_ELEMENT: i64 = 10_000;

/// How a collection is windowed, and when aggregations of it give their results.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Windowing {
    pub shape: Shape,
    /// Sessions merge in the first aggregation, and keep their bounds after that.
    pub merges: bool,
    pub trigger: Trigger,
    pub lateness: i64,
    pub accumulates: bool,
}

impl Windowing {
    /// One window and one result, at the end of the input.
    pub const NONE: Self = Self {
        shape: Shape::Global,
        merges: false,
        trigger: Trigger::DEFAULT,
        lateness: 0,
        accumulates: false,
    };

    pub fn mistake(&self) -> Option<&'static str> {
        Some(match self.shape {
            Shape::Regular { size: 0, .. }
            | Shape::Regular { period: 0, .. }
            | Shape::Sessions { gap: 0 } => {
                "a window's size, period and gap must be at least one millisecond"
            }
            Shape::Regular { size, period, .. } if size / period > MOST_WINDOWS_PER_ELEMENT => {
                "each element would be in more than 10,000 windows; choose a longer period"
            }
            _ if self.trigger.has_misplaced_repeat() => {
                "early and late firings, `AfterFirst`, `AfterAll` and `or_finally` take triggers that fire once; \
                early and late firings repeat by themselves, and otherwise `Repeatedly::forever` goes outside"
            }
            _ if !self.trigger.can_finish() => return None,
            _ if self.trigger.kind != Kind::Watermark => {
                "the trigger can finish, and all later elements would be lost; wrap it in `Repeatedly::forever`"
            }
            _ if self.lateness > 0 => {
                "late elements are allowed, but the trigger would never fire for them; add `with_late_firings`"
            }
            _ => return None,
        })
    }

    /// Whether two collections can become one.
    pub fn fits(&self, other: &Self) -> bool {
        let waits = |it: &Self| it.trigger.has(|kind| matches!(kind, Kind::Delay(_)));
        self.after_aggregation() == other.after_aggregation()
            && (self.trigger == other.trigger || !waits(self) || !waits(other))
    }

    /// The windowing of an aggregation's results. A later aggregation follows each of its panes.
    pub fn after_aggregation(mut self) -> Self {
        self.merges = false;
        self.trigger = self.trigger.continuation();
        self
    }

    /// The watermark at which a window takes no more elements, and its state can be thrown away.
    pub fn expiry(&self, window: Window) -> Timestamp {
        Timestamp(window.end.0 + self.lateness)
    }

    pub fn has_expired(&self, window: Window, watermark: Timestamp) -> bool {
        self.expiry(window) <= watermark
    }
}
