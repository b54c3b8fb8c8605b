use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given(1..=10), "The result is one of the readings, and no other reading is below it.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42]), "The only reading is the lowest. No other number may compete with it.")]
#[case::unsorted(given([6, 2, 9, 4]), "A collection has no order, so the lowest reading can arrive at any point.")]
#[case::repeats(given([3, 8, 3]), "Readings that tie for the lowest give one result between them.")]
#[case::negatives(given([2, -9, -1]), "The further a reading is below zero, the lower it is.")]
#[case::zeros(given([4, 0, 7]), "0 degrees is a real reading, and can be the lowest.")]
#[case::empty_input(
    given([]),
    "With no readings there is no lowest. Any element would be taken for a measurement."
)]
#[case::only_highest_i32(
    given([i32::MAX]),
    "Every i32 can be a reading, so none is free to mean that there were no readings."
)]
#[case::extremes(given([i32::MAX, i32::MIN, 0]), "Readings can be further apart than an i32 can express.")]
#[case::large_input(
    given((0..20_000).map(|n: i32| (n - 12_345).abs() + 5)),
    "Among many readings, the lowest can be in any worker's share."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn combines() {
    let budget = Budget::on_workers(4)
        .values_crossed(24)
        .accumulator_size(400);
    let why = "A worker need only hand on its lowest reading. The readings themselves can stay where they are.";
    kata().check_cost(Vec::from_iter(0..450), budget, why);
}

fn kata() -> Kata<Vec<i32>, i32> {
    Kata::transform(apply_transform, expected)
        .asserting(|_, actual, expected| assert_contains_in_any_order(actual, expected))
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

fn expected(readings: Vec<i32>) -> Vec<i32> {
    Vec::from_iter(readings.into_iter().min())
}
