use crate::{CombineGlobally, Element, PCollection, PTransform};

/// One value that the pipeline computes, for another transform to read as a side input.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 9]));
/// let mean = numbers.apply(Mean::globally().as_singleton_view());
/// let above = Filter::with_side_input(&mean, |x: &i32, mean: &f64| f64::from(*x) > *mean);
///
/// assert_eq!(numbers.apply(above).collect()?, [9]);
/// # Ok::<(), Error>(())
/// ```
///
/// Every worker gets the whole value, so it should be small.
#[derive(Clone, Debug)]
pub struct View<T> {
    pub(crate) values: PCollection<T>,
}

/// The transform that [`CombineGlobally::as_singleton_view`] returns.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// let total: View<i32> = numbers.apply(Sum::globally().as_singleton_view());
/// let rest = numbers.apply(Map::with_side_input(&total, |x: i32, total: &i32| total - x));
/// assert_eq!(rest.apply(Min::globally()).collect()?, [3]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct AsSingletonView<F, Last>(CombineGlobally<F, Last>);

impl<F, Last> CombineGlobally<F, Last> {
    /// Makes the result a [`View`], which other transforms can take as a side input.
    /// Under windows it has one value for each, and an empty window has the default.
    pub fn as_singleton_view(mut self) -> AsSingletonView<F, Last> {
        self.is_view = true;
        AsSingletonView(self)
    }
}

impl<T: Element, O: Element, F, Last> PTransform<PCollection<T>> for AsSingletonView<F, Last>
where
    CombineGlobally<F, Last>: PTransform<PCollection<T>, Output = PCollection<O>>,
{
    type Output = View<O>;

    fn expand(self, input: PCollection<T>) -> View<O> {
        let values = self.0.expand(input);
        View { values }
    }

    fn name(&self) -> String {
        self.0.name()
    }
}

/// The function of a `Map`, `FlatMap` or `Filter`, together with the view that it reads.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// let max = numbers.apply(Max::globally().as_singleton_view());
/// let is_max: Filter<Beside<i32, _>> = Filter::with_side_input(&max, i32::eq);
/// assert_eq!(numbers.apply(is_max).collect()?, [6]);
/// # Ok::<(), Error>(())
/// ```
pub struct Beside<S, F> {
    pub(crate) view: View<S>,
    pub(crate) function: F,
}

impl<S: Element, F> Beside<S, F> {
    pub(crate) fn new(view: &View<S>, function: F) -> Self {
        let view = view.clone();
        Self { view, function }
    }
}
