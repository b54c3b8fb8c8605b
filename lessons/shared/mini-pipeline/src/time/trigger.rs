//! The triggers that wait for one thing: the watermark, a count or the clock.

use std::time::Duration;

use super::{Kind, Trigger, millis_of};

/// A trigger that fires when the watermark passes the end of the window, and if you ask, before
/// and after that too. Hand it to [`WindowInto::triggering`](crate::WindowInto::triggering).
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let stream = TestStream::new()
///     .add_elements([("a", Timestamp::from_seconds(1))])
///     .add_elements([("b", Timestamp::from_seconds(2))]);
/// let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(10)))
///     .triggering(AfterWatermark::past_end_of_window().with_early_firings(AfterCount(1)))
///     .accumulating_fired_panes();
/// let counts = Pipeline::new().apply(stream).apply(windows).apply(Count::globally().without_defaults());
///
/// assert_eq!(counts.collect()?, [1, 2, 2]); // Two early panes, then the one on time.
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a trigger does nothing until it is handed to `triggering`"]
pub struct AfterWatermark {
    early: Trigger,
    late: Trigger,
}

/// Fires when at least this many elements have arrived since the last pane.
///
/// Elements arrive in groups, and a trigger looks only between groups, so a pane may hold more.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let on_time = AfterWatermark::past_end_of_window();
/// assert_ne!(on_time.with_early_firings(AfterCount(100)), on_time);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AfterCount(pub usize);

/// Fires by the clock on the wall, whatever the elements' timestamps and the watermark say.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let stream = TestStream::new()
///     .add_elements([("a", Timestamp::from_seconds(1))])
///     .advance_processing_time(Duration::from_secs(6))
///     .add_elements([("b", Timestamp::from_seconds(2))]);
/// let soon = AfterProcessingTime::past_first_element_in_pane().plus_delay_of(Duration::from_secs(5));
/// let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(10)))
///     .triggering(AfterWatermark::past_end_of_window().with_early_firings(soon))
///     .accumulating_fired_panes();
/// let counts = Pipeline::new().apply(stream).apply(windows).apply(Count::globally().without_defaults());
///
/// assert_eq!(counts.collect()?, [1, 2]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a trigger does nothing until it is handed to `triggering`"]
pub struct AfterProcessingTime {
    delay: Duration,
}

impl AfterWatermark {
    /// One pane, on time. It fires even if nothing has arrived since an early pane.
    pub fn past_end_of_window() -> Self {
        let (early, late) = (Trigger::NEVER, Trigger::NEVER);
        Self { early, late }
    }

    /// Also fires before the watermark gets there, again and again.
    pub fn with_early_firings(mut self, when: impl Into<Trigger>) -> Self {
        self.early = when.into();
        self
    }

    /// Also fires for late elements, for as long as the allowed lateness lasts.
    pub fn with_late_firings(mut self, when: impl Into<Trigger>) -> Self {
        self.late = when.into();
        self
    }
}

impl AfterProcessingTime {
    /// Fires once the clock is past the moment at which the pane's first element arrived.
    pub fn past_first_element_in_pane() -> Self {
        let delay = Duration::ZERO;
        Self { delay }
    }

    /// Waits until more than this much longer has passed. Later elements do not restart the wait.
    pub fn plus_delay_of(mut self, delay: Duration) -> Self {
        self.delay = self.delay.saturating_add(delay);
        self
    }
}

impl From<AfterWatermark> for Trigger {
    fn from(AfterWatermark { early, late }: AfterWatermark) -> Self {
        Self::of(Kind::Watermark, &[early, late])
    }
}

impl From<AfterCount> for Trigger {
    fn from(AfterCount(count): AfterCount) -> Self {
        Self::simple(Kind::Count(count.max(1)))
    }
}

impl From<AfterProcessingTime> for Trigger {
    fn from(AfterProcessingTime { delay }: AfterProcessingTime) -> Self {
        Self::simple(Kind::Delay(millis_of(delay)))
    }
}
