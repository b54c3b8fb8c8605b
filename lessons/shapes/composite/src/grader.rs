use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::Reading;
use crate::task::{DropOutliers, apply_transform};

#[rstest]
#[case::example(given([hut(&[0, 1, 2, 13, 44]), vec![("bay", 30)]].concat()), "Each pass measures a reading against its own station's mean, over the readings that reach that pass.")]
#[case::typical(typical(any_readings), "")]
#[case::one_element(given(hut(&[7])), "A lone reading is its station's mean, so it stays.")]
#[case::too_cold(given(hut(&[0, 0, 0, 0, -30])), "A reading can be too far below the mean as well as above it. Equal readings all stay.")]
#[case::on_the_margin(given(hut(&[-5, 5])), "A reading that is exactly the margin away stays.")]
#[case::on_the_wide_margin(given(hut(&[0, 0, 30])), "In the first pass too, a reading that is exactly the margin away stays.")]
#[case::fraction(given(hut(&[0, 0, 8])), "A mean can have a fraction, and a reading can be just a fraction too far from it.")]
#[case::past_the_wide_margin(given(hut(&[0, 0, 0, 27])), "A quarter of a degree past the first margin is past it.")]
#[case::extremes(given(hut(&[i32::MIN, i32::MAX, i32::MAX])), "A distance need not fit in an i32, and a station can lose all its readings.")]
#[case::close_and_huge(given(hut(&[i32::MAX - 10, i32::MAX - 9, i32::MAX])), "Readings can be huge and still lie close together, so every digit of their mean matters.")]
#[case::empty_input(given(hut(&[])), "With no readings there is nothing to keep.")]
#[case::large_input(
    given(network(4_000)),
    "Every worker must use the same mean for a station."
)]
#[case::generated(generated(any_readings), "")]
fn answer(#[case] inputs: Inputs<Vec<Reading>>, #[case] why: &str) {
    Kata::transform(apply_transform, both_passes).check(inputs, why);
}

#[rstest]
#[case::hair_too_far(exactly((4.999_999_999, hut(&[-5, 5]))))]
#[case::any_margin(generated(margin_and_readings))]
fn by_itself(#[case] inputs: Inputs<(f64, Vec<Reading>)>) {
    let alone = |pipeline: &Pipeline, (margin, readings): (f64, Vec<Reading>)| {
        pipeline
            .apply(Create::of(readings))
            .apply(DropOutliers { margin })
    };
    Kata::new(alone, |(margin, readings)| one_pass(margin, readings)).check(
        inputs,
        "This case applies `DropOutliers` once, to an input of (margin, readings). It must work with any margin.",
    );
}

#[test]
fn named_in_the_graph() {
    case(|| {
        let passes = [20.0, 5.0].map(|margin| DropOutliers { margin });
        // Asked for, since an answer may give its transform another name.
        let names = passes
            .each_ref()
            .map(PTransform::<PCollection<Reading>>::name);
        let steps_inside = |graph: &str| {
            let inside = |line: &&str| names.iter().any(|name| line.contains(name));
            graph.lines().filter(inside).count()
        };

        let (theirs, twice) = (Pipeline::new(), Pipeline::new());
        apply_transform(theirs.apply(Create::of(network(10))));
        let [coarse, fine] = passes;
        twice
            .apply(Create::of(network(10)))
            .apply(coarse)
            .apply(fine);

        let (got, expected) = (steps_inside(&theirs.graph()), steps_inside(&twice.graph()));
        if got == expected {
            return Ok(());
        }
        Err(format!(
            "Two uses of your `DropOutliers` put {expected} steps under its name, but your graph has {got}. The pipeline learns a transform's name when it is handed to `apply`. To see the graph: cargo run -p lesson-composite"
        ))
    });
}

#[test]
fn readings_stay_put() {
    Kata::transform(apply_transform, both_passes).check_cost(
        network(2_000),
        Budget::on_workers(8)
            .values_crossed(300)
            .accumulator_size(400),
        "The workers need to share a few numbers for each station, not its readings.",
    );
}

const STATIONS: [&str; 3] = ["hut", "bay", "pole"];

fn hut(readings: &[i32]) -> Vec<Reading> {
    readings.iter().map(|&reading| ("hut", reading)).collect()
}

fn readings(draw: &mut Draw) -> Vec<Reading> {
    draw.list(|draw| (draw.station(), draw.int_mostly(1..=40, i32::MIN..=i32::MAX)))
}

/// No typical reading lies exactly on a margin.
fn any_readings(draw: &mut Draw) -> Vec<Reading> {
    let mut readings = readings(draw);
    let just_inside = |readings| one_pass(4.999, one_pass(19.999, readings));
    while draw.is_typical() && just_inside(readings.clone()) != both_passes(readings.clone()) {
        readings.pop();
    }
    readings
}

fn margin_and_readings(draw: &mut Draw) -> (f64, Vec<Reading>) {
    let quarters = draw.int_mostly(0..=80, 0..=1_i64 << 35);
    (quarters as f64 / 4.0, readings(draw))
}

fn network(size: i32) -> Vec<Reading> {
    let readings = (0..size).map(|n| n * 7 % 61 - 30);
    STATIONS.into_iter().cycle().zip(readings).collect()
}

fn both_passes(readings: Vec<Reading>) -> Vec<Reading> {
    one_pass(5.0, one_pass(20.0, readings))
}

fn one_pass(margin: f64, mut readings: Vec<Reading>) -> Vec<Reading> {
    let mut totals = HashMap::<_, (f64, f64)>::new();
    for &(station, reading) in &readings {
        let (sum, count) = totals.entry(station).or_default();
        *sum += f64::from(reading);
        *count += 1.0;
    }
    // Multiplied out, so that nothing is rounded.
    readings.retain(|&(station, reading)| {
        let (sum, count) = totals[station];
        (f64::from(reading) * count - sum).abs() <= margin * count
    });
    readings
}
