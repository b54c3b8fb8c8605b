// Caught by: zeros
// Avoids the logarithm of 0 by counting it in the first bucket.

use std::collections::BTreeMap;

use mini_pipeline::prelude::*;

const GROWTH: f64 = 1.02;

pub struct QuantilesFn {
    pub percents: Vec<u64>,
}

impl CombineFn<u32> for QuantilesFn {
    type Accumulator = BTreeMap<i32, u64>;
    type Output = Vec<f64>;

    fn create_accumulator(&self) -> Self::Accumulator {
        BTreeMap::new()
    }

    fn add_input(&self, counts: &mut Self::Accumulator, delay: u32) {
        *counts.entry(bucket_of(delay)).or_default() += 1;
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut merged = BTreeMap::new();
        for (bucket, count) in parts.into_iter().flatten() {
            *merged.entry(bucket).or_default() += count;
        }
        merged
    }

    fn extract_output(&self, counts: Self::Accumulator) -> Vec<f64> {
        let total: u64 = counts.values().sum();
        let quantile = |percent: &u64| {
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
        self.percents.iter().filter_map(quantile).collect()
    }
}

const ZEROS: i32 = -1;

fn bucket_of(delay: u32) -> i32 {
    match delay {
        0 => 0,
        _ => f64::from(delay).log(GROWTH).floor() as i32,
    }
}

fn middle_of(bucket: i32) -> f64 {
    match bucket {
        ZEROS => 0.0,
        _ => GROWTH.powf(f64::from(bucket) + 0.5),
    }
}
