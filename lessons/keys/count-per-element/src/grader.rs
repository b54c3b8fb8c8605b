use std::collections::BTreeMap;

use checks::prelude::*;
use rstest::rstest;

use crate::model::{Message, Slot};
use crate::task::apply_transform;

#[rstest]
#[case::example(
    given([("hut", 6, -2.0), ("hut", 7, 1.0), ("hut", 6, -2.0)]),
    "Only a slot with several messages is reported: once, with all of its messages counted."
)]
#[case::typical(typical(messages), "")]
#[case::one_element(given([("bay", 12, 30.0)]), "One message in an hour is how it should be, so there is nothing to report.")]
#[case::fresh_measurement(
    given([("hut", 6, -2.0), ("hut", 6, -3.5)]),
    "A second message for the same station and hour is a repeat, whatever temperature it carries."
)]
#[case::many_repeats(given([("bay", 9, 0.0); 4]), "A bad link may repeat itself any number of times, and each time counts.")]
#[case::broken_sensor(
    given([("hut", 6, f64::NAN), ("hut", 6, -2.0), ("hut", 6, f64::NAN)]),
    "A message arrived even if its temperature is NaN."
)]
#[case::different_slots(
    given([("hut", 0, 4.0), ("bay", 0, 4.0), ("bay", 23, 4.0)]),
    "Two messages share a slot only if both the station and the hour are the same."
)]
#[case::empty_input(given([]), "With no messages there is no slot to report.")]
#[case::large_input(
    given((0..2_000).map(|n| (STATIONS[n % 3], (n / 7 % 24) as u8, n as f64 / 50.0))),
    "A slot's messages may be far apart and on different workers. They still make one count."
)]
#[case::flood(given(vec![("hut", 6, 0.0); 65_537]), "A broken link can repeat a message more often than a u16 can count.")]
#[case::generated(generated(messages), "")]
fn answer(#[case] inputs: Inputs<Vec<Message>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

#[test]
fn combines() {
    let budget = Budget::on_workers(4)
        .values_crossed(100)
        .accumulator_size(400);
    let why =
        "A worker need only hand on one count for each slot. The messages can stay where they are.";
    let input = Vec::from_iter((0..1_500).map(|n| (STATIONS[n % 3], (n % 2) as u8, n as f64)));
    Kata::transform(apply_transform, expected).check_cost(input, budget, why);
}

const STATIONS: [&str; 3] = ["bay", "hut", "pole"];

fn messages(draw: &mut Draw) -> Vec<Message> {
    draw.list(|draw| {
        (
            draw.station(),
            draw.int_mostly(6..=8, 0..=23),
            draw.float(f64::NEG_INFINITY..=f64::INFINITY),
        )
    })
}

fn expected(messages: Vec<Message>) -> Vec<(Slot, u64)> {
    let mut counts = BTreeMap::new();
    for (station, hour, _) in messages {
        *counts.entry((station, hour)).or_insert(0) += 1;
    }
    counts.into_iter().filter(|&(_, count)| count > 1).collect()
}
