use mini_pipeline::prelude::*;

use crate::dice;

/// A fair sample of `size` readings, or all of them if there are fewer.
pub struct SampleFn {
    pub size: usize,
}

impl CombineFn<i32> for SampleFn {
    /// The lowest tickets so far, in order, each with its reading.
    type Accumulator = Vec<(u64, i32)>;
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, kept: &mut Self::Accumulator, reading: i32) {
        // A ticket is drawn once, here. It does not depend on the reading or on the worker.
        self.enter(kept, (dice::random(), reading));
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        // A ticket that lost on its own worker would lose among all, so the parts hold every winner.
        //
        // A reservoir is a second good way. It keeps a count beside its sample. To merge two, fill
        // each place from one of them, chosen in proportion to what is left of their counts.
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
        // Pushing and sorting would do too. Finding the place is quicker, as the list is in order.
        let place = kept.partition_point(|other| *other < entry);
        kept.insert(place, entry);
        kept.truncate(self.size);
    }
}
