use std::collections::BTreeMap;

use checks::{prelude::*, stream::placed};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Reading = (&'static str, i32, Timestamp);
type Placed = ((&'static str, f64), Window, Timestamp);

#[rstest]
#[case::example(
    at(&[("hut", 2, 25.0), ("hut", 6, 35.0)]),
    "A reading counts once in each of the three windows that hold its timestamp, and in no other."
)]
#[case::typical(typical(readings), "")]
#[case::one_element(at(&[("hut", 7, 41.0)]), "A lone reading is the mean of every window that it is in.")]
#[case::uneven_reporting(
    at(&[("hut", 0, 21.0), ("hut", 3, 31.0), ("hut", 3, 31.0)]),
    "Every reading in a window weighs the same, zeros and repeats too, however they bunch up in time."
)]
#[case::two_stations(at(&[("hut", -1, 25.0), ("hut", -2, 26.0), ("beach", 9, 25.0)]), "Stations share the windows but not their means, and a mean keeps its fraction.")]
#[case::on_the_boundary(at(&[("hut", 1, 29.999), ("hut", 5, 30.0)]), "At 30s one window has just ended and another has just begun.")]
#[case::around_time_zero(at(&[("hut", 1, 0.0), ("hut", 4, -11.0)]), "Windows that start before time zero count like all the others.")]
#[case::extremes(at(&[("hut", i32::MAX, 4e9), ("hut", i32::MAX, 4e9)]), "The total of a window does not have to fit in an i32.")]
#[case::empty_input(at(&[]), "A window without readings has no mean, not even NaN.")]
#[case::large_input(
    given((0..10_000).map(|n| ("airport", n * n % 97, Timestamp::from_seconds((n * 7 % 601).into())))),
    "However the work is shared out, a station has one mean in each window."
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
    Kata::transform(answer, expected)
        .rounding(|readings| rounding_of(readings.iter().map(|it| f64::from(it.1))))
        .check(inputs, why);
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
    draw.list(|draw| (draw.station(), draw.i32(), draw.time(60)))
}

fn expected(readings: Vec<Reading>) -> Vec<Placed> {
    let mut totals = BTreeMap::<_, (f64, f64)>::new();
    for (station, celsius, time) in readings {
        let latest = time.seconds().div_euclid(10) * 10;
        for start in [latest - 20, latest - 10, latest] {
            let (sum, count) = totals.entry((start, station)).or_default();
            *sum += f64::from(celsius);
            *count += 1.0;
        }
    }
    let place = |((start, station), (sum, count))| {
        let [start, end] = [start, start + 30].map(Timestamp::from_seconds);
        let window = Window { start, end };
        ((station, sum / count), window, window.last_moment())
    };
    totals.into_iter().map(place).collect()
}
