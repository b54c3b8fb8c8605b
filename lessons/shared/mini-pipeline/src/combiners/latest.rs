use crate::{CombineFn, CombineGlobally, CombinePerKey, Element, Key, KeyValue, OrNothing};
use crate::{PCollection, PTransform, Timestamp};

/// The element with the latest timestamp, whenever it arrived.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let skies = Pipeline::new()
///     .apply(Create::of([("rain", 70), ("fog", 90), ("sun", 20)]))
///     .apply(WithTimestamps::of(|row: &(&str, i64)| Timestamp::from_seconds(row.1)))
///     .apply(Keys::create());
/// assert_eq!(skies.apply(Latest::globally()).collect()?, ["fog"]);
/// # Ok::<(), Error>(())
/// ```
///
/// Of several elements with the latest timestamp, any one may come out, as in Beam. Like the result
/// of every combine, it is stamped with its window's last moment and not with its own time.
pub struct Latest;

impl Latest {
    /// The latest of all elements. An empty collection gives no element.
    pub fn globally() -> LatestGlobally {
        LatestGlobally(())
    }

    /// The latest of each key's values.
    pub fn per_key() -> LatestPerKey {
        LatestPerKey(())
    }
}

/// The transform that [`Latest::globally`] returns.
#[must_use = "a transform does nothing until it is applied"]
pub struct LatestGlobally(());

impl<T: Element> PTransform<PCollection<T>> for LatestGlobally {
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        crate::runner::learn_coder!(latest::<T>);
        // A combiner sees only values, so each timestamp has to become part of one.
        let stamped = input.element_wise(|value, out| out.emit((out.timestamp(), value)));
        CombineGlobally::new(LatestFn, OrNothing)
            .without_defaults()
            .expand(stamped)
    }

    fn name(&self) -> String {
        "Latest.globally".to_owned()
    }
}

/// The transform that [`Latest::per_key`] returns.
#[must_use = "a transform does nothing until it is applied"]
pub struct LatestPerKey(());

impl<P: KeyValue<Key: Key>> PTransform<PCollection<P>> for LatestPerKey {
    type Output = PCollection<(P::Key, P::Value)>;

    fn expand(self, input: PCollection<P>) -> Self::Output {
        crate::runner::learn_coder!(latest::<P::Value>);
        let stamped = input.element_wise(|pair, out| {
            let (key, value) = pair.into_pair();
            out.emit((key, (out.timestamp(), value)));
        });
        CombinePerKey::new(LatestFn, OrNothing).expand(stamped)
    }

    fn name(&self) -> String {
        "Latest.perKey".to_owned()
    }
}

struct LatestFn;

impl<T: Element> CombineFn<(Timestamp, T)> for LatestFn {
    type Accumulator = Option<(Timestamp, T)>;
    type Output = Option<T>;

    fn create_accumulator(&self) -> Self::Accumulator {
        None
    }

    fn add_input(&self, latest: &mut Self::Accumulator, input: (Timestamp, T)) {
        if latest.as_ref().is_none_or(|(time, _)| input.0 > *time) {
            *latest = Some(input);
        }
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut latest = None;
        for part in parts.into_iter().flatten() {
            self.add_input(&mut latest, part);
        }
        latest
    }

    fn extract_output(&self, latest: Self::Accumulator) -> Option<T> {
        latest.map(|(_, value)| value)
    }
}
