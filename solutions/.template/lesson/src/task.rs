// The lesson is in lessons/@SECTION@/@ID@/README.md.
// Check your answer with: cargo test -p lesson-@ID@

use mini_pipeline::prelude::*;

/// How many readings are below zero.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    todo!("count the frosty readings in {input:?}")
}
