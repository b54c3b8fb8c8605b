// The lesson is in lessons/options/hot-keys/README.md.
// Check your answer with: cargo test -p lesson-hot-keys

use mini_pipeline::prelude::*;

/// Each station's mean, with no merge of more than 25 accumulators on 100 workers.
pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    todo!("average each station in {input:?}, and share out the merging")
}
