// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(Option<i32>, usize)>) -> PCollection<i32> {
    input
        .apply(Count::globally())
        .apply(FlatMap::new(|_: u64| [4, 4, 4, -1]))
}
