// Caught by: small_while_adding
// Exact, but the accumulator grows with the different delays.

use std::collections::BTreeMap;

use mini_pipeline::prelude::*;

/// For each of `percents`, about the delay that so many percent of all delays do not exceed.
pub struct QuantilesFn {
    pub percents: Vec<u64>,
}

impl CombineFn<u32> for QuantilesFn {
    /// How many delays are in each bucket that has any.
    type Accumulator = BTreeMap<u32, u64>;
    type Output = Vec<f64>;

    fn create_accumulator(&self) -> Self::Accumulator {
        BTreeMap::new()
    }

    fn add_input(&self, counts: &mut Self::Accumulator, delay: u32) {
        *counts.entry(delay).or_default() += 1;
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
                    return Some(f64::from(bucket));
                }
            }
            None
        };
        // No bucket is empty, so a rank of 0 finds the first. With no buckets, nothing is found.
        self.percents.iter().filter_map(quantile).collect()
    }
}
