use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given(1..=10), "A mean gives every reading the same weight, and keeps the fraction.")]
#[case::one_element(given([42]), "A single reading is its own mean.")]
#[case::lopsided(
    given([1, 2, 12]),
    "Every reading pulls on the mean. It need not lie in the middle, as it does for 1 to 10."
)]
#[case::repeats(given([1, 4, 4]), "A temperature that was read twice weighs twice as much.")]
#[case::zeros(given([0, 3, 3]), "A reading of 0 adds nothing to the total, but it is one more to divide by.")]
#[case::negatives(given([-8, 3]), "Frost pulls the mean down, and can take it below zero.")]
#[case::endless_fraction(given([1, 1, 2]), "Later steps may need every digit that an f64 can hold.")]
#[case::total_beyond_i32(
    given([i32::MAX, i32::MAX]),
    "The mean lies within the range of the readings, even when their total is too large for an i32."
)]
#[case::extremes(given([i32::MIN, i32::MAX]), "Huge readings can nearly cancel, and the little that is left matters.")]
#[case::empty_input(
    given([]),
    "No readings give one element, NaN. Any ordinary number would pass for a real temperature."
)]
#[case::large_input(
    given((0..20_000).map(|n| n * n)),
    "Many readings make a large total and uneven shares. Neither may move the mean."
)]
#[case::generated(generated(|draw| draw.list(|draw| draw.int(-1000..=1000))), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected)
        // A running mean is a correct answer too, and it rounds at every step.
        .rounding(|readings| rounding_of(readings.iter().copied().map(f64::from)))
        .check(inputs, why);
}

fn expected(readings: Vec<i32>) -> Vec<f64> {
    let total: i64 = readings.iter().copied().map(i64::from).sum();
    vec![total as f64 / readings.len() as f64]
}
