use std::fmt;
use std::time::Duration;

/// A moment in event time, counted in milliseconds from time zero.
///
/// `{:?}` prints it in seconds. `{}` prints a date and time in UTC, with time zero as 1970.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// assert_eq!(Timestamp::from_seconds(-2), Timestamp::from_millis(-2000));
/// assert_eq!(format!("{:?}", Timestamp::from_millis(9999)), "9.999s");
/// assert_eq!(Timestamp::from_millis(-1).to_string(), "1969-12-31T23:59:59.999Z");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(pub(crate) i64);

/// About 292,000 years, as in Beam. It leaves room to add durations without overflow.
const LIMIT: i64 = i64::MAX / 1000;

impl Timestamp {
    /// The earliest timestamp, which elements have until they are given another.
    pub const MIN: Self = Self(-LIMIT);
    /// The latest timestamp.
    pub const MAX: Self = Self(LIMIT);
    /// The watermark that says: there will be no more input.
    pub(crate) const END_OF_INPUT: Self = Self(i64::MAX);

    /// This many seconds after time zero. It panics outside `MIN..=MAX`.
    #[inline]
    #[track_caller]
    pub fn from_seconds(seconds: i64) -> Self {
        Self::from_millis(seconds.saturating_mul(1000))
    }

    /// This many milliseconds after time zero. It panics outside `MIN..=MAX`.
    #[inline]
    #[track_caller]
    pub fn from_millis(millis: i64) -> Self {
        assert!(
            (-LIMIT..=LIMIT).contains(&millis),
            "a timestamp must lie within 292,000 years of time zero; check its unit"
        );
        Self(millis)
    }

    /// Whole seconds since time zero, rounded down.
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// Milliseconds since time zero.
    pub fn millis(self) -> i64 {
        self.0
    }
}

/// The moment that is this much later, or [`Timestamp::MAX`] if there is none.
impl std::ops::Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + millis_of(duration)).min(Self::MAX)
    }
}

/// A duration in milliseconds. Anything longer than all of time counts as that long.
pub(crate) fn millis_of(duration: Duration) -> i64 {
    duration.as_millis().min(2 * LIMIT as u128) as i64
}

impl fmt::Debug for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MIN => f.write_str("start of time"),
            Self::MAX => f.write_str("end of time"),
            Self(millis) => write!(f, "{}s", millis as f64 / 1000.0),
        }
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !(1 - LIMIT..LIMIT).contains(&self.0) {
            return f.pad(&format!("{self:?}"));
        }
        let (year, month, day, hour, minute, second) = datealgo::secs_to_datetime(self.seconds());
        let fraction = match self.0.rem_euclid(1000) {
            0 => String::new(),
            millis => format!(".{millis:03}"),
        };
        f.pad(&format!(
            "{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{fraction}Z"
        ))
    }
}
