use std::collections::BTreeMap;

use checks::{prelude::*, stream::placed};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Reading = (&'static str, i32, Timestamp);
type Placed = ((&'static str, i32), Window, Timestamp);

#[rstest]
#[case::example(
    at(&[("hut", 3, 20.0), ("beach", 9, 40.0), ("hut", 5, 70.0), ("hut", 4, 80.0)]),
    "Each station gets one high for each of the board's minutes. It lies in that window, stamped with the window's last moment."
)]
#[case::typical(typical(readings), "")]
#[case::one_element(at(&[("hut", 7, 30.0)]), "A lone reading is the high of its window.")]
#[case::on_the_boundary(
    at(&[("hut", 1, 15.0), ("hut", 2, 74.999), ("hut", 3, 75.0)]),
    "A window includes its start and excludes its end, so every moment is in exactly one."
)]
#[case::before_time_zero(
    at(&[("hut", 1, -11.0), ("hut", 2, -45.0), ("hut", 3, -45.001)]),
    "Windows go on before time zero, and a reading's window never starts after the reading."
)]
#[case::before_the_offset(at(&[("hut", 1, 0.0), ("hut", 2, 14.0)]), "An offset moves the boundaries. It is not the moment when windows begin to exist.")]
#[case::frost_and_silence(
    at(&[("hut", -3, 20.0), ("hut", -3, 20.0), ("hut", -8, 30.0), ("hut", 0, 500.0)]),
    "A high can be zero or below, and the silent minutes between readings have none."
)]
#[case::extremes(at(&[("hut", i32::MIN, 4e9), ("beach", i32::MAX, -4e9)]), "Any i32 can be a high, in any century.")]
#[case::empty_input(at(&[]), "A window exists only where there is an element.")]
#[case::large_input(
    given((0..20_000).map(|n| ("airport", n * n % 97, Timestamp::from_seconds((n * 7 % 3_001).into())))),
    "Readings come out of order and on many workers. Only their timestamps decide the window."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<Reading>>, #[case] why: &str) {
    let answer = |input: PCollection<Reading>| {
        let readings = input
            .apply(WithTimestamps::of(|reading: &Reading| reading.2))
            .apply(Map::new(|(station, celsius, _): Reading| {
                (station, celsius)
            }));
        placed(apply_transform(readings))
    };
    Kata::transform(answer, expected).check(inputs, why);
}

fn at(readings: &[(&'static str, i32, f64)]) -> Inputs<Vec<Reading>> {
    given(readings.iter().map(|&(station, celsius, seconds)| {
        (
            station,
            celsius,
            Timestamp::from_millis((seconds * 1000.0).round() as i64),
        )
    }))
}

fn readings(draw: &mut Draw) -> Vec<Reading> {
    draw.list(|draw| (draw.station(), draw.i32(), draw.time(150)))
}

fn expected(readings: Vec<Reading>) -> Vec<Placed> {
    let mut highs = BTreeMap::new();
    for (station, celsius, time) in readings {
        let start = time.seconds() - (time.seconds() - 15).rem_euclid(60);
        let high = highs.entry((start, station)).or_insert(celsius);
        *high = celsius.max(*high);
    }
    let place = |((start, station), high)| {
        let [start, end] = [start, start + 60].map(Timestamp::from_seconds);
        let window = Window { start, end };
        ((station, high), window, window.last_moment())
    };
    highs.into_iter().map(place).collect()
}
