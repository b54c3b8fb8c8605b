use std::fmt;

use num_traits::ToPrimitive;

use super::{compensated, usage};
use crate::{Coder, Combine, CombineFn, CombineGlobally, CombinePerKey, DecodeError};

/// The arithmetic mean of the elements, as an `f64` whatever their number type.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of(1..=4));
/// assert_eq!(numbers.apply(Mean::globally()).collect()?, [2.5]);
/// # Ok::<(), Error>(())
/// ```
pub struct Mean;

impl Mean {
    /// The mean of all elements, which is NaN for an empty collection.
    pub fn globally() -> CombineGlobally<MeanFn> {
        Combine::globally(MeanFn)
    }

    /// The mean of each key's values.
    pub fn per_key() -> CombinePerKey<MeanFn> {
        Combine::per_key(MeanFn)
    }
}

/// What [`Mean`] can average: every type with num-traits' [`ToPrimitive`].
///
/// ```
/// # use mini_pipeline::Number;
/// assert_eq!(7_u8.as_f64(), 7.0);
/// ```
#[diagnostic::on_unimplemented(
    message = "`Mean` cannot average elements of type `{Self}`",
    label = "this needs numbers",
    note = "turn each element into a number with `Map` first; for `(key, value)` pairs, use `per_key()`"
)]
pub trait Number {
    /// The nearest `f64`, or NaN if there is none.
    fn as_f64(&self) -> f64;
}

#[diagnostic::do_not_recommend]
impl<T: ToPrimitive> Number for T {
    fn as_f64(&self) -> f64 {
        self.to_f64().unwrap_or(f64::NAN)
    }
}

/// The combiner behind [`Mean`].
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// assert_eq!(numbers.apply(Combine::globally(MeanFn)).collect()?, [3.0]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MeanFn;

/// Means cannot be merged, but counts and sums can. So [`MeanFn`] keeps those and divides last.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let mut accumulator = CombineFn::<i32>::create_accumulator(&MeanFn);
/// MeanFn.add_input(&mut accumulator, 7);
/// assert_eq!(format!("{accumulator:?}"), "7.0/1");
/// ```
#[derive(Clone, Copy, Default)]
pub struct MeanAccumulator {
    /// How many inputs there were.
    pub count: u64,
    /// Their total.
    pub sum: f64,
    /// What `sum` has lost by rounding. Without it, the error would grow with the count.
    pub lost: f64,
}

impl<T: Number> CombineFn<T> for MeanFn {
    type Accumulator = MeanAccumulator;
    type Output = f64;

    fn create_accumulator(&self) -> MeanAccumulator {
        usage::note();
        MeanAccumulator::default()
    }

    fn add_input(&self, so_far: &mut MeanAccumulator, input: T) {
        so_far.count += 1;
        compensated::add(&mut so_far.sum, &mut so_far.lost, input.as_f64());
    }

    fn merge_accumulators(&self, parts: Vec<MeanAccumulator>) -> MeanAccumulator {
        usage::note();
        let mut merged = MeanAccumulator::default();
        for part in parts {
            merged.count += part.count;
            merged.lost += part.lost;
            compensated::add(&mut merged.sum, &mut merged.lost, part.sum);
        }
        merged
    }

    fn extract_output(&self, all: MeanAccumulator) -> f64 {
        // With no input this is 0.0 / 0.0, which is NaN.
        compensated::divide(all.sum, all.lost, all.count as f64)
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<MeanAccumulator>> {
        Some(self)
    }
}

/// Sixteen bytes, as in Beam's Java SDK: the count and then the sum, highest byte first.
impl Coder<MeanAccumulator> for MeanFn {
    fn encode(&self, value: &MeanAccumulator) -> Vec<u8> {
        [value.count.to_be_bytes(), value.total().to_be_bytes()].concat()
    }

    fn decode(&self, bytes: &[u8]) -> Result<MeanAccumulator, DecodeError> {
        match bytes.as_chunks() {
            (&[count, sum], []) => Ok(MeanAccumulator {
                count: u64::from_be_bytes(count),
                sum: f64::from_be_bytes(sum),
                lost: 0.0,
            }),
            ([] | [_], _) => Err(DecodeError::Truncated),
            _ => Err(DecodeError::Overlong),
        }
    }
}

impl MeanAccumulator {
    fn total(&self) -> f64 {
        compensated::total(self.sum, self.lost)
    }
}

impl PartialEq for MeanAccumulator {
    fn eq(&self, other: &Self) -> bool {
        (self.count, self.total()) == (other.count, other.total())
    }
}

impl fmt::Debug for MeanAccumulator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        usage::note();
        write!(f, "{:?}/{}", self.total(), self.count)
    }
}
