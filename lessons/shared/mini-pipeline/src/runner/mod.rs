//! The runner turns a description into results. `docs/runner.md` in the course is a tour of it.
//!
//! Applying a transform adds nodes to a [`Graph`]. A [`Run`] starts a [`Step`] for each node, and
//! a [`Schedule`] deals the source's elements to the workers in [`Bundle`]s. Each worker pushes
//! its bundle through the element-wise steps without storing anything, until it reaches a step
//! that must wait for all of its input, such as [`Combining`]. When its input has ended,
//! its results are dealt to the workers in turn.
//!
//! Steps learn that from a watermark, which says how far their input has got in event time. A
//! batch is only a stream whose watermark jumps straight to the end.
//!
//! Most of the code here does not know the elements' types. Generic code is compiled again for
//! each lesson at each save, so only the innermost loops are generic.

mod accumulators;
mod attempts;
mod bundle;
mod combining;
mod dice;
mod element_wise;
mod file_conflicts;
mod flatten;
mod graph;
mod instances;
mod keyed_state;
mod keys;
mod measuring;
mod open_groups;
mod outline;
mod partials;
#[cfg(feature = "portable")]
pub(crate) mod portable;
mod run;
mod schedule;
mod sharding;
mod side_input;
mod slots;
mod split;
mod stamper;
mod stamps;
mod step;
mod streaming;
mod table;
mod testing;
mod timers;
mod trigger_state;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use accumulators::accumulators_of;
pub(crate) use bundle::Bundle;
pub(crate) use combining::{CombinePlan, Combining};
pub use element_wise::Emitter;
pub(crate) use file_conflicts::FileUse;
pub(crate) use graph::{Graph, Handle};
pub(crate) use instances::Instance;
pub(crate) use keyed_state::{Cell, StatefulPlan};
pub(crate) use keys::{by_key, one_key, scatter_by_key};
pub(crate) use run::{Observation, Run};
pub use schedule::{Liberty, Schedule};
pub(crate) use split::positions_by_label;
pub(crate) use stamps::{Column, Stamp, Stamps};
pub(crate) use step::{Context, Step, stateless};

/// The environment variable that names another runner than this one.
const RUNNER_VARIABLE: &str = "PIPELINE_RUNNER";

/// Tells a Beam runner how to encode a type that a transform builds: see `portable/recipes.rs`.
macro_rules! learn_coder {
    ($($recipe:tt)*) => {
        #[cfg(feature = "portable")]
        $crate::runner::portable::recipes::$($recipe)*();
    };
}
pub(crate) use learn_coder;

/// Locks a mutex even if user code panicked while it was held: that run is ending in an error.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
