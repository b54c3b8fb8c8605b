use mini_pipeline::prelude::*;

use crate::{assert_agrees, create, runner, seconds};

fn at(second: i64) -> Timestamp {
    Timestamp::from_seconds(second)
}

/// Numbers a key's elements. Three and five seconds after the latest, it says how many there were.
struct Tally;

impl StatefulDoFn<char, ()> for Tally {
    type State = u64;
    type Output = String;

    fn process_element(
        &mut self,
        (key, ()): (char, ()),
        count: &mut u64,
        timers: &mut Timers,
        out: &mut Emitter<String>,
    ) {
        *count += 1;
        out.emit(format!("{key} {count}"));
        timers.set("first", out.timestamp() + seconds(3));
    }

    fn on_timer(
        &mut self,
        key: char,
        name: &str,
        count: &mut u64,
        timers: &mut Timers,
        out: &mut Emitter<String>,
    ) {
        out.emit(format!("{key} {name} {count}"));
        match name {
            "first" => timers.set("second", out.timestamp() + seconds(2)),
            _ => *count = 0,
        }
    }
}

#[test]
fn a_batch_has_state_and_timers_for_each_key_and_window() {
    let input = create([('a', 1), ('b', 2), ('a', 1), ('a', 21)])
        .apply(WithTimestamps::of(|it: &(char, i64)| at(it.1)))
        .apply(Map::new(|(key, _): (char, i64)| (key, ())));
    let windows = WindowInto::new(FixedWindows::of(seconds(20)));
    assert_agrees(input.apply(windows).apply(ParDo::stateful(|| Tally)));
}

struct Restless(u64);

impl StatefulDoFn<char, ()> for Restless {
    type State = ();
    type Output = ();

    fn process_element(
        &mut self,
        _: (char, ()),
        _: &mut (),
        timers: &mut Timers,
        _: &mut Emitter<()>,
    ) {
        timers.set("again", at(1));
    }

    fn on_timer(
        &mut self,
        _: char,
        name: &str,
        _: &mut (),
        timers: &mut Timers,
        out: &mut Emitter<()>,
    ) {
        // Most firings stay within one of the runner's bundles, which keeps this quick.
        self.0 += 1;
        timers.set(name, out.timestamp() + seconds(self.0 / 3000));
    }
}

#[test]
fn a_timer_that_sets_itself_for_ever_fails_the_job() {
    let output = create([('a', ())]).apply(ParDo::stateful(|| Restless(0)));
    let error = output.collect_in_test(&runner()).unwrap_err();
    assert!(
        error.to_string().contains("keeps being set again"),
        "{error}"
    );
}

struct RunningTotal;

impl StatefulDoFn<char, i64> for RunningTotal {
    type State = i64;
    type Output = (char, i64);

    fn process_element(
        &mut self,
        (key, number): (char, i64),
        total: &mut i64,
        _timers: &mut Timers,
        out: &mut Emitter<(char, i64)>,
    ) {
        *total += number;
        out.emit((key, *total));
    }
}

#[test]
fn a_stream_keeps_its_state_between_arrivals() {
    let stream = TestStream::new()
        .add_elements([(('a', 1), at(1)), (('b', 2), at(2))])
        .advance_watermark_to(at(10))
        .add_elements([(('a', 4), at(3))]);
    let input = Pipeline::new().apply(stream);
    assert_agrees(input.apply(ParDo::stateful(|| RunningTotal)));
}

#[derive(Default)]
struct SumOfBundle(i64);

impl LifecycleDoFn<i64> for SumOfBundle {
    type Output = i64;

    fn process_element(&mut self, number: i64, _out: &mut Emitter<i64>) {
        self.0 += number;
    }

    fn finish_bundle(&mut self, out: &mut BundleEnd<i64>) {
        out.emit(std::mem::take(&mut self.0), Timestamp::MIN, Window::GLOBAL);
    }
}

#[test]
fn bundles_are_finished_and_metrics_are_refused() {
    let sums = create(1..=100).apply(ParDo::with_lifecycle(SumOfBundle::default));
    let total = sums.apply(Sum::globally());

    assert_eq!(total.collect_in_test(&runner()).unwrap(), [5050]);
    assert!(total.pipeline().metrics().is_err());
}
