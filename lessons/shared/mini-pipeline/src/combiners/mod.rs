//! The aggregations. Each is a [`CombineFn`] and a named transform that is built on it.

mod binary_fn;
mod combine_fn;
mod comparable;
mod compensated;
mod count;
mod extreme;
mod latest;
mod list_fn;
mod max;
mod mean;
mod min;
mod sum;
mod top;
mod tuple;
mod usage;

pub use binary_fn::BinaryFn;
pub use combine_fn::CombineFn;
pub use comparable::Comparable;
pub use count::{Count, CountAccumulator, CountFn, CountPerElement};
pub use extreme::{MaxFn, MinFn};
pub use latest::{Latest, LatestGlobally, LatestPerKey};
pub use list_fn::ListFn;
pub use max::Max;
pub use mean::{Mean, MeanAccumulator, MeanFn, Number};
pub use min::Min;
pub use sum::{Overflow, Sum, SumAccumulator, SumFn, Summable};
pub use top::{Candidates, Top, TopFn};
pub use usage::uses_of_built_ins;
