use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::VarianceFn;

#[rstest]
#[case::example(
    given([1.0, 3.0, 7.0, 9.0]),
    "The variance is the mean squared distance from the mean of all readings, however they are shared out."
)]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42.0]), "A single reading lies exactly on its mean.")]
#[case::all_equal(given([0.1; 5]), "Readings that agree have no spread.")]
#[case::lopsided(given([0.0, 0.0, 0.0, 0.0, 10.0]), "Zeros and repeats count, so a large group pulls harder than a small one.")]
#[case::negatives(given([-8.5, -1.0, 3.25]), "A distance below the mean counts as much as one above it.")]
#[case::empty_input(given([]), "No readings give NaN. A variance of 0 would claim that the weather was steady.")]
#[case::near_a_billion(
    given([1.0, 3.0, 7.0, 9.0].map(|seconds| 1e9 + seconds)),
    "Adding a billion to every reading leaves the variance as it was. But near 1e18, the square of a billion, floats lie 128 apart."
)]
#[case::far_below_zero(
    given([0.1, 0.2, 2.7].map(|offset| -3e9 + offset)),
    "Readings can huddle around any large value, and the small distances between them must survive."
)]
#[case::wide_spread(given([-1e9, 0.5, 1e9]), "Readings can also lie far apart, and then the variance is huge.")]
#[case::tiny_spread(given([1e-100, 3e-100, 8e-100]), "Readings can be tiny. Their variance is tinier still, but it is not 0.")]
#[case::large_input(
    given(many(20_000)),
    "Each step rounds a little. Over many large readings, that must not swamp a small spread."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<f64>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn small_accumulator() {
    kata().check_cost(
        many(2_000).collect(),
        Budget::on_workers(8).accumulator_size(400),
        "Saving the readings for a second pass sends them all to one machine. The accumulator must not grow with them.",
    );
}

#[test]
fn your_own_combiner() {
    case(|| written_by_learner_for(&VarianceFn, [4.0, 9.0]));
}

#[test]
fn billions() {
    let variance = 2.0 * BILLIONS as f64 / (BILLIONS + 1) as f64;
    case(|| check_billions(&VarianceFn, [1.0, 2.0, 3.0, 4.0, 5.0], 3.0, variance));
}

fn kata() -> Kata<Vec<f64>, f64> {
    Kata::transform(|input| input.apply(Combine::globally(VarianceFn)), expected)
        .rounding(|readings| stable_rounding(readings))
}

/// A stable method has each distance right to within `slip`, which moves its square by this much.
/// For readings a few units apart near 1e9 that is about 0.01. Squaring the readings themselves
/// gives a multiple of 128 there.
fn stable_rounding(readings: &[f64]) -> f64 {
    let slip = rounding_of(readings.iter().copied());
    let deviation = variance(readings).max(0.0).sqrt();
    slip * (2.0 * deviation + slip)
}

fn many(count: u32) -> impl Iterator<Item = f64> {
    (0..count).map(|n| 1e9 + f64::from(n * 37 % 1009) / 100.0)
}

fn readings(draw: &mut Draw) -> Vec<f64> {
    let far = draw.one_of(&[1e9, -1e9, 1e6]);
    let centre = if draw.unusual() { far } else { 0.0 };
    draw.list(|draw| centre + draw.float(-1e60..=1e60))
}

fn expected(readings: Vec<f64>) -> Vec<f64> {
    vec![variance(&readings)]
}

fn variance(readings: &[f64]) -> f64 {
    let count = readings.len() as f64;
    let mean = readings.iter().sum::<f64>() / count;
    readings.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / count
}
