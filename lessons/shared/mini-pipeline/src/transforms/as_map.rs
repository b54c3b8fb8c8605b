use std::collections::HashMap;

use super::group_by_key::KeepAll;
use crate::{CombineFn, CombineGlobally, Key, KeyValue, OrFail, PCollection, PTransform, View};

/// Turns `(key, value)` pairs into a [`View`] of a map, for looking values up.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let pipeline = Pipeline::new();
/// let heights = pipeline.apply(Create::of([("hut", 2400)])).apply(AsMap::view());
/// let look_up = |station: &str, heights: &HashMap<&str, i32>| heights.get(station).copied();
///
/// let found = pipeline.apply(Create::of(["hut"])).apply(Map::with_side_input(&heights, look_up));
/// assert_eq!(found.collect()?, [Some(2400)]);
/// # Ok::<(), Error>(())
/// ```
///
/// A key that occurs twice is an error: with no order, neither value could be "the last".
#[must_use = "a transform does nothing until it is applied"]
pub struct AsMap(());

impl AsMap {
    /// Every worker gets the whole map. For two large collections, use `CoGroupByKey`.
    pub fn view() -> Self {
        Self(())
    }
}

impl<P: KeyValue> PTransform<PCollection<P>> for AsMap
where
    P::Key: Key,
{
    type Output = View<HashMap<P::Key, P::Value>>;

    fn expand(self, input: PCollection<P>) -> Self::Output {
        CombineGlobally::new(IntoMap, OrFail)
            .as_singleton_view()
            .expand(input)
    }

    fn name(&self) -> String {
        "View.AsMap".to_owned()
    }
}

struct IntoMap;

impl<P: KeyValue<Key: Key>> CombineFn<P> for IntoMap {
    type Accumulator = Vec<P>;
    type Output = Result<HashMap<P::Key, P::Value>, String>;

    fn create_accumulator(&self) -> Vec<P> {
        Vec::new()
    }

    fn add_input(&self, pairs: &mut Vec<P>, pair: P) {
        KeepAll.add_input(pairs, pair);
    }

    fn merge_accumulators(&self, lists: Vec<Vec<P>>) -> Vec<P> {
        KeepAll.merge_accumulators(lists)
    }

    fn extract_output(&self, pairs: Vec<P>) -> Self::Output {
        let mut map = HashMap::new();
        for pair in pairs {
            let (key, value) = pair.into_pair();
            if map.insert(key.clone(), value).is_some() {
                return Err(format!(
                    "the key {key:?} occurs twice; combine per key first"
                ));
            }
        }
        Ok(map)
    }
}
