use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::MyMean;

#[rstest]
#[case::example(given([0, 3, 3]), "Every reading has the same weight in the mean, even a zero or a repeat.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42]), "A single reading is its own mean.")]
#[case::negatives(given([-8, 3]), "Frost pulls the mean down, and the fraction is part of the result.")]
#[case::cancelling(given([-3, 0, 3]), "Readings that add up to 0 have a mean, which is 0.")]
#[case::endless_fraction(given([1, 1, 2]), "Later steps may need every digit that an f64 can hold.")]
#[case::total_beyond_i32(given([i32::MAX, i32::MAX]), "The total may be too large for the readings' own type. Their mean never is.")]
#[case::empty_input(given([]), "No readings give NaN. Any ordinary number would pass for a real temperature.")]
#[case::large_input(given(0..5_000), "Many readings make a large total and a large count. Both need room.")]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::u8_total_beyond_255("[200_u8, 255]", 227.5, || mean_of(MyMean, [200_u8, 255]))]
#[case::f32_fractions("[0.25_f32, 1.5]", 0.875, || mean_of(MyMean, [0.25_f32, 1.5]))]
#[case::f64_digits("[0.1_f64, 0.2]", 0.15, || mean_of(MyMean, [0.1_f64, 0.2]))]
#[case::f64_tiny("[1e-300_f64, 3e-300]", 2e-300, || mean_of(MyMean, [1e-300_f64, 3e-300]))]
#[case::f64_huge("[-1e300_f64, -3e300]", -2e300, || mean_of(MyMean, [-1e300_f64, -3e300]))]
#[case::u64_extremes("[u64::MAX; 2]", u64::MAX as f64, || mean_of(MyMean, [u64::MAX; 2]))]
fn any_number_type(#[case] input: &str, #[case] expected: f64, #[case] answer: fn() -> f64) {
    case(|| match answer() {
        got if (got - expected).abs() <= expected.abs() * 1e-12 => Ok(()),
        got => Err(format!(
            "The result is wrong for this number type.\n\n  \
             input {input}      expected {expected:?}      got {got:?}\n\n\
             Look at what the conversion, or the accumulator's type, loses of a reading."
        )),
    });
}

#[rstest]
#[case::small_accumulator(
    "Accumulators travel between machines. A mean needs a few figures, however many readings there are."
)]
fn cost(#[case] why: &str) {
    let budget = Budget::on_workers(8).accumulator_size(400);
    kata().check_cost(Vec::from_iter(0..2000), budget, why);
}

#[test]
fn own_combiner() {
    case(|| written_by_learner_for(&MyMean, [4, 9]));
}

#[test]
fn billions() {
    case(|| check_billions(&MyMean, [1, 2, 3, 4, 5], 3, 3.0));
}

fn kata() -> Kata<Vec<i32>, f64> {
    Kata::transform(|input| input.apply(Combine::globally(MyMean)), expected)
        // A running mean is a correct answer too, and it rounds at every step.
        .rounding(|readings| rounding_of(readings.iter().copied().map(f64::from)))
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

fn expected(readings: Vec<i32>) -> Vec<f64> {
    let total: i64 = readings.iter().copied().map(i64::from).sum();
    vec![total as f64 / readings.len() as f64]
}

/// Plays two workers by hand: a pipeline for each number type would slow down every build.
fn mean_of<T: Copy, F: CombineFn<T, Output = f64>>(combiner: F, [a, b]: [T; 2]) -> f64 {
    let mut first = combiner.create_accumulator();
    let mut second = combiner.create_accumulator();
    combiner.add_input(&mut first, a);
    combiner.add_input(&mut second, b);
    combiner.extract_output(combiner.merge_accumulators(vec![first, second]))
}
