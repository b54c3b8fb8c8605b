use crate::runner::{CombinePlan, Combining, accumulators_of, by_key};
use crate::{CombineFn, Element, Key, KeyValue, PCollection, PTransform};

/// Brings all the values of each key together, in no particular order.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let readings = Pipeline::new().apply(Create::of([("hut", 2), ("hut", 2)]));
/// assert_eq!(readings.apply(GroupByKey::create()).collect()?, [("hut", vec![2, 2])]);
/// # Ok::<(), Error>(())
/// ```
///
/// Every value crosses between workers, and a key's values must fit on one of them. Where a
/// summary will do, [`Combine::per_key`](crate::Combine::per_key) sends far less.
#[must_use = "a transform does nothing until it is applied"]
pub struct GroupByKey(());

impl GroupByKey {
    /// Turns `(key, value)` pairs into one `(key, values)` for each key.
    pub fn create() -> Self {
        Self(())
    }
}

impl<P: KeyValue> PTransform<PCollection<P>> for GroupByKey
where
    P::Key: Key,
{
    type Output = PCollection<(P::Key, Vec<P::Value>)>;

    fn expand(self, input: PCollection<P>) -> Self::Output {
        crate::runner::learn_coder!(pair::<P::Key, P::Value>);
        crate::runner::learn_coder!(pair::<P::Key, Vec<P::Value>>);
        let accumulators = accumulators_of::<P::Value, _>(KeepAll);
        let plan = CombinePlan {
            sends_every_value: true,
            ..CombinePlan::new(by_key::<P, Vec<P::Value>>, accumulators)
        };
        PCollection::new(Combining::after(&input.handle, plan))
    }
}

/// Grouping is combining with an accumulator that forgets nothing.
pub(super) struct KeepAll;

impl<T: Element> CombineFn<T> for KeepAll {
    type Accumulator = Vec<T>;
    type Output = Vec<T>;

    fn create_accumulator(&self) -> Vec<T> {
        Vec::new()
    }

    fn add_input(&self, values: &mut Vec<T>, input: T) {
        values.push(input);
    }

    fn merge_accumulators(&self, lists: Vec<Vec<T>>) -> Vec<T> {
        let mut values = Vec::new();
        for mut list in lists {
            values.append(&mut list);
        }
        values
    }

    fn extract_output(&self, values: Vec<T>) -> Vec<T> {
        values
    }
}
