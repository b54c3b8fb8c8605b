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
    pub(crate) early: Option<AfterCount>,
    pub(crate) late: Option<AfterCount>,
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

impl AfterWatermark {
    /// One pane, on time. It fires even if nothing has arrived since an early pane.
    pub fn past_end_of_window() -> Self {
        let (early, late) = (None, None);
        Self { early, late }
    }

    /// Also fires before the watermark gets there, again and again.
    pub fn with_early_firings(mut self, when: AfterCount) -> Self {
        self.early = Some(when);
        self
    }

    /// Also fires for late elements, for as long as the allowed lateness lasts.
    pub fn with_late_firings(mut self, when: AfterCount) -> Self {
        self.late = Some(when);
        self
    }
}
