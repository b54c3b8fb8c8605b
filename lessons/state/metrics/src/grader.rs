use checks::prelude::*;
use checks::{Data, Value};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::health::Health;
use crate::task::{Screen, health};

type Reading = (&'static str, i32);

#[rstest]
#[case::example(
    given([("hut", 4), ("hut", -273), ("bay", 7), ("bay", 999)]),
    "Each reading goes into exactly one metric. The share is of all readings, and the mean is of those that are kept."
)]
#[case::typical(typical(readings), "")]
#[case::empty_input(given([]), "With no readings there is neither a share nor a mean.")]
#[case::all_dropped(
    given([("hut", 61), ("hut", 61), ("hut", -91)]),
    "If every reading is dropped there is no mean, but there is a share."
)]
#[case::none_dropped(
    given([("hut", 5), ("hut", -5), ("hut", 0)]),
    "A share of 0 and a mean of 0 are results like any other."
)]
#[case::limits(
    given([("hut", -90), ("hut", 60)]),
    "Both -90 and 60 are possible temperatures."
)]
#[case::extremes(
    given([("hut", i32::MIN), ("hut", i32::MAX), ("hut", 65_536)]),
    "A broken thermometer can send any i32."
)]
#[case::thirds(
    given([("hut", 1), ("hut", 1), ("hut", 2), ("hut", 99), ("hut", 99), ("hut", -99), ("hut", 99)]),
    "Neither figure is rounded: each is as exact as an f64 can be."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<Reading>>, #[case] why: &str) {
    Kata::transform(observed, expected).check(inputs, why);
}

#[test]
fn large_counts() {
    case(|| {
        let pipeline = Pipeline::new();
        pipeline.apply(Create::of([()])).apply(ParDo::of(LongRun));
        let metrics = pipeline.run().and_then(|()| pipeline.metrics());
        let got = health(&metrics.map_err(|error| error.message)?);
        let (share, mean) = (1.0 - 66_000.0 / (66_510.0 + 2f64.powi(33)), 100_001.0);
        let is_near = |got: Option<f64>, expected: f64| {
            got.is_some_and(|it| (it / expected - 1.0).abs() < 1e-14)
        };
        match is_near(got.dropped_share, share) && is_near(got.mean_degrees, mean) {
            true => Ok(()),
            false => Err(format!(
                "Here each counter is 2^32 + 255, and 66,000 values add up to 6,600,066,000.\n\n  expected  share {share:?}, mean {mean:?}\n  got       share {:?}, mean {:?}\n\nCounts and sums need all of their 64 bits.",
                got.dropped_share, got.mean_degrees
            )),
        }
    });
}

/// Leaves figures as large as those of more readings than a test has time for.
struct LongRun;

impl DoFn<()> for LongRun {
    type Output = ();

    fn process_element(&self, (): (), out: &mut Emitter<()>) {
        out.counter("too_cold").add((1 << 32) + 255);
        out.counter("too_hot").add((1 << 32) + 255);
        let degrees = out.distribution("degrees");
        (0..66_000).for_each(|_| degrees.update(100_001));
    }
}

fn readings(draw: &mut Draw) -> Vec<Reading> {
    draw.list(|draw| {
        let degrees = match draw.one_of(&["kept", "kept", "hot", "cold"]) {
            "hot" => draw.int_mostly(70..=99, 61..=i32::MAX),
            "cold" => draw.int_mostly(-120..=-100, i32::MIN..=-91),
            _ => draw.int_mostly(1..=40, -90..=60),
        };
        (draw.station(), degrees)
    })
}

/// The readings that come out, and a line for each figure.
fn observed(input: PCollection<Reading>) -> PCollection<Value> {
    let kept = input.apply(ParDo::of(Screen));
    let figures = kept
        .metrics_when_complete()
        .apply(FlatMap::new(|metrics: Metrics| {
            let counters = ["too_cold", "too_hot"].map(|name| metrics.committed.counter(name));
            let degrees = metrics.committed.distribution("degrees");
            let degrees = degrees.map(|it| (it.count, it.sum, it.min, it.max));
            figures(counters, degrees, health(&metrics))
        }));
    kept.apply(Map::new(|reading: Reading| reading.to_value()))
        .apply(Flatten::with([&figures]))
}

fn expected(readings: Vec<Reading>) -> Vec<Value> {
    let count = |test: fn(i32) -> bool| readings.iter().filter(|it| test(it.1)).count() as i64;
    let (cold, hot) = (count(|it| it < -90), count(|it| it > 60));
    let kept = Vec::from_iter(readings.iter().filter(|it| (-90..=60).contains(&it.1)));
    let degrees = kept.iter().map(|it| i64::from(it.1));
    let degrees = (degrees.map(|it| (1, it, it, it)))
        .reduce(|a, b| (a.0 + b.0, a.1 + b.1, a.2.min(b.2), a.3.max(b.3)));
    let health = Health {
        dropped_share: (!readings.is_empty()).then(|| (cold + hot) as f64 / readings.len() as f64),
        mean_degrees: degrees.map(|(count, sum, ..)| sum as f64 / count as f64),
    };
    let kept = kept.into_iter().map(Data::to_value);
    kept.chain(figures([cold, hot], degrees, health)).collect()
}

fn figures(
    counters: [i64; 2],
    degrees: Option<(i64, i64, i64, i64)>,
    health: Health,
) -> [Value; 5] {
    let figure = |open, value: &dyn Data| Value::Group {
        open,
        fields: &[],
        parts: vec![value.to_value()],
        close: "",
    };
    [
        figure("too_cold = ", &counters[0]),
        figure("too_hot = ", &counters[1]),
        figure("degrees (count, sum, min, max) = ", &degrees),
        figure("dropped_share = ", &health.dropped_share),
        figure("mean_degrees = ", &health.mean_degrees),
    ]
}
