use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::MyCount;

#[rstest]
#[case::example(given([4, 9, 1, 7, 7]), "Each reading raises the count by one, whatever its value, and even if it came before.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42]), "One reading is a count of 1, even if no merge ever happens.")]
#[case::zeros_and_negatives(given([0, -3, 0]), "A reading at or below freezing is still a reading.")]
#[case::extremes(given([i32::MIN, i32::MAX]), "No value is special to a count.")]
#[case::empty_input(given([]), "With no readings, the result is extracted from a fresh accumulator.")]
#[case::large_input(given(0..5_000), "The accumulator needs room for the count of a large input.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::small_accumulator(
    "Accumulators travel between machines, and a count needs none of the readings themselves."
)]
fn cost(#[case] why: &str) {
    let budget = Budget::on_workers(8).accumulator_size(400);
    kata().check_cost(Vec::from_iter(0..2000), budget, why);
}

#[test]
fn own_combiner() {
    case(|| written_by_learner_for(&MyCount, [4, 9]));
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

#[test]
fn billions() {
    case(|| check_billions(&MyCount, [4, 9, 1, 7, 7], 0, BILLIONS + 1));
}

fn kata() -> Kata<Vec<i32>, u64> {
    Kata::transform(
        |input| input.apply(Combine::globally(MyCount)),
        |readings| vec![readings.len() as u64],
    )
}
