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
