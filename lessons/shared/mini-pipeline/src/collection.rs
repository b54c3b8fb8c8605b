use std::fmt;
use std::marker::PhantomData;

use crate::runner::{Handle, Observation};
use crate::{Element, Error, PTransform, Pipeline, Schedule, Timeline, Trace};

/// The elements that a transform will produce, in no particular order.
///
/// It is a handle and holds no elements, so it has no `len` or `iter`. You can apply any number
/// of transforms to it, and none of them changes it.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([3, 4, 1, 2]));
/// let smallest = numbers.apply(Min::globally());
/// let largest = numbers.apply(Max::globally());
///
/// assert_eq!((smallest.collect()?, largest.collect()?), (vec![1], vec![4]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct PCollection<T> {
    pub(crate) handle: Handle,
    element: PhantomData<fn() -> T>,
}

impl<T: Element> PCollection<T> {
    pub(crate) fn new(handle: Handle) -> Self {
        #[cfg(feature = "portable")]
        handle.note_coder(crate::runner::portable::ElementCoder::of::<T>);
        let element = PhantomData;
        Self { handle, element }
    }

    /// Adds a transform that reads this collection, and returns its output. Nothing runs yet.
    #[track_caller]
    pub fn apply<P: PTransform<Self>>(&self, transform: P) -> P::Output {
        self.pipeline().expand(transform, self.clone())
    }

    /// The pipeline that this collection belongs to.
    pub fn pipeline(&self) -> &Pipeline {
        &self.handle.pipeline
    }

    /// Runs the transforms that lead to this collection, and returns its elements.
    ///
    /// This brings every element to one place, so keep it for results and for tests.
    pub fn collect(&self) -> Result<Vec<T>, Error> {
        self.run(Schedule::default(), Observation::PrintLogs).0
    }

    /// Like [`collect`](Self::collect), for tests: you choose the schedule, and `Log` is silent.
    ///
    /// ```
    /// # use mini_pipeline::{Schedule, prelude::*};
    /// let total = Pipeline::new().apply(Create::of(1..=10)).apply(Sum::globally());
    /// for seed in 0..20 {
    ///     assert_eq!(total.collect_under(Schedule::seeded(seed))?, [55]);
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    pub fn collect_under(&self, schedule: Schedule) -> Result<Vec<T>, Error> {
        self.run(schedule, Observation::Silent).0
    }

    /// Like [`collect_under`](Self::collect_under), and records what the workers did.
    pub fn trace(&self, schedule: Schedule) -> (Result<Vec<T>, Error>, Trace) {
        self.run(schedule, Observation::Trace)
    }

    /// Runs on three workers and returns a picture of their work, ready to print.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let total = Pipeline::new().apply(Create::of(1..=6)).apply(Sum::globally());
    /// let picture = total.explain()?.to_string();
    ///
    /// assert!(picture.contains("worker 2  [3, 4]"));
    /// assert!(picture.contains("3 values crossed between workers"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn explain(&self) -> Result<Trace, Error> {
        let (result, trace) = self.trace(Schedule::even(3));
        result.map(|_| trace)
    }

    /// Runs a stream and returns its [`Timeline`], ready to print.
    pub fn timeline(&self) -> Result<Timeline, Error> {
        self.explain().map(|trace| trace.timeline)
    }

    fn run(&self, schedule: Schedule, observation: Observation) -> (Result<Vec<T>, Error>, Trace) {
        let (result, trace) = self.handle.collect(schedule, observation);
        let elements = result.map(|bundles| {
            let mut elements = Vec::new();
            for bundle in bundles {
                elements.append(&mut bundle.into_vec());
            }
            elements
        });
        (elements, trace)
    }
}

impl<T> fmt::Debug for PCollection<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.handle.describe(std::any::type_name::<T>(), f)
    }
}
