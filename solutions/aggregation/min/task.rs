use mini_pipeline::prelude::*;

/// The lowest reading, if there is one.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    // No `with_default`: later steps could not tell a default from a measurement.
    //
    // To hear about a silent night, change the result's type and keep the `Option`. This gives
    // `[None]` for no readings:
    //     input.apply(Combine::globally(mini_pipeline::MinFn))
    input.apply(Min::globally())
}
