use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given(1..=10), "The result is one element for the whole collection: how many readings it has.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42]), "A count says how many readings there are. Their values play no part.")]
#[case::repeats(given([7, 7, 7]), "Stations can report the same temperature, and each report counts.")]
#[case::zeros(given([0, 5, 0]), "0 degrees is a reading like any other, not a missing one.")]
#[case::negatives(given([-4, 3, -1]), "A reading below freezing has arrived all the same.")]
#[case::extremes(given([i32::MAX, i32::MAX, i32::MIN]), "No value is too high or too low to count.")]
#[case::empty_input(given([]), "A silent network is news. It takes one element, a count of 0, to say so.")]
#[case::large_input(given(vec![7; 65_537]), "The count must stay exact when there are more readings than a u16 can count.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn combines() {
    let budget = Budget::on_workers(4)
        .values_crossed(24)
        .accumulator_size(400);
    let why =
        "A worker need only hand on its count. The readings themselves can stay where they are.";
    kata().check_cost(Vec::from_iter(0..450), budget, why);
}

fn kata() -> Kata<Vec<i32>, u64> {
    Kata::transform(apply_transform, expected)
        .asserting(|_, actual, expected| assert_contains_in_any_order(actual, expected))
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

fn expected(readings: Vec<i32>) -> Vec<u64> {
    vec![readings.len() as u64]
}
