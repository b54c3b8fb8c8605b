// Caught by: gap
// Reports freezing point while the sensor was off.

use mini_pipeline::prelude::*;

use crate::model::Spell;

pub fn apply_transform(input: PCollection<Spell>) -> PCollection<i32> {
    input.apply(FlatMap::new(|(reading, hours): Spell| match reading {
        Some(degrees) => vec![degrees; hours],
        None => vec![0; hours],
    }))
}
