use crate::{Beside, Element, PCollection, PTransform, View};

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

impl<S: Element, F> Filter<Beside<S, F>> {
    /// Like [`by`](Self::by), and `keep` also gets the value of a [`View`].
    pub fn with_side_input(view: &View<S>, keep: F) -> Self {
        let keep = Beside::new(view, keep);
        Self { keep }
    }
}

impl<T: Element, S: Element, F> PTransform<PCollection<T>> for Filter<Beside<S, F>>
where
    F: Fn(&T, &S) -> bool + Send + Sync + 'static,
{
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        let Beside { view, function } = self.keep;
        input.element_wise_beside(&view, move |element, side, out| {
            if function(&element, side) {
                out.emit(element);
            }
        })
    }
}
