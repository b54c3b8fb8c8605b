//! What the lessons' graders share.
//!
//! - [`assert_contains_in_any_order`] compares a pipeline's output with what you expect.
//! - A [`Kata`] compares an answer with a plain-Rust oracle, on [`given`], [`typical`] and
//!   [`generated`] inputs and under many schedules. It refuses an answer that goes around the
//!   pipeline. A [`Failure`] shows the smallest input that goes wrong.
//! - [`check_combiner`] checks the laws of any combiner, without an oracle.
//! - A [`Budget`] limits what a run may move and keep.
//! - [`stream`] has inputs and an oracle for lessons on watermarks and triggers.
//! - A [`TempFolder`] holds the files of a lesson that reads or writes text.
//! - [`case`] makes a grader's case out of any other check.
//!
//! ```
//! use checks::prelude::*;
//! use mini_pipeline::prelude::*;
//!
//! let answer = |input: PCollection<i32>| input.apply(Max::globally());
//! let oracle = |numbers: Vec<i32>| vec![numbers.len() as i32];
//! let failure = Kata::transform(answer, oracle).judge(given(1..=10), "").err();
//!
//! // The largest of 1 to 10 is also their count, so this input cannot tell them apart.
//! assert!(failure.is_none());
//! assert!(Kata::transform(answer, oracle).judge(given([7, 8]), "").is_err());
//! ```

#![warn(missing_docs)]

mod around;
mod budget;
mod bundles;
mod combiner;
mod compare;
mod draw;
mod failure;
mod flood;
mod inputs;
mod kata;
mod law;
mod layout;
mod limits;
mod memory;
mod misplaced;
#[cfg(feature = "portable")]
mod on_runner;
mod panics;
mod precompiled;
mod process;
mod search;
mod session;
mod shrink;
pub mod stream;
mod temp_folder;
mod timeline;
mod trial;
mod value;

pub use budget::Budget;
pub use combiner::{
    BILLIONS, check_billions, check_combiner, written_by_learner, written_by_learner_for,
};
pub use compare::{assert_contains_in_any_order, assert_contains_in_any_order_within, rounding_of};
pub use draw::Draw;
pub use failure::Failure;
pub use flood::check_flood;
pub use inputs::{Inputs, exactly, generated, given, typical, typical_inputs};
pub use kata::Kata;
pub use law::Law;
pub use layout::mismatch;
pub use memory::{BYTES_PER_CHARACTER, check_size};
#[doc(hidden)]
pub use precompiled::precompiled;
pub use session::case;
pub use temp_folder::TempFolder;
pub use value::{Data, Value};

/// What a grader needs, in one import: `use checks::prelude::*;`
pub mod prelude {
    pub use crate::{
        BILLIONS, Budget, check_billions, check_combiner, written_by_learner,
        written_by_learner_for,
    };
    pub use crate::{
        Draw, Inputs, Kata, case, exactly, generated, given, record, typical, typical_inputs,
    };
    pub use crate::{
        assert_contains_in_any_order, assert_contains_in_any_order_within, rounding_of,
    };
}
