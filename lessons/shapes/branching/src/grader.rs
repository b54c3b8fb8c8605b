use std::cell::RefCell;
use std::sync::atomic::{AtomicUsize, Ordering};

use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::calibrate;
use crate::task::apply_transform;

/// A number, and the name of the branch that it came out of.
type Labelled = (&'static str, f64);

#[rstest]
#[case::example(given(vec![2, 4, 10]), "The archive, the mean and the count of frosts each start from all the calibrated readings. Zero is no frost.")]
#[case::typical(typical(signals), "")]
#[case::one_element(given(vec![8]), "A night without frost still has a count, which is 0.")]
#[case::repeats(given(vec![0, 0, 3]), "Equal signals are separate readings in every branch.")]
#[case::freezing_point(given(vec![4, 4]), "A mean of 0 degrees is a mean like any other.")]
#[case::extremes(given(vec![u16::MAX, u16::MAX, 0]), "A signal can be any u16.")]
#[case::empty_input(given(vec![]), "No readings have no mean, but they do have a count of frosts.")]
#[case::large_input(given(Vec::from_iter((0..4_000).map(|n| n % 9))), "Each branch must get the readings of every worker.")]
#[case::generated(generated(signals), "")]
fn answer(#[case] inputs: Inputs<Vec<u16>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn finer_sensor() {
    fn finely(signal: u16) -> f64 {
        (f64::from(signal) - 4.0) * 1e-60
    }
    Kata::new(
        |pipeline, signals| all_branches(pipeline, signals, finely),
        |signals| expected(signals, finely),
    )
    .check(
        given(vec![3, 4, 9]),
        "This case passes in another `calibrate`. The least bit below zero is frost.",
    );
}

#[test]
fn calibrated_once() {
    // Only this case counts, so the cases that run beside it cannot disturb the number.
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    const SIGNALS: usize = 100;
    fn counted(signal: u16) -> f64 {
        CALLS.fetch_add(1, Ordering::Relaxed);
        calibrate(signal)
    }

    case(|| {
        let pipeline = Pipeline::new();
        all_branches(&pipeline, (0..SIGNALS as u16).collect(), counted);
        pipeline.run().map_err(|error| error.to_string())?;
        match CALLS.load(Ordering::Relaxed) {
            SIGNALS => Ok(()),
            calls if calls < SIGNALS => Err(format!(
                "`calibrate` was called {calls} times for {SIGNALS} different signals. Use the function that you are handed: other sensors need other calibrations."
            )),
            calls => Err(format!(
                "`calibrate` was called {calls} times for {SIGNALS} signals. Each `apply` adds a step of its own, even if another step does the same work."
            )),
        }
    });
}

#[test]
fn readings_stay_put() {
    kata().check_cost(
        (0..2_000).collect(),
        Budget::on_workers(8)
            .values_crossed(100)
            .accumulator_size(400),
        "A fork moves no readings: each worker feeds every branch from its own share.",
    );
}

fn kata() -> Kata<Vec<u16>, Labelled> {
    Kata::new(
        |pipeline, signals| all_branches(pipeline, signals, calibrate),
        |signals| expected(signals, calibrate),
    )
}

fn all_branches(
    pipeline: &Pipeline,
    signals: Vec<u16>,
    calibrate: fn(u16) -> f64,
) -> PCollection<Labelled> {
    let label = |name: &'static str, branch: PCollection<f64>| {
        branch.apply(Map::new(move |value: f64| (name, value)))
    };
    let archived = RefCell::new(Vec::new());
    let archive = |degrees| archived.borrow_mut().push(label("archived", degrees));
    let (mean, frosts): (_, PCollection<u64>) =
        apply_transform(pipeline.apply(Create::of(signals)), calibrate, archive);
    let mut others = archived.take();
    others.push(frosts.apply(Map::new(|count: u64| ("frosts", count as f64))));
    label("mean", mean).apply(Flatten::with(&others))
}

fn signals(draw: &mut Draw) -> Vec<u16> {
    const ZERO_DEGREES: u16 = 4;
    draw.list(|draw| match draw.int_mostly(1..=12, 0..=u16::MAX) {
        ZERO_DEGREES if draw.is_typical() => ZERO_DEGREES - 1,
        signal => signal,
    })
}

fn expected(signals: Vec<u16>, calibrate: fn(u16) -> f64) -> Vec<Labelled> {
    let degrees: Vec<f64> = signals.into_iter().map(calibrate).collect();
    let frosts = degrees.iter().filter(|&&value| value < 0.0).count();
    let mut all = vec![("frosts", frosts as f64)];
    if !degrees.is_empty() {
        all.push(("mean", degrees.iter().sum::<f64>() / degrees.len() as f64));
    }
    all.extend(degrees.into_iter().map(|value| ("archived", value)));
    all
}
