// The lesson is in lessons/keys/sum-per-key/README.md.
// Check your answer with: cargo test -p lesson-sum-per-key

use mini_pipeline::prelude::*;

use crate::model::Station;

/// The total of each station's readings.
pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, i32)> {
    todo!("add up each station's readings in {input:?}")
}

/// One line for each row: the highest total first, and equal totals in order of name.
pub fn report(rows: Vec<(Station, i32)>) -> Vec<String> {
    todo!("sort {rows:?} and make a line of each")
}
