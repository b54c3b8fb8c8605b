use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(given(1..=10), "The result is one element for the whole collection: how many readings it has.")]
#[case::one_element(given([42]), "A count says how many readings there are. Their values play no part.")]
#[case::repeats(given([7, 7, 7]), "Stations can report the same temperature, and each report counts.")]
#[case::zeros(given([0, 5, 0]), "0 degrees is a reading like any other, not a missing one.")]
#[case::negatives(given([-4, 3, -1]), "A reading below freezing has arrived all the same.")]
#[case::extremes(given([i32::MAX, i32::MAX, i32::MIN]), "No value is too high or too low to count.")]
#[case::empty_input(given([]), "A silent network is news. It takes one element, a count of 0, to say so.")]
#[case::large_input(given(0..20_000), "The count must stay exact when there are many readings to share out.")]
#[case::generated(generated(|draw| draw.list(|draw| draw.int(-20..=20))), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

fn expected(readings: Vec<i32>) -> Vec<u64> {
    vec![readings.len() as u64]
}
