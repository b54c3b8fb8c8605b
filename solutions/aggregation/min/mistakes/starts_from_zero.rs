// Caught by: example
// The starting 0 takes part as if it were a reading, and beats every positive one.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input.apply(Combine::globally(Lowest))
}

struct Lowest;

impl CombineFn<i32> for Lowest {
    type Accumulator = i32;
    type Output = i32;

    fn create_accumulator(&self) -> i32 {
        0
    }

    fn add_input(&self, so_far: &mut i32, reading: i32) {
        *so_far = reading.min(*so_far);
    }

    fn merge_accumulators(&self, parts: Vec<i32>) -> i32 {
        parts.into_iter().fold(0, i32::min)
    }

    fn extract_output(&self, all: i32) -> i32 {
        all
    }
}
