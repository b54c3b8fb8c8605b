// The lesson is in lessons/elements/flat-map/README.md.
// Check your answer with: cargo test -p lesson-flat-map

use mini_pipeline::prelude::*;

use crate::model::Spell;

/// One reading for each hour in which the sensor was on.
pub fn apply_transform(input: PCollection<Spell>) -> PCollection<i32> {
    todo!("turn the spells in {input:?} into hourly readings")
}
