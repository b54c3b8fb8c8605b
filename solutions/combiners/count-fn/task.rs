use mini_pipeline::prelude::*;

/// Counts the readings.
pub struct MyCount;

impl CombineFn<i32> for MyCount {
    type Accumulator = u64;
    type Output = u64;

    fn create_accumulator(&self) -> u64 {
        0
    }

    fn add_input(&self, count: &mut u64, _reading: i32) {
        *count += 1;
    }

    fn merge_accumulators(&self, counts: Vec<u64>) -> u64 {
        // Each count stands for that many readings. The sum of no counts is 0, a fresh accumulator.
        //
        // The same as a loop:
        //     let mut merged = self.create_accumulator();
        //     for count in counts {
        //         merged += count;
        //     }
        //     merged
        counts.into_iter().sum()
    }

    fn extract_output(&self, count: u64) -> u64 {
        count
    }
}
