use std::fmt;
use std::panic::Location;

/// Why a run stopped, and at which transform.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([i32::MAX, 1]));
/// let error = numbers.apply(Sum::globally()).collect().unwrap_err();
///
/// assert_eq!(error.transform, "Combine.globally(Sum)");
/// assert_eq!(error.message, "the total does not fit in i32");
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Error {
    /// What went wrong. After a panic, this is the panic's message.
    pub message: String,
    /// The name of the transform that was running.
    pub transform: String,
    /// The `apply` call that added the transform.
    pub applied_at: &'static Location<'static>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, line) = (self.applied_at.file(), self.applied_at.line());
        writeln!(f, "{} failed: {}", self.transform, self.message)?;
        write!(f, "  applied at {file}:{line}")
    }
}

// `main` and `unwrap` print an error with `Debug`, and that should read well too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
