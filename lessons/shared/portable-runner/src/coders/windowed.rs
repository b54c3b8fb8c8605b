//! What Beam puts in front of each element: its timestamp, its windows and its pane.

use super::standard::read_array;
use super::{Malformed, Wire};

/// The front of a windowed value. `W` is [`Interval`], or `()` for the global window.
#[derive(Clone, Debug, PartialEq)]
pub struct Header<W> {
    /// In milliseconds.
    pub timestamp: i64,
    /// The element is in each of these.
    pub windows: Vec<W>,
    /// The firing that it comes from.
    pub pane: PaneInfo,
}

impl<W: Wire> Wire for Header<W> {
    fn write(&self, out: &mut Vec<u8>) {
        write_moment(self.timestamp, out);
        self.windows.write(out);
        self.pane.write(out);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let timestamp = read_moment(bytes)?;
        let (windows, pane) = Wire::read(bytes)?;
        Ok(Self {
            timestamp,
            windows,
            pane,
        })
    }
}

/// With the sign bit flipped, the bytes sort as the moments do.
pub(crate) fn write_moment(millis: i64, out: &mut Vec<u8>) {
    out.extend_from_slice(&(millis ^ i64::MIN).to_be_bytes());
}

pub(crate) fn read_moment(bytes: &mut &[u8]) -> Result<i64, Malformed> {
    Ok(i64::from_be_bytes(read_array(bytes)?) ^ i64::MIN)
}

/// A window, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interval {
    /// The first moment inside it.
    pub start: i64,
    /// The first moment after it.
    pub end: i64,
}

impl Wire for Interval {
    fn write(&self, out: &mut Vec<u8>) {
        write_moment(self.end, out);
        (self.end - self.start).write(out);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let end = read_moment(bytes)?;
        let start = end.checked_sub(i64::read(bytes)?).ok_or(Malformed)?;
        Ok(Self { start, end })
    }
}

/// Where the watermark stood when a pane was fired.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs)]
pub enum Timing {
    Early,
    OnTime,
    Late,
    Unknown,
}

/// One firing of a trigger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaneInfo {
    /// Whether no pane came before.
    pub is_first: bool,
    /// Whether no pane will follow.
    pub is_last: bool,
    /// Where the watermark stood.
    pub timing: Timing,
    /// How many panes came before.
    pub index: i64,
    /// How many of those were not early, or -1 if this one is.
    pub on_time_index: i64,
}

impl PaneInfo {
    /// The pane of an element that no trigger has fired.
    pub const NO_FIRING: Self = Self {
        is_first: true,
        is_last: true,
        timing: Timing::Unknown,
        index: 0,
        on_time_index: 0,
    };

    /// The `on_time_index` that goes without saying.
    fn implied(&self) -> i64 {
        if self.timing == Timing::Early {
            -1
        } else {
            self.index
        }
    }
}

/// One byte holds two flags, the timing, and how many indexes follow.
impl Wire for PaneInfo {
    fn write(&self, out: &mut Vec<u8>) {
        let indexes = match self.on_time_index == self.implied() {
            true if self.index == 0 => 0,
            true => 1,
            false => 2,
        };
        let flags = u8::from(self.is_first) | u8::from(self.is_last) << 1;
        out.push(flags | (self.timing as u8) << 2 | indexes << 4);
        for index in &[self.index, self.on_time_index][..usize::from(indexes)] {
            index.write(out);
        }
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        use Timing::*;
        let byte = u8::read(bytes)?;
        let mut pane = Self {
            is_first: byte & 1 != 0,
            is_last: byte & 2 != 0,
            timing: [Early, OnTime, Late, Unknown][usize::from(byte >> 2 & 3)],
            index: if byte >> 4 > 0 { i64::read(bytes)? } else { 0 },
            on_time_index: 0,
        };
        pane.on_time_index = match byte >> 4 {
            0 | 1 => pane.implied(),
            2 => i64::read(bytes)?,
            _ => return Err(Malformed),
        };
        Ok(pane)
    }
}
