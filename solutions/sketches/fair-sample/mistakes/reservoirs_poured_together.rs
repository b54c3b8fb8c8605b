// Caught by: typical_chances
// Each worker's sample is fair, but the merge forgets how many readings it stood for.

use mini_pipeline::prelude::*;

use crate::dice;

/// A fair sample of `size` readings, or all of them if there are fewer.
pub struct SampleFn {
    pub size: usize,
}

impl CombineFn<i32> for SampleFn {
    type Accumulator = (u64, Vec<i32>);
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        (0, Vec::new())
    }

    fn add_input(&self, (seen, kept): &mut Self::Accumulator, reading: i32) {
        *seen += 1;
        if kept.len() < self.size {
            kept.push(reading);
        } else if let Some(slot) = kept.get_mut(dice::below(*seen) as usize) {
            *slot = reading;
        }
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut all = self.create_accumulator();
        for reading in parts.into_iter().flat_map(|part| part.1) {
            self.add_input(&mut all, reading);
        }
        all
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        all.1
    }
}
