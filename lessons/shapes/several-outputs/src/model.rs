/// A station, and its temperature in degrees.
pub type Reading = (String, i32);

/// A line exactly as it came, and why it is not a reading.
pub type DeadLetter = (String, Problem);

/// What is wrong with a line. If several fit, the first one counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "an unfinished answer does not use them all")]
pub enum Problem {
    /// The line has no comma.
    NoComma,
    /// There is nothing but space before the first comma.
    NoStation,
    /// What follows the first comma is not an `i32`.
    BadNumber,
}
