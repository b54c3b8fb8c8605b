// Caught by: no_hours
// Always emits the reading, and then its repeats.

use mini_pipeline::prelude::*;

use crate::model::Spell;

pub fn apply_transform(input: PCollection<Spell>) -> PCollection<i32> {
    input.apply(FlatMap::new(|(reading, hours): Spell| match reading {
        Some(degrees) => vec![degrees; hours.max(1)],
        None => vec![],
    }))
}
