// The lesson is in lessons/keys/word-count/README.md.
// Check your answer with: cargo test -p lesson-word-count

use mini_pipeline::prelude::*;

/// Each word of the log lines, in lower case, with how often it occurs.
pub fn apply_transform(input: PCollection<String>) -> PCollection<(String, u64)> {
    todo!("count the words in {input:?}")
}
