// Caught by: hot_airport
// Leaves 50 accumulators for each merge of the first round.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    input.apply(Mean::per_key().with_hot_key_fanout(2))
}
