use crate::{Coder, Element};

/// An aggregation of `Input`s that many workers can share.
///
/// Each worker creates an accumulator and adds its own inputs to it. The runner then merges the
/// accumulators and extracts the output from what is left.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// struct AnyNegative;
///
/// impl CombineFn<i32> for AnyNegative {
///     type Accumulator = bool;
///     type Output = bool;
///
///     fn create_accumulator(&self) -> bool {
///         false
///     }
///     fn add_input(&self, seen: &mut bool, input: i32) {
///         *seen |= input < 0;
///     }
///     fn merge_accumulators(&self, accumulators: Vec<bool>) -> bool {
///         accumulators.contains(&true)
///     }
///     fn extract_output(&self, seen: bool) -> bool {
///         seen
///     }
/// }
///
/// let numbers = Pipeline::new().apply(Create::of([3, -1, 4]));
/// assert_eq!(numbers.apply(Combine::globally(AnyNegative)).collect()?, [true]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Laws
///
/// The runner decides who gets which input, so the output must not depend on it.
///
/// - **Identity:** merging a fresh accumulator in changes nothing.
/// - **Associativity:** it does not matter how inputs and merges are grouped.
/// - **Commutativity:** it does not matter in which order they come.
/// - **Round trip:** an accumulator means the same after a trip through its coder.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a combiner for `{Input}`",
    label = "this needs `impl CombineFn<{Input}> for {Self}`",
    note = "the combiner behind a built-in aggregation ends in `Fn`, as `mini_pipeline::CountFn` does"
)]
pub trait CombineFn<Input>: Send + Sync + 'static {
    /// What a worker remembers about the inputs that it has seen.
    type Accumulator: Element;
    /// The result.
    type Output: Element;

    /// An accumulator that has seen nothing.
    fn create_accumulator(&self) -> Self::Accumulator;

    /// Lets `accumulator` see one more input. It may have come out of a merge.
    fn add_input(&self, accumulator: &mut Self::Accumulator, input: Input);

    /// One accumulator that has seen all that these have. There may be any number, even none.
    fn merge_accumulators(&self, accumulators: Vec<Self::Accumulator>) -> Self::Accumulator;

    /// The result for what `accumulator` has seen, which may be nothing.
    fn extract_output(&self, accumulator: Self::Accumulator) -> Self::Output;

    /// How an accumulator would travel between machines. Seeded schedules try it, if there is one.
    fn accumulator_coder(&self) -> Option<&dyn Coder<Self::Accumulator>> {
        None
    }

    /// Lets a combiner that is made of others tell a Beam runner how to encode its types.
    #[cfg(feature = "portable")]
    #[doc(hidden)]
    fn learn_coders(&self) {}
}
