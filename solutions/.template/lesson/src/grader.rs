use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given([4, -2, 0, -7]), "Only the readings below zero are frost.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([-1]), "A single reading can be frost.")]
#[case::zeros(given([0, 0]), "A reading of 0 is not below zero.")]
#[case::repeats(given([-3, -3]), "A temperature that was read twice counts twice.")]
#[case::extremes(given([i32::MIN, i32::MAX]), "Any i32 can be a reading.")]
#[case::empty_input(given([]), "No readings still give one element, a count of 0.")]
#[case::large_input(given(-10_000..10_000), "Every worker's share takes part.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected)
        .asserting(|_, actual, expected| assert_contains_in_any_order(actual, expected))
        .check(inputs, why);
}

/// Typical readings lie on both sides of zero, but not on it. Generated ones can be any `i32`.
fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(|draw| match draw.bool() {
        true => draw.int(i32::MIN..=-1),
        false => draw.int(0..=i32::MAX),
    })
}

fn expected(readings: Vec<i32>) -> Vec<u64> {
    vec![readings.iter().filter(|&&reading| reading < 0).count() as u64]
}
