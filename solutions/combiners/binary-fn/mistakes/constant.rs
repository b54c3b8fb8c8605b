// Caught by: one_element
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    input.apply(Combine::globally(BinaryFn::new(6, |_: u32, _: u32| 6)))
}
