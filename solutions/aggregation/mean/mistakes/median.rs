// Caught by: lopsided
// The middle of 1 to 10 is also their mean, because they are evenly spaced.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input.apply(Combine::globally(Median))
}

struct Median;

impl CombineFn<i32> for Median {
    type Accumulator = Vec<i32>;
    type Output = f64;

    fn create_accumulator(&self) -> Vec<i32> {
        Vec::new()
    }

    fn add_input(&self, so_far: &mut Vec<i32>, reading: i32) {
        so_far.push(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Vec<i32>>) -> Vec<i32> {
        parts.concat()
    }

    fn extract_output(&self, mut all: Vec<i32>) -> f64 {
        if all.is_empty() {
            return f64::NAN;
        }
        all.sort();
        f64::from(all[(all.len() - 1) / 2]).midpoint(all[all.len() / 2].into())
    }
}
