use checks::prelude::*;
use rstest::rstest;

use crate::model::Station;
use crate::task::apply_transform;

#[rstest]
#[case::example(
    given([("hut", 2), ("hut", 2), ("hut", 5), ("bay", 5)]),
    "Each station gets one row, in which each of its temperatures counts once, however often it came."
)]
#[case::typical(typical(readings), "")]
#[case::one_element(given([("pole", -42)]), "A station with one reading has reported one temperature.")]
#[case::stuck_sensor(given([("pole", 0); 5]), "A stuck sensor shows as a 1, however many readings it sends.")]
#[case::shared_temperature(
    given([("hut", 7), ("bay", 7), ("pole", 7)]),
    "What one station reports has no bearing on another station's count."
)]
#[case::both_signs(given([("hut", -4), ("hut", 4), ("hut", 0)]), "Frost, thaw and zero are all different temperatures.")]
#[case::returning_value(
    given([("bay", 1), ("bay", 9), ("bay", 1)]),
    "A temperature that comes back later is not a new one."
)]
#[case::extremes(given([("hut", i32::MIN), ("hut", i32::MAX)]), "Only equality matters, not how far apart the readings are.")]
#[case::empty_input(given([]), "A key is known only from its elements, so no readings give no rows.")]
#[case::large_input(
    given((0..12_000).map(|n| (STATIONS[n % 3], (n % 1_009) as i32 - 500))),
    "A temperature counts once, even if every worker has seen it."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<(Station, i32)>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

#[test]
fn combines() {
    let budget = Budget::on_workers(4)
        .values_crossed(200)
        .accumulator_size(400);
    let why = "These readings have only 15 different pairs. A worker need hand on each only once, however often it has read it.";
    let input = Vec::from_iter((0..1_500).map(|n| (STATIONS[n % 3], (n % 5) as i32)));
    Kata::transform(apply_transform, expected).check_cost(input, budget, why);
}

const STATIONS: [Station; 3] = ["bay", "hut", "pole"];

fn readings(draw: &mut Draw) -> Vec<(Station, i32)> {
    draw.list(|draw| (draw.station(), draw.int_mostly(1..=6, i32::MIN..=i32::MAX)))
}

fn expected(mut readings: Vec<(Station, i32)>) -> Vec<(Station, u64)> {
    readings.sort();
    readings.dedup();
    let stations = readings.chunk_by(|a, b| a.0 == b.0);
    stations
        .map(|rows| (rows[0].0, rows.len() as u64))
        .collect()
}
