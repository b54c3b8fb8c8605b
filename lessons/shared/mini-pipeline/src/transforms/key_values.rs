use crate::{Element, KeyValue, PCollection, PTransform};

/// Keeps the key of each `(key, value)` pair. Repeats stay: [`Distinct`](crate::Distinct) drops them.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let readings = Pipeline::new().apply(Create::of([("hut", 2), ("hut", 5)]));
/// assert_eq!(readings.apply(Keys::create()).collect()?, ["hut", "hut"]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct Keys(());

impl Keys {
    /// Turns each `(key, value)` into `key`.
    pub fn create() -> Self {
        Self(())
    }
}

impl<P: KeyValue> PTransform<PCollection<P>> for Keys {
    type Output = PCollection<P::Key>;

    fn expand(self, input: PCollection<P>) -> Self::Output {
        map_pairs(&input, |key, _| key)
    }
}

/// Keeps the value of each `(key, value)` pair.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let readings = Pipeline::new().apply(Create::of([("hut", 2), ("ridge", 5)]));
/// assert_eq!(readings.apply(Values::create()).apply(Sum::globally()).collect()?, [7]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct Values(());

impl Values {
    /// Turns each `(key, value)` into `value`.
    pub fn create() -> Self {
        Self(())
    }
}

impl<P: KeyValue> PTransform<PCollection<P>> for Values {
    type Output = PCollection<P::Value>;

    fn expand(self, input: PCollection<P>) -> Self::Output {
        map_pairs(&input, |_, value| value)
    }
}

/// Swaps the two halves of each pair, so that the next step can group by the other one.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let readings = Pipeline::new().apply(Create::of([("hut", 2)]));
/// assert_eq!(readings.apply(KvSwap::create()).collect()?, [(2, "hut")]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct KvSwap(());

impl KvSwap {
    /// Turns each `(key, value)` into `(value, key)`.
    pub fn create() -> Self {
        Self(())
    }
}

impl<P: KeyValue> PTransform<PCollection<P>> for KvSwap {
    type Output = PCollection<(P::Value, P::Key)>;

    fn expand(self, input: PCollection<P>) -> Self::Output {
        map_pairs(&input, |key, value| (value, key))
    }
}

fn map_pairs<P: KeyValue, O: Element>(
    pairs: &PCollection<P>,
    function: fn(P::Key, P::Value) -> O,
) -> PCollection<O> {
    pairs.element_wise(move |pair, out| {
        let (key, value) = pair.into_pair();
        out.emit(function(key, value));
    })
}
