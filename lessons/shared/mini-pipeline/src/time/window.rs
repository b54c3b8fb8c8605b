use std::fmt;

use crate::Timestamp;

/// A span of event time. It includes its start and excludes its end.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let window = Window { start: Timestamp::from_seconds(0), end: Timestamp::from_seconds(10) };
///
/// assert_eq!(format!("{window:?}"), "[0s, 10s)");
/// assert_eq!(format!("{window}"), "[1970-01-01T00:00:00Z, 1970-01-01T00:00:10Z)");
/// assert_eq!(window.last_moment(), Timestamp::from_millis(9999));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Window {
    /// The first moment inside the window.
    pub start: Timestamp,
    /// The first moment after it.
    pub end: Timestamp,
}

impl Window {
    /// All of time. Every element starts out in this window.
    pub const GLOBAL: Self = Self {
        start: Timestamp::MIN,
        end: Timestamp(Timestamp::MAX.0 + 1),
    };

    pub(crate) fn new(start: i64, size: i64) -> Self {
        let (start, end) = (Timestamp(start), Timestamp(start + size));
        Self { start, end }
    }

    /// One millisecond before the end. A window's results get this timestamp.
    pub fn last_moment(self) -> Timestamp {
        Timestamp(self.end.0 - 1).clamp(Timestamp::MIN, Timestamp::MAX)
    }
}

impl fmt::Debug for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GLOBAL => f.write_str("global"),
            Self { start, end } => write!(f, "[{start:?}, {end:?})"),
        }
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GLOBAL => f.pad("global"),
            Self { start, end } => f.pad(&format!("[{start}, {end})")),
        }
    }
}
