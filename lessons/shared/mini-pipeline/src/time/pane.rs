use std::fmt;

/// One of the results that an aggregation gives for the same key and window.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let pane = Pane { index: 2, timing: Timing::OnTime };
/// assert_eq!(format!("{pane:?}"), "pane 2 (on time)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pane {
    /// How many panes came before this one.
    pub index: u32,
    /// Where the watermark stood when it was fired.
    pub timing: Timing,
}

/// When a [`Pane`] was fired, compared with the watermark passing the end of its window.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// assert!(Timing::Early < Timing::OnTime && Timing::OnTime < Timing::Late);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Timing {
    /// Before: more elements are expected.
    Early,
    /// At that moment: the window is believed to be complete.
    OnTime,
    /// After: an element came although none was expected.
    Late,
}

impl Timing {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Early => "early",
            Self::OnTime => "on time",
            Self::Late => "late",
        }
    }
}

impl fmt::Debug for Pane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pane {} ({})", self.index, self.timing.in_words())
    }
}
