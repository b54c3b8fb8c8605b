// Caught by: only_highest_i32
// Uses i32::MAX to mean no readings, and so throws away a real i32::MAX.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Min::globally().with_default(i32::MAX))
        .apply(Filter::by(|lowest: &i32| *lowest != i32::MAX))
}
