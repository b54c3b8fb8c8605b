use crate::{Element, PCollection, PTransform};

/// Keeps some elements and drops the others.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 3]));
/// let even = numbers.apply(Filter::by(|x: &i32| x % 2 == 0));
///
/// assert_eq!(even.collect()?, [2]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct Filter<F> {
    keep: F,
}

impl<F> Filter<F> {
    /// Keeps the elements for which `keep` is true. It only looks, so it takes a reference.
    pub fn by(keep: F) -> Self {
        Self { keep }
    }
}

impl<T: Element, F> PTransform<PCollection<T>> for Filter<F>
where
    F: Fn(&T) -> bool + Send + Sync + 'static,
{
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        input.element_wise(move |element, out| {
            if (self.keep)(&element) {
                out.emit(element);
            }
        })
    }
}
