use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task;

#[rstest]
#[case::total_example(given([3, 8]), "When there are readings, `total` is their ordinary sum.")]
#[case::typical_total(typical(whole_readings), "")]
#[case::total_of_one(given([-7]), "One reading is enough for `total` to report.")]
#[case::total_of_nothing(given([]), "A silent station has no `total`. Any number would look like a measurement.")]
#[case::total_cancels(
    given([4, -4]),
    "A `total` of 0 can be real. The value alone does not tell whether there were readings."
)]
#[case::total_of_zeros(given([0, 0]), "A day at freezing point is not a silent day, so it has a `total`.")]
#[case::lowest_total(given([i32::MIN]), "Every i32 can be a real `total`, so none is free to mean silence.")]
#[case::total_of_many(given((0..20_000).map(|n| n % 61 - 30)), "Every reading goes into `total`, repeats too.")]
#[case::total_generated(generated(whole_readings), "")]
fn a_total(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    total_kata().check(inputs, why);
}

#[rstest]
#[case::mean_example(given([3.0, 8.0]), "When there are readings, `mean` is their ordinary mean.")]
#[case::typical_mean(typical(fine_readings), "")]
#[case::mean_of_nothing(given([]), "A silent station has no `mean`. NaN would send the crew to a sound sensor.")]
#[case::mean_is_zero(given([-2.5, 0.0, 2.5]), "A `mean` of 0.0 is a temperature like any other.")]
#[case::broken_sensor(
    given([3.0, f64::NAN]),
    "A NaN among the readings must show in `mean`. It tells a broken sensor from a silent station."
)]
#[case::only_broken(given([f64::NAN]), "A station that sent only NaN was not silent, so it has a `mean`.")]
#[case::overloaded_sensor(given([f64::INFINITY]), "Whatever `mean` comes out of real readings is reported, even if it is no ordinary number.")]
#[case::mean_generated(generated(fine_readings), "")]
fn b_mean(#[case] inputs: Inputs<Vec<f64>>, #[case] why: &str) {
    mean_kata().check(inputs, why);
}

#[rstest]
#[case::colder_than_usual(night([-9, 8], -5), "When there are readings, `low` is the lowest of them.")]
#[case::typical_low(typical(any_night), "")]
#[case::milder_than_usual(
    night([3, 8], -5),
    "The usual low stands in for missing readings. When there are any, it has no say in `low`."
)]
#[case::low_of_nothing(night([], -5), "With no readings, `low` gives one element: the usual low.")]
#[case::another_season(night([], 12), "The fallback of `low` is whatever the caller passes as `usual`.")]
#[case::low_is_zero(night([0, 0], -5), "A reading of 0 is a real `low`, and a tie gives one element.")]
#[case::highest_i32(night([i32::MAX], -5), "Every i32 can be a reading, so `low` has none to spare for \"no readings\".")]
#[case::lowest_i32(night([i32::MIN], -5), "The coldest i32 is a reading too, and `low` must report it.")]
#[case::low_generated(generated(any_night), "")]
fn c_low(#[case] inputs: Inputs<Night>, #[case] why: &str) {
    low_kata().check(inputs, why);
}

#[test]
fn total_stays_spread_out() {
    total_kata().check_cost(Vec::from_iter(0..2_000), budget(), &why_spread_out("total"));
}

#[test]
fn mean_stays_spread_out() {
    let readings = (0..2_000).map(f64::from).collect();
    mean_kata().check_cost(readings, budget(), &why_spread_out("mean"));
}

#[test]
fn low_stays_spread_out() {
    let night = Night {
        readings: Vec::from_iter(0..2_000),
        usual: -5,
    };
    low_kata().check_cost(night, budget(), &why_spread_out("low"));
}

fn budget() -> Budget {
    Budget::on_workers(8)
        .values_crossed(100)
        .accumulator_size(400)
}

fn why_spread_out(function: &str) -> String {
    format!("`{function}` can learn whether there are readings without bringing them to one place.")
}

#[derive(Clone, Debug)]
struct Night {
    readings: Vec<i32>,
    usual: i32,
}

fn night(readings: impl Into<Vec<i32>>, usual: i32) -> Inputs<Night> {
    let readings = readings.into();
    exactly(Night { readings, usual })
}

fn whole_readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

fn fine_readings(draw: &mut Draw) -> Vec<f64> {
    draw.list(|draw| draw.float(-1e100..=1e100))
}

/// On a typical night, it gets colder than usual.
fn any_night(draw: &mut Draw) -> Night {
    let usual = draw.int_mostly(100..=120, i32::MIN..=i32::MAX);
    let readings = whole_readings(draw);
    Night { readings, usual }
}

fn total_kata() -> Kata<Vec<i32>, i32> {
    fn total(readings: &[i32]) -> Option<i32> {
        let wide: i64 = readings.iter().copied().map(i64::from).sum();
        wide.try_into().ok()
    }
    Kata::transform(task::total, |readings| {
        Vec::from_iter(total(&readings).filter(|_| !readings.is_empty()))
    })
    .assuming(|readings| total(readings).is_some())
}

fn mean_kata() -> Kata<Vec<f64>, f64> {
    Kata::transform(task::mean, |readings| match readings.len() {
        0 => vec![],
        count => vec![readings.iter().sum::<f64>() / count as f64],
    })
    .rounding(|readings| rounding_of(readings.iter().copied()))
}

fn low_kata() -> Kata<Night, i32> {
    Kata::new(
        |pipeline, night: Night| task::low(pipeline.apply(Create::of(night.readings)), night.usual),
        |night| vec![night.readings.into_iter().min().unwrap_or(night.usual)],
    )
}
