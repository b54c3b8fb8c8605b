use std::collections::BTreeMap;

use checks::{Data, Value, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::{Region, Row, Station};
use crate::task::report;

// With `record!`, a row that has the global window's start would be said to lack a timestamp.
impl Data for Row {
    fn to_value(&self) -> Value {
        let start = Value::Text(format!("{:?}", self.start));
        Value::Group {
            open: "Row { ",
            fields: &["start", "region", "mean"],
            parts: vec![start, self.region.to_value(), self.mean.to_value()],
            close: " }",
        }
    }
}

type Reading = (Station, i32, Timestamp);

#[derive(Clone, Debug)]
struct Input {
    readings: Vec<Reading>,
    regions: Vec<(Station, Region)>,
    window: Duration,
    every: Duration,
}

const NORTH: &[(Station, Region)] = &[("hut", "north"), ("pole", "north")];

#[rstest]
#[case::example(
    minutes(&[("hut", 1, 5), ("hut", 2, 20), ("pole", 9, 30), ("hut", 7, 70)], NORTH),
    "A row has its window's start and the mean of all its region's readings there. It lies in the global window."
)]
#[case::unlisted_stations(minutes(&[("bay", 20, 10), ("raft", 10, 15), ("Hut", 0, 15)], NORTH), "Stations that the table does not list share the region \"unknown\".")]
#[case::exact_names(minutes(&[("hut ", 1, 10), ("", 5, 10)], &[("hut", "north"), ("", "")]), "A name must match the table exactly, and any text can name a station or a region.")]
#[case::empty_table(minutes(&[("hut", 3, 10)], &[]), "Without a table, every station's region is unknown.")]
#[case::no_readings(minutes(&[], NORTH), "A region has a row only where it has readings.")]
#[case::equal_means(minutes(&[("hut", 0, 59), ("hut", 0, 60), ("bay", 0, 60)], &[("hut", "north"), ("bay", "coast")]), "Each window and region has a row of its own, even if the means are the same.")]
#[case::extremes(
    minutes(&[("hut", i32::MAX, -1), ("pole", i32::MAX, -60), ("hut", i32::MIN, 4_000_000_000)], NORTH),
    "Any i32 is a reading, before time zero and long after it."
)]
#[case::short_windows(windowed(&[("hut", 1, 2)], NORTH, 1_500, 1_500), "Windows can have any size, so one can start between two whole seconds.")]
#[case::sliding_windows(windowed(&[("hut", 1, 10), ("pole", 3, 40)], NORTH, 60_000, 30_000), "A reading counts in each of the windows that it is in.")]
fn answer(#[case] input: Input, #[case] why: &str) {
    kata().check(exactly(input), why);
}

#[rstest]
#[case::typical(typical(input))]
#[case::generated(generated(input))]
fn any_input(#[case] inputs: Inputs<Input>) {
    kata().check(inputs, "");
}

#[test]
fn cost() {
    let reading = |n: i32| {
        (
            ["hut", "pole", "bay"][n as usize % 3],
            n % 41,
            i64::from(n % 80),
        )
    };
    let input = minutes(&Vec::from_iter((0..1_200).map(reading)), NORTH);
    let budget = Budget::on_workers(8)
        .values_crossed(200)
        .accumulator_size(400);
    kata().check_cost(
        input,
        budget,
        "The table is small and can go to every worker. The readings can stay where they are.",
    );
}

fn kata() -> Kata<Input, (Row, Window)> {
    let answer = |pipeline: &Pipeline, input: Input| {
        let windows = match input.window == input.every {
            true => WindowInto::new(FixedWindows::of(input.window)),
            false => WindowInto::new(SlidingWindows::of(input.window).every(input.every)),
        };
        let readings = pipeline
            .apply(Create::of(input.readings))
            .apply(WithTimestamps::of(|reading: &Reading| reading.2))
            .apply(Map::new(|reading: Reading| (reading.0, reading.1)))
            .apply(windows);
        report(readings, pipeline.apply(Create::of(input.regions)))
            .apply(Reify::windows())
            .apply(Map::new(|row: Windowed<Row>| (row.value, row.window)))
    };
    Kata::new(answer, expected)
        .rounding(|input| rounding_of(input.readings.iter().map(|reading| reading.1.into())))
}

/// Readings whose times are in seconds, in windows whose size and period are in milliseconds.
fn windowed(
    readings: &[(Station, i32, i64)],
    regions: &[(Station, Region)],
    size: u64,
    period: u64,
) -> Input {
    let stamp = |&(station, celsius, second)| (station, celsius, Timestamp::from_seconds(second));
    Input {
        readings: readings.iter().map(stamp).collect(),
        regions: regions.to_vec(),
        window: Duration::from_millis(size),
        every: Duration::from_millis(period),
    }
}

fn minutes(readings: &[(Station, i32, i64)], regions: &[(Station, Region)]) -> Input {
    windowed(readings, regions, 60_000, 60_000)
}

/// A typical table lists every station.
fn input(draw: &mut Draw) -> Input {
    let readings = draw.list_of(0..=20, |draw| (draw.station(), draw.i32(), draw.time(150)));
    let mut regions = BTreeMap::new();
    for (station, ..) in &readings {
        if !regions.contains_key(station) && !draw.unusual() {
            regions.insert(*station, draw.one_of(&["north", "coast", "Südtirol"]));
        }
    }
    let every = Duration::from_secs(draw.one_of(&[60, 100, 45]));
    let window = if draw.unusual() { 2 * every } else { every };
    Input {
        readings,
        regions: Vec::from_iter(regions),
        window,
        every,
    }
}

fn expected(input: Input) -> Vec<(Row, Window)> {
    let regions = BTreeMap::from_iter(input.regions);
    let [size, period] = [input.window, input.every].map(|length| length.as_millis() as i64);
    let mut tallies = BTreeMap::new();
    for (station, celsius, time) in input.readings {
        let region = regions.get(station).copied().unwrap_or("unknown");
        let mut start = time.millis().div_euclid(period) * period;
        while start + size > time.millis() {
            let (sum, count) = tallies.entry((start, region)).or_insert((0.0, 0.0));
            (*sum, *count) = (*sum + f64::from(celsius), *count + 1.0);
            start -= period;
        }
    }
    let row = |((start, region), (sum, count))| {
        let (start, mean) = (Timestamp::from_millis(start), sum / count);
        (
            Row {
                start,
                region,
                mean,
            },
            Window::GLOBAL,
        )
    };
    tallies.into_iter().map(row).collect()
}
