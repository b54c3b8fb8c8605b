//! How a collection is windowed, in Beam's terms. All times and lengths are in milliseconds.

use crate::Trigger;
use crate::coders::{Interval, PaneInfo};
use crate::messages::{FunctionSpec, WindowingStrategy, WindowsPayload};

/// The latest timestamp that Beam has.
pub(crate) const END_OF_TIME: i64 = i64::MAX / 1000;
/// The last moment of Beam's global window, which ends a day before time does.
pub const END_OF_GLOBAL_WINDOW: i64 = END_OF_TIME - 86_400_000;

/// An element's place in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// When it happened.
    pub timestamp: i64,
    /// Its window, or `None` for the global one.
    pub window: Option<Interval>,
    /// Which firing of a trigger it comes from.
    pub pane: PaneInfo,
}

impl Place {
    /// In the global window, and never late.
    pub const TIMELESS: Self = Self {
        timestamp: END_OF_GLOBAL_WINDOW,
        window: None,
        pane: PaneInfo::NO_FIRING,
    };
}

/// Beam's standard ways to cut time into windows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs)]
pub enum Windows {
    Global,
    /// Fixed windows if `period` equals `size`, and otherwise sliding ones.
    Regular {
        size: i64,
        period: i64,
        offset: i64,
    },
    Sessions {
        gap: i64,
    },
}

/// What Beam calls a windowing strategy.
#[derive(Clone, Debug, PartialEq)]
pub struct Windowing {
    /// The kind of windows.
    pub windows: Windows,
    /// When they fire.
    pub trigger: Trigger,
    /// How long a window stays open after its end.
    pub lateness: i64,
    /// Whether a pane also has the elements of earlier panes.
    pub accumulates: bool,
}

const NON_MERGING: i32 = 1;
const NEEDS_MERGE: i32 = 2;
const DISCARDING: i32 = 1;
const ACCUMULATING: i32 = 2;
const AT_END_OF_WINDOW: i32 = 1;
const AT_EARLIEST_ELEMENT: i32 = 3;
const EMIT_IF_NONEMPTY: i32 = 2;
const FIRE_ALWAYS: i32 = 1;

impl Windowing {
    /// One window and one result, at the end of the input.
    pub const NONE: Self = Self {
        windows: Windows::Global,
        trigger: Trigger::Default,
        lateness: 0,
        accumulates: false,
    };

    pub(crate) fn strategy(&self, is_stream: bool) -> WindowingStrategy {
        let (merge_status, coder) = match self.windows {
            Windows::Global => (NON_MERGING, "global_window"),
            Windows::Regular { .. } => (NON_MERGING, "interval_window"),
            Windows::Sessions { .. } => (NEEDS_MERGE, "interval_window"),
        };
        WindowingStrategy {
            window_fn: self.windows.spec(),
            merge_status,
            window_coder_id: coder.to_owned(),
            trigger: Some(self.trigger.message()),
            accumulation_mode: if self.accumulates {
                ACCUMULATING
            } else {
                DISCARDING
            },
            output_time: if is_stream {
                AT_END_OF_WINDOW
            } else {
                AT_EARLIEST_ELEMENT
            },
            closing_behavior: EMIT_IF_NONEMPTY,
            allowed_lateness: self.lateness,
            on_time_behavior: FIRE_ALWAYS,
        }
    }
}

impl Windows {
    fn spec(self) -> Option<FunctionSpec> {
        let (name, size, offset, period) = match self {
            Self::Global => ("global", None, None, None),
            Self::Regular {
                size,
                period,
                offset,
            } if size == period => ("fixed", Some(size), Some(offset), None),
            Self::Regular {
                size,
                period,
                offset,
            } => ("sliding", Some(size), Some(offset), Some(period)),
            Self::Sessions { gap } => ("session", Some(gap), None, None),
        };
        let parts = |millis: i64| (millis / 1000, (millis % 1000) as i32 * 1_000_000);
        let duration = |(seconds, nanos)| prost_types::Duration { seconds, nanos };
        let moment = |(seconds, nanos)| prost_types::Timestamp { seconds, nanos };
        let payload = WindowsPayload {
            size: size.map(parts).map(duration),
            offset: offset.map(parts).map(moment),
            period: period.map(parts).map(duration),
        };
        FunctionSpec::of(&format!("beam:window_fn:{name}_windows:v1"), &payload)
    }
}
