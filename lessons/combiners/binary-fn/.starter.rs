// The lesson is in lessons/combiners/binary-fn/README.md.
// Check your answer with: cargo test -p lesson-binary-fn

use mini_pipeline::prelude::*;

/// The greatest common divisor of the intervals.
pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    todo!("find the slowest tick that suits every interval in {input:?}")
}
