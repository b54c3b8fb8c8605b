//! Apache Beam's model of data processing, with a runner for one machine.
//!
//! You describe the work first and run it afterwards. That leaves the runner free to split the
//! elements between workers, which is what lets the same description run on a cluster.
//!
//! ```
//! use mini_pipeline::prelude::*;
//!
//! let pipeline = Pipeline::new();
//! let numbers = pipeline.apply(Create::of(1..=10));
//! let mean = numbers.apply(Mean::globally()); // Nothing has run yet.
//!
//! assert_eq!(mean.collect()?, [5.5]);
//! # Ok::<(), Error>(())
//! ```
//!
//! # Reading the source
//!
//! The model can be read in an evening:
//!
//! 1. [`Pipeline`], [`PCollection`] and [`PTransform`] are the vocabulary.
//! 2. [`CombineFn`] is the idea behind every aggregation. `combiners/mean.rs` is a short one.
//! 3. `transforms/` has the transforms. Start with `map.rs`, and leave the text files for later.
//! 4. `time/` adds windows and triggers. The rest makes sense without it.
//!
//! `runner/` does the work, and takes longer. `docs/runner.md` in the course follows one small
//! pipeline through it, and says which files you can skip.
//!
//! This crate is independent of the Apache Software Foundation.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod coder;
mod coder_macro;
mod collection;
mod combiners;
mod element;
mod error;
mod files;
mod metrics;
mod pipeline;
mod runner;
mod time;
mod trace;
mod transform;
mod transforms;

pub use coder::*;
pub use collection::PCollection;
pub use combiners::*;
pub use element::{Element, Key, KeyValue};
pub use error::Error;
pub use metrics::{Counter, Distribution, DistributionResult, MetricValues, Metrics};
pub use pipeline::Pipeline;
#[cfg(feature = "portable")]
#[doc(hidden)]
pub use portable_runner::coders;
pub use runner::{Emitter, Liberty, Schedule};
pub use time::*;
pub use trace::{Emitted, Shuffle, Timeline, Trace};
pub use transform::PTransform;
pub use transforms::*;

/// What a lesson needs, in one import: `use mini_pipeline::prelude::*;`
pub mod prelude {
    pub use std::collections::HashMap;
    pub use std::time::Duration;

    pub use crate::{Element, Error, PCollection, PTransform, Pipeline};

    // Elements
    pub use crate::{Create, DoFn, Emitter, Filter, FlatMap, Log, Map, ParDo, TextIO, WithKeys};
    pub use crate::{Keys, KvSwap, Values};

    // Aggregation
    pub use crate::{BinaryFn, Coder, Combine, CombineFn, DecodeError, ListFn};
    pub use crate::{CoGroupByKey, Count, Distinct, GroupByKey, Latest, Max, Mean, Min, Sum, Top};
    pub use crate::{CountFn, MaxFn, MeanFn, MinFn, SumFn, TopFn};

    // Shapes
    pub use crate::{AsMap, Flatten, Partition, Tagged, Tee, View};

    // State
    pub use crate::{BundleEnd, LifecycleDoFn, Metrics, StatefulDoFn, Timers};

    // Time
    pub use crate::{AfterAll, AfterEach, AfterFirst, AfterProcessingTime, Repeatedly, Trigger};
    pub use crate::{AfterCount, AfterWatermark, Pane, Reify, TestStream, Timing, Windowed};
    pub use crate::{FixedWindows, GlobalWindows, Sessions, SlidingWindows};
    pub use crate::{Timestamp, Window, WindowInto, WithTimestamps};
}

#[cfg(all(doctest, feature = "test-pages"))]
mod pages {
    #[doc = include_str!("../../../../docs/own-project.md")]
    struct OwnProject;

    #[doc = include_str!("../../../../docs/runner.md")]
    struct Tour;

    #[doc = include_str!("../../../../docs/transforms.md")]
    struct Transforms;
}
