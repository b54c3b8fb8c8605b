use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::FloatMax;

const NAN: f64 = f64::NAN;
const INF: f64 = f64::INFINITY;

#[rstest]
#[case::example(given([12.5, 21.25, 18.0]), "The result is the highest of the readings that were taken.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([4.5]), "A single reading is its own maximum.")]
#[case::negatives(given([-61.5, -48.0, -61.5]), "In a hard winter even the highest reading is below zero.")]
#[case::failed_reading(given([NAN, 1.0]), "A failed measurement loses to any number, whether it comes first or last.")]
#[case::negative_nan(given([-NAN, -1.0, NAN]), "A NaN has a sign that is not printed. With either sign, it loses to any number.")]
#[case::only_failures(given([NAN, NAN]), "A station whose measurements all failed is broken, not silent, and the result must show that.")]
#[case::both_zeros(given([-0.0, 0.0]), "The zeros are ==, but can be told apart, so the same one must always win: 0.0.")]
#[case::negative_zero(given([-0.0, -1.0]), "The result is a reading that was really taken, down to the sign of a zero.")]
#[case::lowest_reading(given([-INF, NAN]), "Even -inf is a reading. It beats NaN, and does not stand for an empty input.")]
#[case::highest_reading(given([f64::MAX, INF, 1.0]), "inf is a reading too, and above every other.")]
#[case::empty_input(given([]), "A silent station has no highest reading, and any f64 would pass for one.")]
#[case::large_input(given((0..20_000).map(|n| if n % 7 == 0 { NAN } else { f64::from(n % 997) })), "Failed measurements may be scattered through every worker's share.")]
#[case::generated(generated(readings), "")]
#[case::generated_oddities(generated(|draw| draw.list_of(0..=6, |draw| draw.one_of(&[0.0, -0.0, -1.0, NAN, -NAN, -INF, f64::MIN]))), "Any two readings must have the same winner, whichever comes first.")]
fn answer(#[case] inputs: Inputs<Vec<f64>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::small_accumulator(
    "A reading that has lost once can never be the highest, so it need not be kept."
)]
fn cost(#[case] why: &str) {
    let budget = Budget::on_workers(8).accumulator_size(400);
    kata().check_cost(Vec::from_iter((0..2000).map(f64::from)), budget, why);
}

#[test]
fn own_combiner() {
    case(|| written_by_learner_for(&FloatMax, [4.0, 9.0]));
}

#[test]
fn billions() {
    case(|| check_billions(&FloatMax, [1.0, 5.0, NAN, 2.0, 3.0], 4.0, Some(5.0)));
}

fn kata() -> Kata<Vec<f64>, Option<f64>> {
    Kata::transform(|input| input.apply(Combine::globally(FloatMax)), expected).signed_zeros()
}

fn readings(draw: &mut Draw) -> Vec<f64> {
    draw.list(|draw| draw.float(-INF..=INF))
}

fn expected(readings: Vec<f64>) -> Vec<Option<f64>> {
    let numbers = readings.iter().copied().filter(|reading| !reading.is_nan());
    vec![numbers.max_by(f64::total_cmp).or(readings.first().copied())]
}
