// Caught by: example
// A range from 0 that includes its end has one item too many.

use mini_pipeline::prelude::*;

use crate::model::Spell;

pub fn apply_transform(input: PCollection<Spell>) -> PCollection<i32> {
    input.apply(FlatMap::new(|(reading, hours): Spell| match reading {
        Some(degrees) => (0..=hours).map(|_| degrees).collect(),
        None => vec![],
    }))
}
