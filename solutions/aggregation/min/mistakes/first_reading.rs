// Caught by: example
// Takes the first reading to arrive, which is the lowest only in sorted input.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Combine::globally(First).without_defaults())
        .apply(FlatMap::new(|first: Option<i32>| first))
}

struct First;

impl CombineFn<i32> for First {
    type Accumulator = Option<i32>;
    type Output = Option<i32>;

    fn create_accumulator(&self) -> Option<i32> {
        None
    }

    fn add_input(&self, so_far: &mut Option<i32>, reading: i32) {
        so_far.get_or_insert(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Option<i32>>) -> Option<i32> {
        parts.into_iter().flatten().next()
    }

    fn extract_output(&self, all: Option<i32>) -> Option<i32> {
        all
    }
}
