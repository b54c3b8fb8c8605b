//! Values as bytes. Where Beam has a standard coder for a type, the bytes are that coder's.

mod registry;
mod standard;
mod table;
mod windowed;

#[doc(hidden)]
pub use inventory::submit;
pub use registry::{Codec, MissingCoder, Registration, codec, learn, register, register_family};
pub use standard::{read_bytes, read_iterable, write_bytes};
pub use windowed::{Header, Interval, PaneInfo, Timing};
pub(crate) use windowed::{read_moment, write_moment};

/// A type that can cross between processes. Each value's bytes say where they end.
///
/// ```
/// # use portable_runner::coders::Wire;
/// let bytes = ("hut".to_owned(), 300).to_bytes();
///
/// assert_eq!(bytes, b"\x03hut\xac\x02");
/// assert_eq!(Wire::read(&mut &bytes[..]), Ok(("hut".to_owned(), 300)));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no coder, so it cannot be part of a type that has one",
    note = "for a type of your own, add a line such as `mini_pipeline::coder!(Tally {{ count, sum }});`"
)]
pub trait Wire: Sized + 'static {
    /// Appends the value's bytes.
    fn write(&self, out: &mut Vec<u8>);

    /// Takes one value off the front of `bytes`.
    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed>;

    /// The value's bytes on their own.
    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes);
        bytes
    }
}

/// Takes `expected` off the front of `bytes`, if they start with it.
pub fn skip_if<T: Wire + PartialEq>(bytes: &mut &[u8], expected: &T) -> bool {
    let mut rest = *bytes;
    let is_there = T::read(&mut rest).as_ref() == Ok(expected);
    if is_there {
        *bytes = rest;
    }
    is_there
}

/// The bytes are no value of the type that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;
