use std::fmt;

use num_traits::Zero;

use super::{compensated, usage};
use crate::{CombineFn, CombineGlobally, CombinePerKey, Element, OrFail};

/// The total of the elements.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([i32::MAX, 1, -1]));
/// assert_eq!(numbers.apply(Sum::globally()).collect()?, [i32::MAX]);
/// # Ok::<(), Error>(())
/// ```
///
/// An integer total is exact whenever it fits its type, even if a partial total does not.
/// Otherwise the run ends in an error. Floats are added as `f64`s in a compensated sum, whose error
/// does not grow with their number. A partial total that becomes infinite stays so.
pub struct Sum;

impl Sum {
    /// The total of all elements, which is 0 for an empty collection.
    pub fn globally() -> CombineGlobally<SumFn, OrFail> {
        CombineGlobally::new(SumFn, OrFail)
    }

    /// The total of each key's values.
    pub fn per_key() -> CombinePerKey<SumFn, OrFail> {
        CombinePerKey::new(SumFn, OrFail)
    }
}

/// What [`Sum`] can add up: the built-in numbers, and any type of yours that has a [`Zero`].
///
/// ```
/// # use mini_pipeline::Summable;
/// assert_eq!(200_u8.add_and_wrap(100), (44, 1));
/// assert_eq!((-100_i8).add_and_wrap(-100), (56, -1));
/// ```
#[diagnostic::on_unimplemented(
    message = "`Sum` cannot add up elements of type `{Self}`",
    label = "this needs numbers",
    note = "turn each element into a number with `Map` first; for `(key, value)` pairs, use `per_key()`"
)]
pub trait Summable: Element + Zero {
    /// Adds, and tells whether the result wrapped past the top (1), the bottom (-1) or not (0).
    fn add_and_wrap(self, other: Self) -> (Self, i64) {
        (self + other, 0)
    }

    /// For a float, how to turn it into an `f64` and back, so that its sum can be compensated.
    #[doc(hidden)]
    const AS_FLOAT: Option<Conversions<Self>> = None;
}

type Conversions<T> = (fn(T) -> f64, fn(f64) -> T);

macro_rules! summable_integers {
    ($($integer:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Summable for $integer {
            fn add_and_wrap(self, other: Self) -> (Self, i64) {
                match self.overflowing_add(other) {
                    (total, false) => (total, 0),
                    (total, true) => (total, if total < self { 1 } else { -1 }),
                }
            }
        }
    )*};
}
summable_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
#[diagnostic::do_not_recommend]
impl Summable for f32 {
    const AS_FLOAT: Option<Conversions<f32>> = Some((f64::from, |total| total as f32));
}
#[diagnostic::do_not_recommend]
impl Summable for f64 {
    const AS_FLOAT: Option<Conversions<f64>> = Some((|float| float, |total| total));
}

/// The combiner behind [`Sum`]. Its output is an `Err` when the total does not fit.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let numbers = Pipeline::new().apply(Create::of([1, 2, 6]));
/// assert_eq!(numbers.apply(Combine::globally(SumFn)).collect()?, [Ok(9)]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SumFn;

/// A total that may have wrapped around. It is the true total when the wraps cancel out.
/// Floats do not wrap but round, so for them it is a sum and what that has lost.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let mut accumulator = CombineFn::<i32>::create_accumulator(&SumFn);
/// SumFn.add_input(&mut accumulator, 7);
/// assert_eq!(format!("{accumulator:?}"), "7");
/// ```
#[derive(Clone)]
pub struct SumAccumulator<T> {
    pub(crate) total: T,
    pub(crate) wraps: i64,
    pub(crate) float_sum: f64,
    pub(crate) lost: f64,
}

impl<T: Summable> SumAccumulator<T> {
    fn total(&self) -> T {
        match T::AS_FLOAT {
            Some((_, from_f64)) => from_f64(compensated::total(self.float_sum, self.lost)),
            None => self.total.clone(),
        }
    }
}

impl<T: Summable> CombineFn<T> for SumFn {
    type Accumulator = SumAccumulator<T>;
    type Output = Result<T, Overflow>;

    fn create_accumulator(&self) -> SumAccumulator<T> {
        usage::note();
        SumAccumulator {
            total: T::zero(),
            wraps: 0,
            float_sum: 0.0,
            lost: 0.0,
        }
    }

    fn add_input(&self, sum: &mut SumAccumulator<T>, input: T) {
        if let Some((to_f64, _)) = T::AS_FLOAT {
            return compensated::add(&mut sum.float_sum, &mut sum.lost, to_f64(input));
        }
        let (total, wrapped) = sum.total.clone().add_and_wrap(input);
        sum.total = total;
        sum.wraps += wrapped;
    }

    fn merge_accumulators(&self, sums: Vec<SumAccumulator<T>>) -> SumAccumulator<T> {
        usage::note();
        let mut merged = self.create_accumulator();
        for sum in sums {
            self.add_input(&mut merged, sum.total);
            merged.wraps += sum.wraps;
            merged.lost += sum.lost;
            compensated::add(&mut merged.float_sum, &mut merged.lost, sum.float_sum);
        }
        merged
    }

    fn extract_output(&self, sum: SumAccumulator<T>) -> Result<T, Overflow> {
        match sum.wraps {
            0 => Ok(sum.total()),
            _ => Err(Overflow(std::any::type_name::<T>())),
        }
    }
}

impl<T: Summable> fmt::Debug for SumAccumulator<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.wraps {
            0 => self.total().fmt(f),
            wraps => write!(f, "{:?} (wraps: {wraps})", self.total),
        }
    }
}

/// [`SumFn`]'s output when a total does not fit its type.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let bytes = Pipeline::new().apply(Create::of([255_u8, 1]));
/// let overflow = bytes.apply(Combine::globally(SumFn)).collect()?[0].unwrap_err();
/// assert_eq!(overflow.to_string(), "the total does not fit in u8");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow(pub(crate) &'static str);

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the total does not fit in {}", self.0)
    }
}

impl std::error::Error for Overflow {}
