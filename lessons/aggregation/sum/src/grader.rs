use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given(1..=10), "The result is one element, to which every reading has been added exactly once.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42]), "With nothing to add to it, a reading is its own total.")]
#[case::repeats(given([5, 5, 5]), "Every reading adds to the total, even if its value has come before.")]
#[case::negatives(given([5, -12, -1]), "Frost lowers the total, and can take it below zero.")]
#[case::zeros(given([0, 3, -3, 0]), "Readings that cancel out still have a total.")]
#[case::empty_input(given([]), "No readings add up to 0, and later steps need that element.")]
#[case::partial_total_too_high(
    given([i32::MAX, 1, -1]),
    "A total that fits in an i32 must be exact, even if a partial total passes i32::MAX on the way."
)]
#[case::partial_total_too_low(
    given([i32::MIN, -1, 1]),
    "A total that fits in an i32 must be exact, even if a partial total dips under i32::MIN."
)]
#[case::total_too_high(
    given([i32::MAX, 1]),
    "No i32 holds this total. Any number would be a wrong one, so the run must end in an error."
)]
#[case::total_too_low(
    given([i32::MIN, -1]),
    "An i32 has a lower end too, and a total below it must end the run in an error."
)]
#[case::large_input(given(0..20_000), "The total must stay exact when there are many readings to share out.")]
#[case::generated(
    generated(readings),
    "Only the final total decides: exact if it fits in an i32, and an error if it does not."
)]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn combines() {
    let budget = Budget::on_workers(4)
        .values_crossed(24)
        .accumulator_size(400);
    let why =
        "A worker need only hand on its total. The readings themselves can stay where they are.";
    kata().check_cost(Vec::from_iter(0..450), budget, why);
}

fn kata() -> Kata<Vec<i32>, i32> {
    Kata::transform(apply_transform, |readings| Vec::from_iter(total(&readings)))
        .fails_when(|readings| total(readings).is_none())
        .asserting(|_, actual, expected| assert_contains_in_any_order(actual, expected))
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

/// The exact total, if an `i32` can hold it.
fn total(readings: &[i32]) -> Option<i32> {
    let wide: i64 = readings.iter().copied().map(i64::from).sum();
    wide.try_into().ok()
}
