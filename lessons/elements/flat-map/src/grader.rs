use checks::prelude::*;
use rstest::rstest;

use crate::model::Spell;
use crate::task::apply_transform;

#[rstest]
#[case::example(given([(Some(4), 3), (Some(-1), 1)]), "A spell gives as many readings as it has hours, so a long one weighs more in a mean.")]
#[case::typical(typical(spells), "")]
#[case::one_element(given([(Some(12), 1)]), "A spell of one hour is one reading.")]
#[case::gap(given([(None, 5), (Some(2), 1)]), "Nothing was measured while the sensor was off, and the other spells still count.")]
#[case::no_hours(given([(Some(9), 0), (None, 0)]), "A spell of no hours has no hour to give a reading for.")]
#[case::zeros_and_repeats(given([(Some(0), 2), (Some(0), 2)]), "0 °C is a reading and not a gap, and the same spell can happen twice.")]
#[case::extremes(given([(Some(i32::MIN), 2), (Some(i32::MAX), 1)]), "Every i32 is a valid reading, so none is free to stand for a gap.")]
#[case::empty_input(given([]), "No spells give no readings.")]
#[case::long_spell(given([(Some(-2), 8784)]), "One element may become thousands.")]
#[case::large_input(given((0..20_000).map(|n| (Some(n), n as usize % 3))), "Each spell is unpacked by itself, on whichever worker.")]
#[case::generated(generated(spells), "")]
fn answer(#[case] inputs: Inputs<Vec<Spell>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

fn spells(draw: &mut Draw) -> Vec<Spell> {
    draw.list(|draw| {
        let reading = (!draw.unusual()).then_some(draw.i32());
        (reading, draw.int_mostly(1..=4, 0..=12))
    })
}

fn expected(spells: Vec<Spell>) -> Vec<i32> {
    let mut readings = Vec::new();
    for (reading, hours) in spells {
        for _ in 0..hours {
            readings.extend(reading);
        }
    }
    readings
}
