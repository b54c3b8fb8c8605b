//! State and timers for each key and window.

use std::collections::BTreeSet;

use mini_pipeline::{AtLeastOnce, Liberty, Schedule, prelude::*};

use crate::support::{LARGE, assert_gives, create, schedules, seconds};

fn at(second: i64) -> Timestamp {
    Timestamp::from_seconds(second)
}

#[derive(Clone, Copy, Debug)]
enum Order {
    Count,
    Set(&'static str, i64),
    Clear(&'static str),
}
use Order::{Clear, Count, Set};

/// Does as it is told. A timer reports its name and the count, and one called "again" is set again.
struct Obey;

impl StatefulDoFn<usize, Order> for Obey {
    type State = u32;
    type Output = String;

    fn process_element(
        &mut self,
        (key, order): (usize, Order),
        count: &mut u32,
        timers: &mut Timers,
        out: &mut Emitter<String>,
    ) {
        match order {
            Set(name, second) => timers.set(name, at(second)),
            Clear(name) => timers.clear(name),
            Count => {
                *count += 1;
                out.emit(format!("{key}: {count}"));
            }
        }
    }

    fn on_timer(
        &mut self,
        key: usize,
        name: &str,
        count: &mut u32,
        timers: &mut Timers,
        out: &mut Emitter<String>,
    ) {
        out.emit(format!("{key}: {name} {:?} {count}", out.timestamp()));
        match name {
            "again" => timers.set(name, out.timestamp() + seconds(1)),
            "reset" => *count = 0,
            "cancel" => timers.clear("victim"),
            _ => {}
        }
    }
}

enum Event {
    /// A key, an order and its second.
    Arrive(usize, Order, i64),
    Watermark(i64),
}
use Event::{Arrive, Watermark};

fn play(windows: WindowInto, events: &[Event]) -> PCollection<String> {
    let add = |stream: TestStream<_>, event: &Event| match *event {
        Arrive(key, order, second) => stream.add_elements([((key, order), at(second))]),
        Watermark(second) => stream.advance_watermark_to(at(second)),
    };
    let input = Pipeline::new().apply(events.iter().fold(TestStream::new(), add));
    input.apply(windows).apply(ParDo::stateful(|| Obey))
}

fn global() -> WindowInto {
    WindowInto::new(GlobalWindows::create())
}

fn minutes() -> WindowInto {
    WindowInto::new(FixedWindows::of(seconds(60)))
}

#[track_caller]
fn assert_plays(windows: WindowInto, events: &[Event], expected: &[&str]) {
    let (output, mut expected) = (play(windows, events), expected.to_vec());
    expected.sort_unstable();
    for schedule in schedules(0) {
        let mut got = output.collect_under(schedule).unwrap();
        got.sort();
        assert_eq!(got, expected, "under {schedule:?}");
    }
}

#[test]
fn each_key_has_a_state_that_no_retry_disturbs() {
    for size in [7, LARGE / 10] {
        let input = Vec::from_iter((0..size).map(|n| (n % 3, Count)));
        let expected = Vec::from_iter((0..size).map(|n| format!("{}: {}", n % 3, n / 3 + 1)));
        assert_gives(&input, ParDo::stateful(|| Obey), &expected);
    }
}

#[test]
fn each_window_has_a_state_until_it_expires() {
    let events = [
        Arrive(0, Count, 1),
        Arrive(0, Count, 60),
        Watermark(69),
        Arrive(0, Count, 2),
        Watermark(70),
        Arrive(0, Count, 3),
    ];
    let windows = minutes().with_allowed_lateness(seconds(10));
    assert_plays(windows, &events, &["0: 1", "0: 1", "0: 2"]);
}

#[test]
fn state_outlives_the_keys_that_are_dropped_around_it() {
    let mut events = Vec::from_iter((1..20).map(|key| Arrive(key, Set("t", 1), 0)));
    events.extend([Arrive(0, Count, 60), Arrive(0, Set("t", 61), 60)]);
    events.extend([Watermark(60), Arrive(0, Count, 61)]);
    let fired = Vec::from_iter((1..20).map(|key| format!("{key}: t 1s 0")));
    let mut expected = vec!["0: 1", "0: 2", "0: t 61s 2"];
    expected.extend(fired.iter().map(String::as_str));
    assert_plays(minutes(), &events, &expected);
}

#[test]
fn a_timer_fires_once_the_watermark_is_past_it_and_not_at_it() {
    let events = [
        Arrive(0, Set("t", 10), 0),
        Watermark(10),
        Arrive(0, Count, 10),
        Watermark(11),
        Arrive(0, Count, 11),
        Arrive(0, Set("past", 5), 11),
        Arrive(0, Count, 11),
    ];
    let expected = ["0: 1", "0: t 10s 1", "0: 2", "0: past 5s 2", "0: 3"];
    assert_plays(global(), &events, &expected);
}

#[test]
fn timers_move_are_cleared_and_fire_in_order_of_time() {
    let orders = [
        Count,
        Set("moved", 50),
        Set("moved", 5),
        Set("cleared", 6),
        Clear("cleared"),
        Set("victim", 9),
        Set("cancel", 8),
        Set("reset", 7),
    ];
    let expected = ["0: 1", "0: moved 5s 1", "0: reset 7s 1", "0: cancel 8s 0"];
    assert_plays(global(), &orders.map(|it| Arrive(0, it, 0)), &expected);
}

#[test]
fn what_a_timer_emits_is_in_time_for_the_next_aggregation() {
    let fired = play(minutes(), &[Arrive(0, Set("t", 59), 0), Watermark(600)]);
    let counts = fired.apply(mini_pipeline::Count::globally().without_defaults());
    assert_eq!(counts.collect().unwrap(), [1]);
}

#[test]
fn misuse_is_refused_with_its_cause() {
    let error = |windows, order| play(windows, &[Arrive(0, order, 0)]).collect().unwrap_err();
    let sessions = WindowInto::new(Sessions::with_gap(seconds(5)));

    assert!(error(sessions, Count).message.contains("sessions merge"));
    assert!((error(minutes(), Set("t", 60)).message).contains("expires at 60s"));
    assert!((error(global(), Set("again", 0)).message).contains("keeps being set again"));
}

/// The mistake that state is there to prevent.
#[derive(Default)]
struct CountInAField(u32);

impl StatefulDoFn<(), ()> for CountInAField {
    type State = ();
    type Output = u32;

    fn process_element(&mut self, _: ((), ()), _: &mut (), _: &mut Timers, out: &mut Emitter<u32>) {
        self.0 += 1;
        out.emit(self.0);
    }
}

#[test]
fn a_field_is_neither_rolled_back_nor_kept() {
    let counts = create([((), ()); 2]).apply(ParDo::stateful(CountInAField::default));
    let retrying = |seed| Schedule::even(1).with(Liberty::Retry).with_seed(seed);
    let seen = (0..60).map(|seed| counts.collect_under(retrying(seed)).unwrap());
    let seen = BTreeSet::from_iter(seen);

    assert!(seen.contains(&vec![1, 1]) && seen.contains(&vec![3, 4]));
}

#[test]
fn only_a_source_that_says_so_delivers_twice() {
    let (plain, redelivering) = (create([7]), Schedule::even(2).with(Liberty::Redeliver));
    let queue = plain.apply(AtLeastOnce::delivery());
    let most = |numbers: &PCollection<i32>, schedule: Schedule| {
        let run = |seed| numbers.collect_under(schedule.with_seed(seed)).unwrap();
        (0..20).map(|seed| run(seed).len()).max()
    };

    assert_eq!(most(&queue, redelivering), Some(2));
    assert_eq!(most(&queue, Schedule::even(2)), Some(1));
    assert_eq!(most(&plain, redelivering), Some(1));
}

#[test]
fn every_element_crosses_to_the_worker_that_has_its_state() {
    let counts = create([(0, Count); 9]).apply(ParDo::stateful(|| Obey));
    assert_eq!(counts.trace(Schedule::even(3)).1.values_crossed(), 9);
}
