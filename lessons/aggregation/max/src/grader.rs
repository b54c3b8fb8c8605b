use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given(1..=10), "The result is one of the readings, and no other reading is above it.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42]), "The result must be a reading that was really taken.")]
#[case::unsorted(given([4, 30, 100, 9]), "The highest reading need not be the first or the last to arrive.")]
#[case::repeats(given([8, 3, 8]), "A day has one high, however often it was reached.")]
#[case::all_negative(
    given([-61, -48, -55]),
    "A day that never thaws has a high too, and it is one of that day's readings."
)]
#[case::zeros(given([-5, 0, -2]), "0 degrees is a real reading, and is higher than any frost.")]
#[case::empty_input(given([]), "A station that sent nothing had no high, so there is nothing to report.")]
#[case::with_lowest_i32(
    given([i32::MIN, 7]),
    "i32::MIN is a valid reading. It can be compared safely, but most arithmetic on it overflows."
)]
#[case::only_lowest_i32(given([i32::MIN]), "Even the lowest i32 is the high when it is the only reading.")]
#[case::extremes(given([i32::MAX - 1, i32::MAX, i32::MIN]), "The result must be exact up to the very end of the range.")]
#[case::large_input(
    given((0..20_000).map(|n: i32| -(n - 7_654).abs() - 5)),
    "One warmest reading among thousands must survive every merge."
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
    let why = "A worker need only hand on its highest reading. The readings themselves can stay where they are.";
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
    Vec::from_iter(readings.into_iter().max())
}
