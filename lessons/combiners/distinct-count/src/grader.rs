use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::DistinctCountFn;

#[rstest]
#[case::example(given([4, 7, 4, 7, 9]), "A temperature counts once, however often it is read and however many workers see it.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42]), "One reading is one temperature.")]
#[case::all_equal(given([5; 6]), "A stuck sensor shows one temperature, whoever receives its readings.")]
#[case::all_different(given([1, 2, 3, 10]), "Workers may have nothing in common, and then all that each has seen counts.")]
#[case::zeros_and_negatives(given([-3, 0, 3, 0]), "0 is a temperature like any other, and -3 is not 3.")]
#[case::extremes(given([i32::MIN, -1, i32::MAX - 1, i32::MAX]), "A broken sensor can send any i32, and those count too.")]
#[case::empty_input(given([]), "No readings give one element, 0.")]
#[case::large_input(given((0..5_000).map(|n| n * n % 1_009)), "The count is exact, even with hundreds of different values.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::small_while_adding(
    1,
    "These readings have only five different values. Seeing one again must not take more room."
)]
#[case::small_while_merging(
    200,
    "Many workers have seen the same few values. A merged accumulator needs each only once."
)]
fn size(#[case] workers: usize, #[case] why: &str) {
    let readings = Vec::from_iter((0..2_000).map(|n| 18 + n % 5));
    kata().check_cost(
        readings,
        Budget::on_workers(workers).accumulator_size(400),
        why,
    );
}

#[test]
fn your_own_combiner() {
    case(|| written_by_learner_for(&DistinctCountFn, [4, 9]));
}

#[test]
fn billions() {
    case(|| check_billions(&DistinctCountFn, [1, 2, 3, 4, 5], 6, 6));
}

#[test]
fn many_values() {
    // Searching a list is a right answer too, but it would take minutes over this many values.
    let accumulator = std::any::type_name::<<DistinctCountFn as CombineFn<i32>>::Accumulator>();
    let values = if accumulator.contains("Set<") {
        66_000
    } else {
        2_000
    };
    kata().check(
        given((0..values).map(scrambled)),
        "The count is exact, however many different values there are.",
    );
}

/// A different number for each `n`, from all over the range, so that any shorter hash collides.
fn scrambled(n: i32) -> i32 {
    n.wrapping_mul(n.wrapping_mul(2).wrapping_add(0x3779_B97F))
}

#[test]
fn many_workers() {
    let why = "One merge can take any number of accumulators.";
    kata().check_cost(Vec::from_iter(0..100), Budget::on_workers(100), why);
}

fn kata() -> Kata<Vec<i32>, u64> {
    Kata::transform(
        |input| input.apply(Combine::globally(DistinctCountFn)),
        expected,
    )
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(|draw| draw.int_mostly(1..=15, i32::MIN..=i32::MAX))
}

fn expected(mut readings: Vec<i32>) -> Vec<u64> {
    readings.sort_unstable();
    readings.dedup();
    vec![readings.len() as u64]
}
