// The lesson is in lessons/combiners/accumulator-coder/README.md.
// Check your answer with: cargo test -p lesson-accumulator-coder

use mini_pipeline::prelude::*;

/// The different temperatures among the readings, coldest first.
pub struct SeenFn;

impl CombineFn<i16> for SeenFn {
    // Replace `()` with what a worker must remember.
    type Accumulator = ();
    type Output = Vec<i16>;

    fn create_accumulator(&self) -> Self::Accumulator {
        todo!("make an accumulator that has seen nothing")
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, reading: i16) {
        todo!("add {reading:?} to {so_far:?}")
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        todo!("merge {parts:?}")
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i16> {
        todo!("work out the result from {all:?}")
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<Self::Accumulator>> {
        todo!("name a coder for the accumulator")
    }
}
