use crate::{Element, PCollection, PTransform};

/// Starts a side branch without breaking a chain of `apply` calls: its output is its input.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let pipeline = Pipeline::new();
/// pipeline
///     .apply(Create::of(1..=10))
///     .apply(Tee::of(|numbers: PCollection<i32>| {
///         numbers.apply(Count::globally()).apply(Log::of_elements());
///     }))
///     .apply(Sum::globally())
///     .apply(Log::of_elements());
///
/// assert!(pipeline.run().is_ok()); // Prints 10 and 55.
/// ```
///
/// `Pipeline::run` runs the branch. A `collect` further down the chain does not need it, and
/// leaves it out.
#[must_use = "a transform does nothing until it is applied"]
pub struct Tee<F> {
    branch: F,
}

impl<F> Tee<F> {
    /// `branch` is called once, while the pipeline is built, to apply the branch's transforms.
    pub fn of(branch: F) -> Self {
        Self { branch }
    }
}

impl<T: Element, F: FnOnce(PCollection<T>)> PTransform<PCollection<T>> for Tee<F> {
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        (self.branch)(input.clone());
        input
    }
}
