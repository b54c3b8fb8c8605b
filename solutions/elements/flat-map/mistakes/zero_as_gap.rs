// Caught by: zeros_and_repeats
// Marks the gaps with 0, and drops the real zeros along with them.

use mini_pipeline::prelude::*;

use crate::model::Spell;

pub fn apply_transform(input: PCollection<Spell>) -> PCollection<i32> {
    input
        .apply(FlatMap::new(|(reading, hours): Spell| {
            vec![reading.unwrap_or(0); hours]
        }))
        .apply(Filter::by(|degrees: &i32| *degrees != 0))
}
