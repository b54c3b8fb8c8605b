use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given(1..=10), "A mean gives every reading the same weight, and keeps the fraction.")]
#[case::typical(typical(readings), "")]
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
#[case::large_input(given([3, 70_001, -12].repeat(21_846)), "Many readings make a total beyond an i32, and a count beyond a u16. Neither may move the mean.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn combines() {
    let budget = Budget::on_workers(4)
        .values_crossed(24)
        .accumulator_size(400);
    let why = "A worker need only hand on its total and its count. The readings themselves can stay where they are.";
    kata().check_cost(Vec::from_iter(0..450), budget, why);
}

fn kata() -> Kata<Vec<i32>, f64> {
    Kata::transform(apply_transform, expected).asserting(|readings, actual, expected| {
        // A running mean is a correct answer too, and it rounds at every step. The first
        // readings are enough to tell by how much.
        let rounding = rounding_of(readings.iter().take(40).copied().map(f64::from));
        assert_contains_in_any_order_within(actual, expected, rounding);
    })
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

fn expected(readings: Vec<i32>) -> Vec<f64> {
    let total: i64 = readings.iter().copied().map(i64::from).sum();
    vec![total as f64 / readings.len() as f64]
}
