use mini_pipeline::prelude::*;

use crate::model::Spell;

/// One reading for each hour in which the sensor was on.
pub fn apply_transform(input: PCollection<Spell>) -> PCollection<i32> {
    // A spell of 0 hours needs no arm of its own: its list is empty already.
    //
    // Or in two steps, the second of which uses each Option as a list:
    //     input
    //         .apply(FlatMap::new(|(reading, hours): Spell| vec![reading; hours]))
    //         .apply(FlatMap::new(|reading: Option<i32>| reading))
    input.apply(FlatMap::new(|(reading, hours): Spell| match reading {
        Some(degrees) => vec![degrees; hours],
        None => vec![],
    }))
}
