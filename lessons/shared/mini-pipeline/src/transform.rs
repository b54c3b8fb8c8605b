/// One stage of a pipeline: it takes an `Input`, usually a collection, and describes an output.
///
/// Implement it to give a name to several transforms that belong together.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// struct SumOfSquares;
///
/// impl PTransform<PCollection<i32>> for SumOfSquares {
///     type Output = PCollection<i32>;
///
///     fn expand(self, input: PCollection<i32>) -> PCollection<i32> {
///         input.apply(Map::new(|x: i32| x * x)).apply(Sum::globally())
///     }
/// }
///
/// let numbers = Pipeline::new().apply(Create::of([3, 4]));
/// assert_eq!(numbers.apply(SumOfSquares).collect()?, [25]);
/// # Ok::<(), Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "this is not a transform that can be applied to `{Input}`",
    label = "`apply` needs a transform here",
    note = "a call builds a transform, so check for missing `()`; an aggregation needs `globally()` or `per_key()`",
    note = "a closure goes inside a transform, as in `Map::new(|x: i32| x + 1)`",
    note = "a pipeline starts with a source, such as `Create::of([1, 2])`; other transforms are applied to its output"
)]
pub trait PTransform<Input>: Sized {
    /// What `apply` returns, usually a [`PCollection`](crate::PCollection).
    type Output;

    /// Adds the transform's steps to the pipeline. No element is processed yet.
    fn expand(self, input: Input) -> Self::Output;

    /// What errors and pictures call this transform.
    fn name(&self) -> String {
        short_name(std::any::type_name::<Self>())
    }
}

/// A type's name without module paths and type arguments: `a::Map<b::F>` becomes `Map`.
pub(crate) fn short_name(type_name: &str) -> String {
    let mut name = String::new();
    let mut word_start = 0;
    let mut depth = 0;
    for character in type_name.replace("->", "").chars() {
        match character {
            '<' => depth += 1,
            '>' => depth -= 1,
            _ if depth > 0 => {}
            ':' => name.truncate(word_start),
            '(' | ' ' => {
                name.push(character);
                word_start = name.len();
            }
            _ => name.push(character),
        }
    }
    name
}
