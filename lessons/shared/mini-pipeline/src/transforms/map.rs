use crate::{Beside, Element, PCollection, PTransform, View};

/// Turns each element into exactly one other.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let words = Pipeline::new().apply(Create::of(["beam"]));
/// let lengths = words.apply(Map::new(|word: &str| word.len()));
///
/// assert_eq!(lengths.collect()?, [4]);
/// # Ok::<(), Error>(())
/// ```
///
/// Write the type of the closure's argument: Rust can seldom infer it through `apply`. Workers call
/// the closure in any order and at the same time, so it should depend on its argument alone.
#[must_use = "a transform does nothing until it is applied"]
pub struct Map<F> {
    function: F,
}

impl<F> Map<F> {
    /// Replaces each element with what `function` returns for it.
    // With the bound here too, a closure may write `&str` for `&'static str` and still return it.
    pub fn new<T, O>(function: F) -> Self
    where
        F: Fn(T) -> O,
    {
        Self { function }
    }
}

impl<T: Element, O: Element, F> PTransform<PCollection<T>> for Map<F>
where
    F: Fn(T) -> O + Send + Sync + 'static,
{
    type Output = PCollection<O>;

    fn expand(self, input: PCollection<T>) -> PCollection<O> {
        input.element_wise(move |element, out| out.emit((self.function)(element)))
    }
}

impl<S: Element, F> Map<Beside<S, F>> {
    /// Like [`new`](Self::new), and `function` also gets the value of a [`View`].
    pub fn with_side_input<T, O>(view: &View<S>, function: F) -> Self
    where
        F: Fn(T, &S) -> O,
    {
        let function = Beside::new(view, function);
        Self { function }
    }
}

impl<T: Element, S: Element, O: Element, F> PTransform<PCollection<T>> for Map<Beside<S, F>>
where
    F: Fn(T, &S) -> O + Send + Sync + 'static,
{
    type Output = PCollection<O>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        let Beside { view, function } = self.function;
        input.element_wise_beside(&view, move |element, side, out| {
            out.emit(function(element, side))
        })
    }
}
