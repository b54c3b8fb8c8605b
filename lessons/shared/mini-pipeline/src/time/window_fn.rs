use std::time::Duration;

use super::timestamp::millis_of;
use crate::{Timestamp, Window};

/// A way to cut time into windows: [`FixedWindows`], [`SlidingWindows`], [`Sessions`] or
/// [`GlobalWindows`]. Hand it to [`WindowInto::new`](crate::WindowInto::new).
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let windows = FixedWindows::of(Duration::from_secs(10)).with_offset(Duration::from_secs(3));
/// assert_eq!(windows.windows_of(Timestamp::from_seconds(0))[0].start.seconds(), -7);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WindowFn(pub(crate) Shape);

/// All lengths are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Global,
    /// A window starts every `period`. Fixed windows are the case where that equals `size`.
    Regular {
        size: i64,
        period: i64,
        offset: i64,
    },
    Sessions {
        gap: i64,
    },
}

/// Windows of one size, end to end, so that each element is in exactly one.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let windows = FixedWindows::of(Duration::from_secs(10));
/// let before_zero = windows.windows_of(Timestamp::from_seconds(-11));
///
/// assert_eq!(format!("{before_zero:?}"), "[[-20s, -10s)]");
/// ```
pub struct FixedWindows;

impl FixedWindows {
    /// Windows that start at time zero and at every multiple of `size`.
    pub fn of(size: Duration) -> WindowFn {
        SlidingWindows::of(size).every(size)
    }
}

/// Windows of one size that start at regular times. They overlap if the period is the shorter,
/// and leave gaps if it is the longer.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let windows = SlidingWindows::of(Duration::from_secs(10)).every(Duration::from_secs(5));
/// let overlapping = windows.windows_of(Timestamp::from_seconds(7));
///
/// assert_eq!(format!("{overlapping:?}"), "[[0s, 10s), [5s, 15s)]");
/// ```
#[must_use = "sliding windows need a period: add `.every(..)`"]
pub struct SlidingWindows(Duration);

impl SlidingWindows {
    /// Windows of this size. Say how often they start with [`every`](Self::every).
    pub fn of(size: Duration) -> Self {
        Self(size)
    }

    /// A window starts at time zero and at every multiple of `period`.
    pub fn every(self, period: Duration) -> WindowFn {
        let (size, period, offset) = (millis_of(self.0), millis_of(period), 0);
        WindowFn(Shape::Regular {
            size,
            period,
            offset,
        })
    }
}

/// Windows that follow each key's activity, and end after a pause.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let sessions = Pipeline::new()
///     .apply(Create::of([0, 9, 19]))
///     .apply(WithTimestamps::of(|second: &i64| Timestamp::from_seconds(*second)))
///     .apply(WindowInto::new(Sessions::with_gap(Duration::from_secs(10))));
///
/// assert_eq!(sessions.apply(Count::globally().without_defaults()).collect()?, [2, 1]);
/// # Ok::<(), Error>(())
/// ```
pub struct Sessions;

impl Sessions {
    /// Each element opens a window of length `gap`. When an aggregation groups them, the windows
    /// of one key merge where they overlap. Windows that only touch stay apart.
    pub fn with_gap(gap: Duration) -> WindowFn {
        let gap = millis_of(gap);
        WindowFn(Shape::Sessions { gap })
    }
}

/// The one window that holds all of time.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// assert_eq!(GlobalWindows::create().windows_of(Timestamp::MIN), [Window::GLOBAL]);
/// ```
pub struct GlobalWindows;

impl GlobalWindows {
    /// Puts windowed elements back together, to aggregate across their windows.
    pub fn create() -> WindowFn {
        WindowFn(Shape::Global)
    }
}

impl WindowFn {
    /// Moves the starts of fixed or sliding windows later by `by`. The others have no set starts.
    pub fn with_offset(mut self, by: Duration) -> Self {
        if let Shape::Regular { offset, period, .. } = &mut self.0 {
            *offset = millis_of(by) % (*period).max(1);
        }
        self
    }

    /// The windows that an element with this timestamp is put in, earliest first.
    pub fn windows_of(&self, timestamp: Timestamp) -> Vec<Window> {
        self.0.windows_of(timestamp).collect()
    }
}

impl Shape {
    /// Whether the windows lie end to end.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Regular { size, period, .. } if size == period)
    }

    pub fn windows_of(self, Timestamp(time): Timestamp) -> impl Iterator<Item = Window> {
        let (first_start, size, period) = match self {
            Self::Global => (
                Window::GLOBAL.start.0,
                Window::GLOBAL.end.0 - Window::GLOBAL.start.0,
                None,
            ),
            Self::Sessions { gap } => (time, gap, None),
            Self::Regular {
                size,
                period,
                offset,
            } => {
                // `rem_euclid` is never negative, so times before zero land in the right window.
                let too_early = time - size;
                let first_start = too_early - (too_early - offset).rem_euclid(period) + period;
                (first_start, size, Some(period))
            }
        };
        let starts = std::iter::successors(Some(first_start), move |start| Some(start + period?));
        starts
            .take_while(move |&start| start <= time)
            .map(move |start| Window::new(start, size))
    }
}
