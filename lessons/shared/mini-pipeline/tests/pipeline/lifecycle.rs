//! A DoFn's lifecycle and its metrics, under bundles that fail.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use mini_pipeline::{Liberty, Schedule, prelude::*};

use crate::support::{LARGE, assert_gives, create, schedules};

/// Writes a letter for each call in its own line of a log.
struct Witness(Arc<Mutex<Vec<String>>>, usize);

impl Witness {
    fn note(&self, letter: char) {
        self.0.lock().unwrap()[self.1].push(letter);
    }

    fn lives(schedule: Schedule) -> Vec<String> {
        let log = Arc::<Mutex<Vec<String>>>::default();
        let shared = Arc::clone(&log);
        let make = move || {
            let mut lines = shared.lock().unwrap();
            lines.push(String::new());
            Self(Arc::clone(&shared), lines.len() - 1)
        };
        let output = create(0..4).apply(ParDo::with_lifecycle(make));
        let mut output = output.collect_under(schedule).unwrap();
        output.sort_unstable();
        assert_eq!(output, [0, 1, 2, 3], "under {schedule:?}");
        log.lock().unwrap().clone()
    }
}

impl LifecycleDoFn<i32> for Witness {
    type Output = i32;

    fn setup(&mut self) {
        self.note('S');
    }

    fn start_bundle(&mut self) {
        self.note('(');
    }

    fn process_element(&mut self, number: i32, out: &mut Emitter<i32>) {
        self.note('e');
        out.emit(number);
    }

    fn finish_bundle(&mut self, _out: &mut BundleEnd<i32>) {
        self.note(')');
    }

    fn teardown(&mut self) {
        self.note('T');
    }
}

#[test]
fn each_worker_has_an_instance_from_setup_to_teardown() {
    assert_eq!(Witness::lives(Schedule::even(2)), ["S(ee)T", "S(ee)T"]);
}

#[test]
fn an_instance_that_crashed_is_not_used_again_and_may_get_no_teardown() {
    let mut endings = BTreeSet::new();
    for schedule in schedules(0) {
        for life in Witness::lives(schedule) {
            let ending = life.replace('e', "").replace("()", "");
            assert!(ending == "ST" || schedule.takes(Liberty::Retry), "{life}");
            endings.insert(ending);
        }
    }
    assert_eq!(Vec::from_iter(endings), ["S", "S(", "S(T", "ST"]);
}

#[derive(Default)]
struct HoldBack(Vec<(i64, Timestamp, Window)>);

impl LifecycleDoFn<i64> for HoldBack {
    type Output = i64;

    fn process_element(&mut self, number: i64, out: &mut Emitter<i64>) {
        self.0.push((number, out.timestamp(), out.window()));
    }

    fn finish_bundle(&mut self, out: &mut BundleEnd<i64>) {
        for (number, timestamp, window) in self.0.drain(..) {
            out.emit(number, timestamp, window);
        }
    }
}

#[test]
fn what_a_bundle_emits_at_its_end_comes_out_once_and_in_its_window() {
    let sums = create([1, 2, 11])
        .apply(WithTimestamps::of(|&it: &i64| Timestamp::from_seconds(it)))
        .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(10))))
        .apply(ParDo::with_lifecycle(HoldBack::default))
        .apply(Sum::globally().without_defaults());
    for schedule in schedules(0) {
        let sums = BTreeSet::from_iter(sums.collect_under(schedule).unwrap());
        assert_eq!(sums, BTreeSet::from([3, 11]));
    }
    let large = Vec::from_iter(0..LARGE as i64);
    assert_gives(&large, ParDo::with_lifecycle(HoldBack::default), &large);
}

struct Measure;

impl DoFn<i64> for Measure {
    type Output = i64;

    fn process_element(&self, number: i64, out: &mut Emitter<i64>) {
        out.counter("seen").inc();
        out.distribution("numbers").update(number);
        out.emit(number);
    }
}

#[test]
fn committed_metrics_count_once_and_attempted_ones_count_retries() {
    let numbers = create([-5, 2, 9]).apply(ParDo::of(Measure));
    assert!(numbers.pipeline().metrics().is_err());
    let mut most_attempts = 0;
    for schedule in schedules(0) {
        assert_eq!(numbers.collect_under(schedule).unwrap().len(), 3);
        let Metrics {
            committed,
            attempted,
        } = numbers.pipeline().metrics().unwrap();
        let all = committed.distribution("numbers").unwrap();

        assert_eq!((all.count, all.sum, all.min, all.max), (3, 6, -5, 9));
        assert_eq!((committed.counter("seen"), committed.counter("no")), (3, 0));
        assert!(attempted == committed || schedule.takes(Liberty::Retry));
        most_attempts = most_attempts.max(attempted.counter("seen"));
    }
    assert!(most_attempts > 3);
}
