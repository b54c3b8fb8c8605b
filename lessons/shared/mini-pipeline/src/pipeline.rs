use std::fmt;
use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::runner::{Graph, Observation, lock};
use crate::{Error, PTransform, Schedule};

/// A description of work: some sources, and the transforms applied to them.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let pipeline = Pipeline::new();
/// pipeline.apply(Create::of(["hello"])).apply(Log::of_elements());
///
/// assert!(pipeline.run().is_ok()); // Prints "hello".
/// ```
#[derive(Clone, Default)]
pub struct Pipeline {
    graph: Arc<Mutex<Graph>>,
}

impl Pipeline {
    /// A pipeline with nothing in it yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a source, such as [`Create`](crate::Create), and returns its collection.
    #[track_caller]
    pub fn apply<P: PTransform<Pipeline>>(&self, source: P) -> P::Output {
        self.expand(source, self.clone())
    }

    /// Runs every transform that has been applied, and waits for the end.
    ///
    /// A run that fails changes no file.
    pub fn run(&self) -> Result<(), Error> {
        let (result, _) = self.execute(None, Schedule::default(), Observation::PrintLogs);
        result.map(drop)
    }

    /// A numbered line for each transform, with the lines that it reads from. Nothing runs.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let pipeline = Pipeline::new();
    /// pipeline.apply(Create::of([1])).apply(Log::of_elements());
    ///
    /// assert_eq!(pipeline.graph(), " 1  Create\n 2  Log     ← 1");
    /// ```
    pub fn graph(&self) -> String {
        self.locked().outline()
    }

    /// Whether any part of the pipeline has been run, by [`run`](Self::run) or by a `collect`.
    pub fn has_run(&self) -> bool {
        self.runs() > 0
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.graph, &other.graph)
    }

    /// Expands a transform, and marks the steps that it adds with its name and the caller's line.
    #[track_caller]
    pub(crate) fn expand<I, P: PTransform<I>>(&self, transform: P, input: I) -> P::Output {
        self.enter(transform.name(), Location::caller());
        let output = transform.expand(input);
        self.leave();
        output
    }

    // Apart from `expand`, which is compiled again for each transform.
    fn enter(&self, transform: String, applied_at: &'static Location<'static>) {
        self.locked().enter(transform, applied_at);
    }

    fn leave(&self) {
        self.locked().leave();
    }

    pub(crate) fn locked(&self) -> MutexGuard<'_, Graph> {
        lock(&self.graph)
    }
}

impl fmt::Debug for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pipeline")
    }
}
