// The lesson is in lessons/keys/count-per-key/README.md.
// Check your answer with: cargo test -p lesson-count-per-key

use mini_pipeline::prelude::*;

use crate::model::Station;

/// How many different temperatures each station reported.
pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, u64)> {
    todo!("count each station's different temperatures in {input:?}")
}
