use std::collections::BTreeMap;

use mini_pipeline::prelude::*;

/// Each bucket ends this many times higher than the one before.
const GROWTH: f64 = 1.02;

/// For each of `percents`, about the delay that so many percent of all delays do not exceed.
pub struct QuantilesFn {
    pub percents: Vec<u64>,
}

impl CombineFn<u32> for QuantilesFn {
    /// How many delays are in each bucket that has any.
    type Accumulator = BTreeMap<i32, u64>;
    type Output = Vec<f64>;

    fn create_accumulator(&self) -> Self::Accumulator {
        BTreeMap::new()
    }

    fn add_input(&self, counts: &mut Self::Accumulator, delay: u32) {
        *counts.entry(bucket_of(delay)).or_default() += 1;
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        // All workers have the same buckets, so merging loses nothing.
        let mut merged = BTreeMap::new();
        for (bucket, count) in parts.into_iter().flatten() {
            *merged.entry(bucket).or_default() += count;
        }
        merged
    }

    fn extract_output(&self, counts: Self::Accumulator) -> Vec<f64> {
        let total: u64 = counts.values().sum();
        let quantile = |percent: &u64| {
            // In integers, because 0.07 * 100.0 is a little over 7 and would round up to 8.
            let rank = (percent * total).div_ceil(100);
            let mut so_far = 0;
            for (&bucket, count) in &counts {
                so_far += count;
                if so_far >= rank {
                    return Some(middle_of(bucket));
                }
            }
            None
        };
        // No bucket is empty, so a rank of 0 finds the first. With no buckets, nothing is found.
        self.percents.iter().filter_map(quantile).collect()
    }
}

/// Zero has no logarithm, so it gets a bucket below all the others.
const ZEROS: i32 = -1;

// A second good way needs no floats: keep a delay's seven highest binary digits, clear the rest,
// and let that number be its bucket.
fn bucket_of(delay: u32) -> i32 {
    match delay {
        0 => ZEROS,
        _ => f64::from(delay).log(GROWTH).floor() as i32,
    }
}

/// Either end of a bucket is within 2% of all that it holds, and the middle is within 1%.
fn middle_of(bucket: i32) -> f64 {
    match bucket {
        ZEROS => 0.0,
        _ => GROWTH.powf(f64::from(bucket) + 0.5),
    }
}
