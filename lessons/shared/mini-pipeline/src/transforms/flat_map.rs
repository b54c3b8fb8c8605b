use crate::{Beside, Element, PCollection, PTransform, View};

/// Turns each element into any number of others: none, one or many.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let sizes = Pipeline::new().apply(Create::of([2, 0, 3]));
/// let copies = sizes.apply(FlatMap::new(|size: usize| vec!['x'; size]));
///
/// assert_eq!(copies.collect()?, ['x'; 5]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct FlatMap<F> {
    function: F,
}

impl<F> FlatMap<F> {
    /// Replaces each element with the items of what `function` returns: a `Vec`, an `Option`, a
    /// range or any other iterator that does not borrow from the element.
    pub fn new<T, I>(function: F) -> Self
    where
        F: Fn(T) -> I,
    {
        Self { function }
    }
}

impl<T: Element, I: IntoIterator<Item: Element>, F> PTransform<PCollection<T>> for FlatMap<F>
where
    F: Fn(T) -> I + Send + Sync + 'static,
{
    type Output = PCollection<I::Item>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        input.element_wise(move |element, out| {
            for item in (self.function)(element) {
                out.emit(item);
            }
        })
    }
}

impl<S: Element, F> FlatMap<Beside<S, F>> {
    /// Like [`new`](Self::new), and `function` also gets the value of a [`View`].
    pub fn with_side_input<T, I>(view: &View<S>, function: F) -> Self
    where
        F: Fn(T, &S) -> I,
    {
        let function = Beside::new(view, function);
        Self { function }
    }
}

impl<T: Element, S: Element, I: IntoIterator<Item: Element>, F> PTransform<PCollection<T>>
    for FlatMap<Beside<S, F>>
where
    F: Fn(T, &S) -> I + Send + Sync + 'static,
{
    type Output = PCollection<I::Item>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        let Beside { view, function } = self.function;
        input.element_wise_beside(&view, move |element, side, out| {
            for item in function(element, side) {
                out.emit(item);
            }
        })
    }
}
