// The lesson is in lessons/keys/mean-per-key/README.md.
// Check your answer with: cargo test -p lesson-mean-per-key

use mini_pipeline::prelude::*;

use crate::model::{Message, Station};

/// The mean of each station's readings, leaving out the gaps.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, f64)> {
    todo!("average each station's readings in {input:?}")
}
