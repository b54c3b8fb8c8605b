use std::collections::HashMap;

use super::group_by_key::KeepAll;
use crate::runner::positions_by_label;
use crate::time::Windowing;
use crate::{AfterCount, AfterWatermark, CombineFn, CombineGlobally, Key, KeyValue, OrFail};
use crate::{PCollection, PTransform, View};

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
/// A key that occurs twice is an error: with no order, neither value could be "the last". The
/// panes of an aggregation do have an order, so there each key gets the value of its last pane.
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
        crate::runner::learn_coder!(as_map::<P>);
        let mut numbered = input.element_wise(|pair, out| {
            out.emit((out.pane().map_or(0, |pane| pane.index), pair));
        });
        keep_every_pane(&mut numbered.handle.windowing);
        CombineGlobally::new(IntoMap, OrFail)
            .as_singleton_view()
            .expand(numbered)
    }

    fn name(&self) -> String {
        "View.AsMap".to_owned()
    }
}

/// A pane holds only the keys that fired, so the map is made of all of them, when they are in.
fn keep_every_pane(windowing: &mut Windowing) {
    if *windowing != Windowing::NONE {
        windowing.accumulates = true;
        let on_time = AfterWatermark::past_end_of_window();
        windowing.trigger = on_time.with_late_firings(AfterCount(usize::MAX)).into();
    }
}

/// Takes pairs, each with the index of the pane that it came in.
struct IntoMap;

impl<P: KeyValue<Key: Key>> CombineFn<(u32, P)> for IntoMap {
    type Accumulator = Vec<(u32, P)>;
    type Output = Result<HashMap<P::Key, P::Value>, String>;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, pairs: &mut Self::Accumulator, pair: (u32, P)) {
        KeepAll.add_input(pairs, pair);
    }

    fn merge_accumulators(&self, lists: Vec<Self::Accumulator>) -> Self::Accumulator {
        KeepAll.merge_accumulators(lists)
    }

    fn extract_output(&self, pairs: Self::Accumulator) -> Self::Output {
        let mut panes = Vec::with_capacity(pairs.len());
        for (pane, _) in &pairs {
            panes.push(*pane as usize);
        }
        let mut map = HashMap::new();
        for (_, positions) in positions_by_label(&panes) {
            let mut of_this_pane = HashMap::new();
            for position in positions {
                let (key, value) = (pairs[position].1.key(), pairs[position].1.value());
                if of_this_pane.insert(key.clone(), value.clone()).is_some() {
                    return Err(format!(
                        "the key {key:?} occurs twice; combine per key first"
                    ));
                }
            }
            for (key, value) in of_this_pane {
                map.insert(key, value);
            }
        }
        Ok(map)
    }
}
