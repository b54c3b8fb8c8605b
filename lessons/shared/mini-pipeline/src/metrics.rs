//! Numbers that a run keeps about itself, beside its results.

use std::collections::BTreeMap;
use std::panic::Location;

use crate::runner::Context;
use crate::{Element, Emitter, Error, Pipeline};

/// What a run's `DoFn`s have counted. [`Pipeline::metrics`] gives it after the run.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// struct Measure;
///
/// impl DoFn<&'static str> for Measure {
///     type Output = ();
///
///     fn process_element(&self, word: &'static str, out: &mut Emitter<()>) {
///         out.counter("words").inc();
///         out.distribution("length").update(word.len() as i64);
///     }
/// }
///
/// let pipeline = Pipeline::new();
/// pipeline.apply(Create::of(["frost", "fog"])).apply(ParDo::of(Measure));
/// pipeline.run()?;
///
/// let committed = pipeline.metrics()?.committed;
/// assert_eq!(committed.counter("words"), 2);
/// assert_eq!(committed.distribution("length").map(|lengths| lengths.max), Some(5));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Metrics {
    /// From the bundles whose results were kept, so each element counts once.
    pub committed: MetricValues,
    /// From every attempt, so an element counts again each time that its bundle is retried.
    pub attempted: MetricValues,
}

/// The counters and distributions of all steps, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MetricValues {
    counters: BTreeMap<&'static str, i64>,
    distributions: BTreeMap<&'static str, DistributionResult>,
}

/// All that a distribution keeps of its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DistributionResult {
    /// How many there were.
    pub count: i64,
    /// Their total. As in Beam, it wraps round if it outgrows an `i64`.
    pub sum: i64,
    /// The smallest.
    pub min: i64,
    /// The largest.
    pub max: i64,
}

impl MetricValues {
    /// A counter's total, which is 0 if nothing was added to it.
    pub fn counter(&self, name: &str) -> i64 {
        self.counters.get(name).copied().unwrap_or(0)
    }

    /// A distribution, or `None` if it got no value.
    pub fn distribution(&self, name: &str) -> Option<DistributionResult> {
        self.distributions.get(name).copied()
    }

    fn count(&mut self, name: &'static str, amount: i64) {
        let total = self.counters.entry(name).or_default();
        *total = total.wrapping_add(amount);
    }

    fn include(&mut self, name: &'static str, more: DistributionResult) {
        let merge = |old: &mut DistributionResult| {
            old.count += more.count;
            old.sum = old.sum.wrapping_add(more.sum);
            old.min = old.min.min(more.min);
            old.max = old.max.max(more.max);
        };
        let entry = self.distributions.entry(name);
        entry.and_modify(merge).or_insert(more);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (name, &amount) in &other.counters {
            self.count(name, amount);
        }
        for (name, &values) in &other.distributions {
            self.include(name, values);
        }
    }
}

/// A total that a `DoFn` can add to, and cannot read.
#[must_use = "call `inc` or `add` to count"]
pub struct Counter<'run>(pub(crate) &'static str, pub(crate) &'run Context<'run>);

impl Counter<'_> {
    /// Adds one.
    pub fn inc(&self) {
        self.add(1);
    }

    /// Adds `amount`, which may be negative.
    pub fn add(&self, amount: i64) {
        self.1.measure(&|values| values.count(self.0, amount));
    }
}

/// The count, sum, smallest and largest of some values, which a `DoFn` can add to.
#[must_use = "call `update` to record a value"]
pub struct Distribution<'run>(pub(crate) &'static str, pub(crate) &'run Context<'run>);

impl Distribution<'_> {
    /// Records one more value.
    pub fn update(&self, value: i64) {
        let one = DistributionResult {
            count: 1,
            sum: value,
            min: value,
            max: value,
        };
        self.1.measure(&|values| values.include(self.0, one));
    }
}

impl<O: Element> Emitter<'_, O> {
    /// The counter of this name. See [`Metrics`].
    pub fn counter(&self, name: &'static str) -> Counter<'_> {
        Counter(name, self.context)
    }

    /// The distribution of this name. See [`Metrics`].
    pub fn distribution(&self, name: &'static str) -> Distribution<'_> {
        Distribution(name, self.context)
    }
}

impl Pipeline {
    /// The metrics of the latest run, whether `run` or a `collect` started it.
    ///
    /// It is an error if nothing has run yet, or if the latest run was on a Beam runner.
    #[track_caller]
    pub fn metrics(&self) -> Result<Metrics, Error> {
        let applied_at = Location::caller();
        self.locked().metrics.clone().ok_or_else(|| Error {
            message: "only a run on the local runner leaves metrics; run the pipeline there first"
                .to_owned(),
            transform: "Metrics".to_owned(),
            applied_at,
        })
    }
}
