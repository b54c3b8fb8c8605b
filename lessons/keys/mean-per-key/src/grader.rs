use std::collections::BTreeMap;

use checks::prelude::*;
use rstest::rstest;

use crate::model::{Message, Station};
use crate::task::apply_transform;

#[rstest]
#[case::example(
    given([("hut", Some(1)), ("bay", Some(20)), ("hut", None), ("hut", Some(2))]),
    "A station's mean comes from its own readings and keeps the fraction. A gap is not a reading."
)]
#[case::typical(typical(any_messages), "")]
#[case::one_element(given([("pole", Some(-42))]), "A station's only reading is its mean.")]
#[case::zeros(given([("hut", Some(0)), ("hut", Some(3))]), "Unlike a gap, 0 degrees was measured, and it pulls on the mean.")]
#[case::repeated_frost(
    given([("hut", Some(-3)), ("hut", Some(-3)), ("hut", Some(1))]),
    "Every reading has the same weight, even if it is below zero or has come before."
)]
#[case::only_gaps(
    given([("pole", None), ("bay", Some(20)), ("pole", None)]),
    "A station that measured nothing has no mean, so it gets no row."
)]
#[case::extremes(
    given([("hut", Some(i32::MAX)), ("hut", Some(i32::MAX)), ("pole", Some(i32::MIN))]),
    "Any i32 is a real reading, and a station has a mean even if its total is too large for an i32."
)]
#[case::empty_input(given([]), "With no messages there is no key, and so no row to hold a NaN.")]
#[case::large_input(
    given(messages(2_000)),
    "How a station's readings are shared out must not move its mean."
)]
#[case::busy_station(given([vec![("hut", Some(1)); 66_000], vec![("hut", Some(7))]].concat()), "A station can have more readings than a u16 can count.")]
#[case::generated(generated(any_messages), "")]
fn answer(#[case] inputs: Inputs<Vec<Message>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[rstest]
#[case::one_pass(
    Budget::on_workers(8).values_crossed(8 * STATIONS.len()),
    "Each worker needs to hand on only one value for each station, and only once."
)]
#[case::small_accumulators(
    Budget::on_workers(8).accumulator_size(400),
    "What a worker keeps for a station must not grow with the number of readings."
)]
fn cost(#[case] budget: Budget, #[case] why: &str) {
    kata().check_cost(messages(1_500), budget, why);
}

const STATIONS: [Station; 3] = ["bay", "hut", "pole"];

fn kata() -> Kata<Vec<Message>, (Station, f64)> {
    Kata::transform(apply_transform, expected).rounding(|messages| {
        rounding_of(
            messages
                .iter()
                .filter_map(|message| message.1)
                .map(f64::from),
        )
    })
}

/// The stations take turns, so that every worker hears from all of them.
fn messages(count: usize) -> Vec<Message> {
    let message = |n| {
        (
            STATIONS[n % 3],
            (n % 7 != 0).then_some((n % 101) as i32 - 60),
        )
    };
    (0..count).map(message).collect()
}

fn any_messages(draw: &mut Draw) -> Vec<Message> {
    draw.list(|draw| (draw.station(), (!draw.unusual()).then_some(draw.i32())))
}

fn expected(messages: Vec<Message>) -> Vec<(Station, f64)> {
    let mut tallies = BTreeMap::new();
    for (station, reading) in messages {
        if let Some(degrees) = reading {
            let (sum, count) = tallies.entry(station).or_insert((0.0, 0.0));
            *sum += f64::from(degrees);
            *count += 1.0;
        }
    }
    let mean = |(station, (sum, count))| (station, sum / count);
    tallies.into_iter().map(mean).collect()
}
