// Caught by: repeats
// Counts the different values, so equal readings count once.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    input.apply(Count::per_element()).apply(Count::globally())
}
