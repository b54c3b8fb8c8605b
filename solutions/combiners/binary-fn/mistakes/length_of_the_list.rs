// Caught by: example
// Counts where it should divide, and then counts its own results.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    input.apply(Combine::globally(ListFn::new(|some: Vec<u32>| {
        some.len() as u32
    })))
}
