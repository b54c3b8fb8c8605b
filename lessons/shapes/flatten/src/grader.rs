use std::collections::BTreeMap;

use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

type Feed<T> = Vec<(&'static str, T)>;
type Feeds = (Feed<f64>, Feed<f64>, Feed<i32>);

#[rstest]
#[case::example(exactly((vec![("hut", 1.0), ("hut", 2.0)], vec![("bay", 9.0)], vec![("hut", 60)])), "A station has one mean, in degrees, in which each reading of each feed weighs the same.")]
#[case::typical(typical(feeds), "")]
#[case::only_radio(hut(&[7.5], &[], &[]), "A station needs readings in only one of the feeds.")]
#[case::only_notebook(hut(&[], &[1e-20, 4e-20], &[]), "The notebook counts like the other feeds, however small its readings.")]
#[case::only_logger(hut(&[], &[], &[-25]), "The logger counts tenths of a degree, and the last digit matters.")]
#[case::repeats(hut(&[0.0], &[0.0, 9.0, 9.0, 9.0], &[0]), "Equal readings all count, in one feed or across feeds.")]
#[case::extremes(hut(&[], &[], &[i32::MAX, i32::MAX, i32::MIN + 9, i32::MAX]), "The logger's total need not fit in an i32.")]
#[case::empty_input(hut(&[], &[], &[]), "With no readings there is no station to report.")]
#[case::generated(generated(feeds), "")]
fn answer(#[case] inputs: Inputs<Feeds>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn readings_stay_put() {
    kata().check_cost(
        network(1_000),
        Budget::on_workers(8)
            .values_crossed(300)
            .accumulator_size(400),
        "Putting collections together needs no shuffle, and a mean sends only totals and counts.",
    );
}

// One schedule only: `exactly` would put this input through all of them.
#[test]
fn very_large_input() {
    kata().check_cost(
        network(5_000),
        Budget::on_workers(4),
        "A station's readings must meet, whichever feed and worker they come from.",
    );
}

const STATIONS: [&str; 3] = ["hut", "bay", "pole"];

fn kata() -> Kata<Feeds, (&'static str, f64)> {
    let answer = |pipeline: &Pipeline, (radio, notebook, logger): Feeds| {
        apply_transform(
            pipeline.apply(Create::of(radio)),
            pipeline.apply(Create::of(notebook)),
            pipeline.apply(Create::of(logger)),
        )
    };
    Kata::new(answer, expected)
        .rounding(|feeds| rounding_of(in_degrees(feeds.clone()).iter().map(|pair| pair.1)))
}

fn hut(radio: &[f64], notebook: &[f64], logger: &[i32]) -> Inputs<Feeds> {
    fn keyed<T: Copy>(values: &[T]) -> Feed<T> {
        values.iter().map(|&value| ("hut", value)).collect()
    }
    exactly((keyed(radio), keyed(notebook), keyed(logger)))
}

fn feeds(draw: &mut Draw) -> Feeds {
    let mut degrees = || draw.list(|draw| (draw.station(), draw.float(-1e100..=1e100)));
    (
        degrees(),
        degrees(),
        draw.list(|draw| (draw.station(), draw.i32())),
    )
}

fn network(size: i32) -> Feeds {
    let feed = |size: i32| STATIONS.into_iter().cycle().zip(0..size);
    let floats = |size| {
        feed(size)
            .map(|(station, n)| (station, f64::from(n)))
            .collect()
    };
    (floats(size), floats(size - 100), feed(size).collect())
}

fn in_degrees((mut all, notebook, logger): Feeds) -> Feed<f64> {
    all.extend(notebook);
    for (station, tenths) in logger {
        all.push((station, f64::from(tenths) / 10.0));
    }
    all
}

fn expected(feeds: Feeds) -> Feed<f64> {
    let mut totals = BTreeMap::<_, (f64, f64)>::new();
    for (station, degrees) in in_degrees(feeds) {
        let (sum, count) = totals.entry(station).or_default();
        *sum += degrees;
        *count += 1.0;
    }
    totals
        .into_iter()
        .map(|(station, (sum, count))| (station, sum / count))
        .collect()
}
