use crate::{Element, GroupByKey, Key, KeyValue, Map, PCollection, PTransform};

/// Groups two keyed collections by the same keys, which is how a pipeline joins them.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let pipeline = Pipeline::new();
/// let heights = pipeline.apply(Create::of([("hut", 2400)]));
/// let readings = pipeline.apply(Create::of([("hut", -3.5)]));
/// let joined = heights.apply(CoGroupByKey::with(&readings));
///
/// assert_eq!(joined.collect()?, [("hut", (vec![2400], vec![-3.5]))]);
/// # Ok::<(), Error>(())
/// ```
///
/// A key that occurs on one side only gets an empty list for the other.
#[must_use = "a transform does nothing until it is applied"]
pub struct CoGroupByKey<K, B> {
    right: PCollection<(K, B)>,
}

impl<K: Key, B: Element> CoGroupByKey<K, B> {
    /// Gives `(key, (the input's values, right's values))` for each key on either side.
    pub fn with(right: &PCollection<(K, B)>) -> Self {
        let right = right.clone();
        Self { right }
    }
}

/// A value that remembers which input it came from.
#[derive(Clone, Debug)]
pub(crate) enum Side<A, B> {
    Left(A),
    Right(B),
}

impl<P: KeyValue<Key = K>, K: Key, B: Element> PTransform<PCollection<P>> for CoGroupByKey<K, B> {
    type Output = PCollection<(K, (Vec<P::Value>, Vec<B>))>;

    fn expand(self, left: PCollection<P>) -> Self::Output {
        crate::runner::learn_coder!(co_group::<K, P::Value, B>);
        let left = left.element_wise(|pair, out| {
            let (key, value) = pair.into_pair();
            out.emit((key, Side::<P::Value, B>::Left(value)));
        });
        let right = self.right.element_wise(|(key, value), out| {
            out.emit((key, Side::<P::Value, B>::Right(value)));
        });
        let both = PCollection::<(K, Side<P::Value, B>)>::new(left.handle.union(&[right.handle]));
        Map::new(sort_by_side).expand(GroupByKey::create().expand(both))
    }
}

fn sort_by_side<K, A, B>((key, values): (K, Vec<Side<A, B>>)) -> (K, (Vec<A>, Vec<B>)) {
    let (mut lefts, mut rights) = (Vec::new(), Vec::new());
    for value in values {
        match value {
            Side::Left(left) => lefts.push(left),
            Side::Right(right) => rights.push(right),
        }
    }
    (key, (lefts, rights))
}
