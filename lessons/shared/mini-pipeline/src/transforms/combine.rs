use std::any::type_name;

use super::finish::{finish_each, finish_each_key};
use crate::runner::{CombinePlan, Combining, accumulators_of, by_key, one_key, scatter_by_key};
use crate::transform::short_name;
use crate::{AsIs, CombineFn, Element, Finish, Key, KeyValue, PCollection, PTransform};
use crate::{OrDefault, OrNothing};

/// Aggregates elements with a [`CombineFn`]. `Count`, `Sum`, `Mean`, `Min` and `Max` are all this.
///
/// ```
/// # use mini_pipeline::{CountFn, MeanFn, prelude::*};
/// let scores = Pipeline::new().apply(Create::of([("a", 1), ("a", 2)]));
///
/// assert_eq!(scores.apply(Combine::globally(CountFn)).collect()?, [2]);
/// assert_eq!(scores.apply(Combine::per_key(MeanFn)).collect()?, [("a", 1.5)]);
/// # Ok::<(), Error>(())
/// ```
pub struct Combine;

impl Combine {
    /// One result for the whole collection. An empty one gives a fresh accumulator's output.
    pub fn globally<F>(combiner: F) -> CombineGlobally<F> {
        CombineGlobally::new(combiner, AsIs)
    }

    /// One `(key, result)` for each key that occurs in a collection of `(key, value)`.
    pub fn per_key<F>(combiner: F) -> CombinePerKey<F> {
        CombinePerKey::new(combiner, AsIs)
    }
}

/// The transform that [`Combine::globally`] returns.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// let mean = Combine::globally(MeanFn).without_defaults().with_fanout(2);
/// assert_eq!(numbers.apply(mean).collect()?, [3.0]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct CombineGlobally<F, Last = AsIs> {
    combiner: F,
    last_touch: Last,
    has_default: bool,
    pub(super) is_view: bool,
    fanout: usize,
}

impl<F, Last> CombineGlobally<F, Last> {
    pub(crate) fn new(combiner: F, last_touch: Last) -> Self {
        Self {
            combiner,
            last_touch,
            has_default: true,
            is_view: false,
            fanout: 0,
        }
    }

    /// Gives no element for an empty collection.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let nothing = Pipeline::new().apply(Create::of(Vec::<i32>::new()));
    ///
    /// assert_eq!(nothing.apply(Sum::globally()).collect()?, [0]);
    /// assert_eq!(nothing.apply(Sum::globally().without_defaults()).collect()?, []);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn without_defaults(mut self) -> Self {
        self.has_default = false;
        self
    }

    /// Merges in two rounds, first in `fanout` groups and then those, so that no one worker has
    /// to merge everything. The result is the same. Below 2 it does nothing.
    ///
    /// ```
    /// # use mini_pipeline::{Schedule, prelude::*};
    /// let numbers = Pipeline::new().apply(Create::of(1..=100));
    /// let (total, trace) = numbers.apply(Sum::globally().with_fanout(4)).trace(Schedule::even(16));
    ///
    /// assert_eq!((total?, trace.shuffles[0].widest_merge()), (vec![5050], 4));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn with_fanout(mut self, fanout: usize) -> Self {
        self.fanout = fanout;
        self
    }
}

impl<F> CombineGlobally<F, OrNothing> {
    /// Gives `default` for an empty collection. It takes no part when there are elements.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let nothing = Pipeline::new().apply(Create::of(Vec::<i32>::new()));
    /// assert_eq!(nothing.apply(Min::globally().with_default(-1)).collect()?, [-1]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn with_default<T>(self, default: T) -> CombineGlobally<F, OrDefault<T>> {
        CombineGlobally {
            fanout: self.fanout,
            ..CombineGlobally::new(self.combiner, OrDefault(default))
        }
    }
}

impl<T: Element, F, Last> PTransform<PCollection<T>> for CombineGlobally<F, Last>
where
    F: CombineFn<T>,
    Last: Finish<F::Output>,
{
    type Output = PCollection<Last::Output>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        let plan = CombinePlan {
            has_default: self.has_default,
            is_view: self.is_view,
            fanout: self.fanout,
            ..CombinePlan::new(one_key, accumulators_of(self.combiner))
        };
        finish_each(Combining::after(&input.handle, plan), self.last_touch)
    }

    fn name(&self) -> String {
        beam_name("globally", type_name::<F>())
    }
}

/// The transform that [`Combine::per_key`] returns.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let words = Pipeline::new().apply(Create::of([("fog", 1), ("fog", 2)]));
/// assert_eq!(words.apply(Combine::per_key(MaxFn)).collect()?, [("fog", Some(2))]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct CombinePerKey<F, Last = AsIs> {
    combiner: F,
    last_touch: Last,
    fanout: usize,
}

impl<F, Last> CombinePerKey<F, Last> {
    pub(crate) fn new(combiner: F, last_touch: Last) -> Self {
        Self {
            combiner,
            last_touch,
            fanout: 0,
        }
    }

    /// Does for each key what [`with_fanout`](CombineGlobally::with_fanout) does. It pays when
    /// one key is so common that nearly every worker has an accumulator for it.
    ///
    /// ```
    /// # use mini_pipeline::prelude::*;
    /// let visits = Pipeline::new().apply(Create::of([("hot", ()); 100]));
    /// let counts = visits.apply(Count::per_key().with_hot_key_fanout(4));
    ///
    /// assert_eq!(counts.collect()?, [("hot", 100)]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn with_hot_key_fanout(mut self, fanout: usize) -> Self {
        self.fanout = fanout;
        self
    }
}

impl<P: KeyValue, F, Last> PTransform<PCollection<P>> for CombinePerKey<F, Last>
where
    P::Key: Key,
    F: CombineFn<P::Value>,
    Last: Finish<F::Output>,
{
    type Output = PCollection<(P::Key, Last::Output)>;

    fn expand(self, input: PCollection<P>) -> Self::Output {
        crate::runner::learn_coder!(pair::<P::Key, P::Value>);
        let plan = CombinePlan {
            fanout: self.fanout,
            scatter: Some(scatter_by_key::<P>),
            ..CombinePlan::new(by_key::<P, F::Output>, accumulators_of(self.combiner))
        };
        finish_each_key(Combining::after(&input.handle, plan), self.last_touch)
    }

    fn name(&self) -> String {
        beam_name("perKey", type_name::<F>())
    }
}

/// Beam names a combine after its combiner, without the `Fn`: `Combine.globally(Mean)`.
fn beam_name(form: &str, combiner_type: &str) -> String {
    let name = format!("Combine.{form}({})", short_name(combiner_type));
    name.replace("Fn)", ")").replace("Fn,", ",")
}
