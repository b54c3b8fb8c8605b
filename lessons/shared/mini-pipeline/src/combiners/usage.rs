//! Lets a lesson's checks see that a learner's combiner hands its work to a built-in one.
//!
//! A built-in combiner notes its use once for each accumulator, since `add_input` must stay fast.

use std::cell::Cell;

thread_local! {
    static USES: Cell<u64> = const { Cell::new(0) };
}

pub(super) fn note() {
    USES.set(USES.get() + 1);
}

/// A number that rises when this thread uses a built-in combiner, or prints its accumulator.
#[doc(hidden)]
pub fn uses_of_built_ins() -> u64 {
    USES.get()
}
