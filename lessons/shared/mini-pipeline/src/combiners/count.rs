use super::usage;
use crate::{Coder, DecodeError, VarIntCoder};
use crate::{Combine, CombineFn, CombineGlobally, CombinePerKey};
use crate::{Key, Map, PCollection, PTransform};

/// How many elements there are, whatever their values.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let sales = Pipeline::new().apply(Create::of([("tea", 3), ("tea", 3)]));
///
/// assert_eq!(sales.apply(Count::globally()).collect()?, [2]);
/// assert_eq!(sales.apply(Count::per_key()).collect()?, [("tea", 2)]);
/// assert_eq!(sales.apply(Count::per_element()).collect()?, [(("tea", 3), 2)]);
/// # Ok::<(), Error>(())
/// ```
pub struct Count;

impl Count {
    /// The number of elements, which is 0 for an empty collection.
    pub fn globally() -> CombineGlobally<CountFn> {
        Combine::globally(CountFn)
    }

    /// The number of values that each key has.
    pub fn per_key() -> CombinePerKey<CountFn> {
        Combine::per_key(CountFn)
    }

    /// Each different element, with how often it occurs.
    pub fn per_element() -> CountPerElement {
        CountPerElement
    }
}

/// The transform that [`Count::per_element`] returns.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let letters = Pipeline::new().apply(Create::of(['o', 'o']));
/// assert_eq!(letters.apply(Count::per_element()).collect()?, [('o', 2)]);
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct CountPerElement;

impl<T: Key> PTransform<PCollection<T>> for CountPerElement {
    type Output = PCollection<(T, u64)>;

    fn expand(self, input: PCollection<T>) -> Self::Output {
        // `expand` where you would write `apply`, so that errors point at the caller's line.
        let keyed_by_itself = Map::new(|element: T| (element, ())).expand(input);
        Count::per_key().expand(keyed_by_itself)
    }

    fn name(&self) -> String {
        "Count.PerElement".to_owned()
    }
}

/// The combiner behind [`Count`].
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// assert_eq!(numbers.apply(Combine::globally(CountFn)).collect()?, [3]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CountFn;

/// How many inputs [`CountFn`] has seen.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// assert_eq!(CountFn.encode(&CountAccumulator(300)), [0xac, 0x02]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CountAccumulator(pub u64);

impl std::fmt::Debug for CountAccumulator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        usage::note();
        self.0.fmt(f)
    }
}

impl<T> CombineFn<T> for CountFn {
    type Accumulator = CountAccumulator;
    type Output = u64;

    fn create_accumulator(&self) -> CountAccumulator {
        usage::note();
        CountAccumulator(0)
    }

    fn add_input(&self, count: &mut CountAccumulator, _input: T) {
        count.0 += 1;
    }

    fn merge_accumulators(&self, counts: Vec<CountAccumulator>) -> CountAccumulator {
        usage::note();
        // Counts are added, not counted: merging is not the same as adding an input.
        CountAccumulator(counts.iter().map(|count| count.0).sum())
    }

    fn extract_output(&self, count: CountAccumulator) -> u64 {
        count.0
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<CountAccumulator>> {
        Some(self)
    }
}

impl Coder<CountAccumulator> for CountFn {
    fn encode(&self, count: &CountAccumulator) -> Vec<u8> {
        VarIntCoder.encode(&count.0)
    }

    fn decode(&self, bytes: &[u8]) -> Result<CountAccumulator, DecodeError> {
        VarIntCoder.decode(bytes).map(CountAccumulator)
    }
}
