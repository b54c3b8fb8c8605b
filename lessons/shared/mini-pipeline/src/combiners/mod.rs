//! The aggregations. Each is a [`CombineFn`] and a named transform that is built on it.

mod combine_fn;
mod comparable;
mod count;
mod extreme;
mod max;
mod mean;
mod min;
mod sum;
mod tuple;

pub use combine_fn::CombineFn;
pub use comparable::Comparable;
pub use count::{Count, CountAccumulator, CountFn, CountPerElement};
pub use extreme::{MaxFn, MinFn};
pub use max::Max;
pub use mean::{Mean, MeanAccumulator, MeanFn, Number};
pub use min::Min;
pub use sum::{Overflow, Sum, SumAccumulator, SumFn, Summable};
