use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given([0, 20, 100]), "Each reading gives one result. Water freezes at 32 °F and boils at 212 °F.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([10]), "A reading is converted by itself, and needs no others.")]
#[case::fractions(
    given([1, -18]),
    "A whole Celsius degree is seldom a whole Fahrenheit one. Digits lost on the way do not come back in an f64."
)]
#[case::negative_repeats(given([-40, -40]), "The scales meet at -40, and two equal readings are still two readings.")]
#[case::extremes(given([i32::MIN, i32::MAX]), "The result fits in an f64, but the steps towards it may not fit in an i32.")]
#[case::empty_input(given([]), "Unlike an aggregation, a map has no default: nothing in, nothing out.")]
#[case::large_input(given(-10_000..10_000), "A result depends on its own reading alone, whichever worker gets it.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

fn expected(readings: Vec<i32>) -> Vec<f64> {
    let fahrenheit = |celsius| (i64::from(celsius) * 9 + 160) as f64 / 5.0;
    readings.into_iter().map(fahrenheit).collect()
}
