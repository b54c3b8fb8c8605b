// Caught by: example
// Gives one reading for a spell, however long it lasted.

use mini_pipeline::prelude::*;

use crate::model::Spell;

pub fn apply_transform(input: PCollection<Spell>) -> PCollection<i32> {
    input.apply(FlatMap::new(|(reading, _): Spell| reading))
}
