// Caught by: partial_total_too_high
// Stops at the first partial total that overflows, though the final one may fit.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Combine::globally(StrictSum))
}

struct StrictSum;

impl CombineFn<i32> for StrictSum {
    type Accumulator = i32;
    type Output = i32;

    fn create_accumulator(&self) -> i32 {
        0
    }

    fn add_input(&self, so_far: &mut i32, reading: i32) {
        *so_far = so_far.strict_add(reading);
    }

    fn merge_accumulators(&self, parts: Vec<i32>) -> i32 {
        parts.into_iter().fold(0, i32::strict_add)
    }

    fn extract_output(&self, all: i32) -> i32 {
        all
    }
}
