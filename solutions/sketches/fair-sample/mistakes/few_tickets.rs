// Caught by: long_run
// Draws from only 1,000 tickets. Among many readings they tie, and the lowest readings win.

use mini_pipeline::prelude::*;

use crate::dice;

pub struct SampleFn {
    pub size: usize,
}

impl CombineFn<i32> for SampleFn {
    type Accumulator = Vec<(u64, i32)>;
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, kept: &mut Self::Accumulator, reading: i32) {
        self.enter(kept, (dice::below(1_000), reading));
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut kept = Vec::new();
        for entry in parts.into_iter().flatten() {
            self.enter(&mut kept, entry);
        }
        kept
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        all.into_iter().map(|(_, reading)| reading).collect()
    }
}

impl SampleFn {
    fn enter(&self, kept: &mut Vec<(u64, i32)>, entry: (u64, i32)) {
        let place = kept.partition_point(|other| *other < entry);
        kept.insert(place, entry);
        kept.truncate(self.size);
    }
}
