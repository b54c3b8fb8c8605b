use super::Shape;
use crate::{AfterCount, AfterWatermark, Timestamp, Timing, Window};

/// Each window that an element is in costs a copy of the element.
const MOST_WINDOWS_PER_ELEMENT: i64 = 10_000;

/// How a collection is windowed, and when aggregations of it give their results.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Windowing {
    pub shape: Shape,
    /// Sessions merge in the first aggregation, and keep their bounds after that.
    pub merges: bool,
    pub trigger: AfterWatermark,
    pub lateness: i64,
    pub accumulates: bool,
}

impl Windowing {
    /// One window and one result, at the end of the input.
    pub const NONE: Self = Self {
        shape: Shape::Global,
        merges: false,
        trigger: AfterWatermark {
            early: None,
            late: Some(AfterCount(1)),
        },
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
            _ if self.lateness > 0 && self.trigger.late.is_none() => {
                "late elements are allowed, but the trigger would never fire for them; add `with_late_firings`"
            }
            _ => return None,
        })
    }

    /// Whether two collections can become one.
    pub fn fits(&self, other: &Self) -> bool {
        self.after_aggregation() == other.after_aggregation()
    }

    /// The windowing of an aggregation's results. A later aggregation follows each of its panes.
    pub fn after_aggregation(mut self) -> Self {
        self.merges = false;
        self.trigger.early = self.trigger.early.and(Some(AfterCount(1)));
        self.trigger.late = self.trigger.late.and(Some(AfterCount(1)));
        self
    }

    /// The watermark at which a window takes no more elements, and its state can be thrown away.
    pub fn expiry(&self, window: Window) -> Timestamp {
        Timestamp(window.end.0 + self.lateness)
    }

    pub fn has_expired(&self, window: Window, watermark: Timestamp) -> bool {
        self.expiry(window) <= watermark
    }

    /// Whether a pane is due, as the watermark moves from `before` to `now`. `waiting` elements
    /// have arrived since the last pane, and `is_first` says that none has fired on time or late.
    pub fn pane_due(
        &self,
        window: Window,
        waiting: usize,
        is_first: bool,
        before: Timestamp,
        now: Timestamp,
    ) -> Option<Timing> {
        let enough = |rule| matches!(rule, Some(AfterCount(count)) if waiting >= count.max(1));
        if now < window.end {
            enough(self.trigger.early).then_some(Timing::Early)
        } else if before < window.end {
            Some(Timing::OnTime)
        } else {
            let last_chance = waiting > 0 && self.has_expired(window, now);
            // Late firings take over only once the end of the window has fired a pane.
            (is_first || enough(self.trigger.late) || last_chance).then_some(Timing::Late)
        }
    }
}
