use mini_pipeline::prelude::*;

/// How many readings there are.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    // This counts nothing yet. It adds a step, and returns a handle on that step's one result.
    //
    // A count is also a sum of ones, which is how the workers share it out:
    //     input.apply(Map::new(|_: i32| 1_u64)).apply(Sum::globally())
    input.apply(Count::globally())
}
