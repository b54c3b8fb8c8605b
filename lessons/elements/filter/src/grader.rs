use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given([21.5, 900.0, -3.0]), "A believable reading passes unchanged, and any other leaves no trace.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([12.25]), "Each reading is judged by itself.")]
#[case::on_the_limits(given([-90.0, 60.0]), "A reading that is exactly on a limit is still believable.")]
#[case::past_the_limits(given([-90.1, 60.1]), "There is a limit on each side, and a fraction beyond it is beyond it.")]
#[case::barely_past_the_limits(given([(-90.0_f64).next_down(), 60.0_f64.next_up()]), "The smallest step that an f64 can take beyond a limit is beyond it too.")]
#[case::zeros_and_repeats(given([0.0, 7.0, 7.0]), "Freezing point is a real temperature, and a repeat is another reading.")]
#[case::not_a_number(given([f64::NAN]), "NaN is neither too low nor too high, yet one of them spoils every later sum.")]
#[case::extremes(
    given([f64::NEG_INFINITY, f64::MIN, f64::MAX, f64::INFINITY]),
    "A broken sensor may send any f64. If all readings are bad, nothing is left."
)]
#[case::empty_input(given([]), "A filter never adds an element.")]
#[case::large_input(
    given((-10_000..10_000).map(|n| f64::from(n) / 100.0)),
    "The rule holds for every hundredth of a degree, on whichever worker."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<f64>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

fn readings(draw: &mut Draw) -> Vec<f64> {
    draw.list(|draw| draw.float_mostly(1..=120, f64::NEG_INFINITY..=f64::INFINITY))
}

fn expected(mut readings: Vec<f64>) -> Vec<f64> {
    readings.retain(|reading| (-90.0..=60.0).contains(reading));
    readings
}
