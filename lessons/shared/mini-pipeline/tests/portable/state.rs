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

/// Each step is a key, its second, and then the watermark.
fn stream(steps: &[(char, i64, i64)]) -> PCollection<(char, ())> {
    let add = |stream: TestStream<_>, &(key, second, watermark): &(char, i64, i64)| {
        let stream = stream.add_elements([((key, ()), at(second))]);
        stream.advance_watermark_to(at(watermark))
    };
    Pipeline::new().apply(steps.iter().fold(TestStream::new(), add))
}

fn tally(input: PCollection<(char, ())>) -> PCollection<String> {
    input.apply(ParDo::stateful(|| Tally))
}

fn twenty_seconds() -> WindowInto {
    WindowInto::new(FixedWindows::of(seconds(20)))
}

#[test]
fn a_batch_has_state_and_timers_for_each_key_and_window() {
    let input = create([('a', 1), ('b', 2), ('a', 1), ('a', 21)])
        .apply(WithTimestamps::of(|it: &(char, i64)| at(it.1)))
        .apply(Map::new(|(key, _): (char, i64)| (key, ())));
    assert_agrees(tally(input.apply(twenty_seconds())));
}

#[test]
fn timers_move_and_fire_between_elements() {
    let steps = [
        ('a', 1, 2),
        ('a', 2, 6),
        ('b', 7, 9),
        ('a', 10, 30),
        ('b', 31, 31),
    ];
    assert_agrees(tally(stream(&steps)));
}

#[test]
fn a_timer_waits_while_the_watermark_is_at_its_time() {
    assert_agrees(tally(stream(&[('a', 1, 4), ('a', 5, 5)])));
}

#[test]
fn a_timer_in_the_past_fires_at_once() {
    assert_agrees(tally(stream(&[('a', 1, 30), ('a', 2, 31), ('a', 32, 32)])));
}

#[test]
fn an_expired_window_takes_no_elements() {
    let input = stream(&[
        ('a', 1, 19),
        ('b', 2, 20),
        ('a', 3, 25),
        ('a', 26, 50),
        ('a', 27, 50),
    ]);
    assert_agrees(tally(input.apply(twenty_seconds())));
}

#[test]
fn what_a_timer_emits_is_in_time_for_an_aggregation() {
    let input = stream(&[('a', 1, 2), ('a', 14, 100)]).apply(twenty_seconds());
    assert_agrees(tally(input).apply(Count::globally().without_defaults()));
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
