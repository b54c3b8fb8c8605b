//! Windows over a finite input. The recorded answers of real Beam are in the `beam` tests.

use mini_pipeline::{WindowFn, prelude::*};
use rstest::rstest;

use crate::support::{LARGE, create, logged, schedules, seconds};

fn windowed(times: impl IntoIterator<Item = i64>, windows: WindowFn) -> PCollection<i64> {
    let stamped = create(times).apply(WithTimestamps::of(|time: &i64| {
        Timestamp::from_seconds(*time)
    }));
    stamped.apply(WindowInto::new(windows))
}

fn fixed() -> WindowFn {
    FixedWindows::of(seconds(10))
}

#[rstest]
#[case::bounds(fixed(), &[0, 9, 10], &["1 [10s, 20s)", "2 [0s, 10s)"])]
#[case::before_zero(fixed(), &[-11, -10], &["1 [-10s, 0s)", "1 [-20s, -10s)"])]
#[case::offset(fixed().with_offset(seconds(13)), &[2, 3], &["1 [-7s, 3s)", "1 [3s, 13s)"])]
#[case::overlap(SlidingWindows::of(seconds(2)).every(seconds(1)), &[0], &["1 [-1s, 1s)", "1 [0s, 2s)"])]
#[case::gaps(SlidingWindows::of(seconds(3)).every(seconds(5)), &[2, 3, 4], &["1 [0s, 3s)"])]
#[case::sessions_overlap(Sessions::with_gap(seconds(10)), &[18, 0, 9], &["3 [0s, 28s)"])]
#[case::sessions_touch(Sessions::with_gap(seconds(10)), &[0, 10], &["1 [0s, 10s)", "1 [10s, 20s)"])]
#[case::nothing(fixed(), &[], &[])]
fn counts(
    #[case] windows: WindowFn,
    #[case] times: &[i64],
    #[case] expected: &[&str],
    #[values(0, 2)] fanout: usize,
) {
    let count = Count::globally().without_defaults().with_fanout(fanout);
    let lines = logged(&windowed(times.to_vec(), windows).apply(count));
    let short = |line: &String| {
        line.replace("  window", "")
            .replace("  pane 0 (on time)", "")
    };
    assert_eq!(Vec::from_iter(lines.iter().map(short)), expected);
}

#[test]
fn results_are_stamped_one_millisecond_before_the_end() {
    let total = windowed([3], fixed())
        .apply(Max::globally())
        .apply(Reify::windows());
    assert_eq!(total.collect().unwrap()[0].timestamp.millis(), 9999);
}

#[test]
fn elements_keep_their_windows_through_element_wise_steps_and_threads() {
    let counts = windowed(0..LARGE as i64, FixedWindows::of(seconds(10_000)))
        .apply(Filter::by(|time: &i64| time % 2 == 0))
        .apply(FlatMap::new(|time: i64| [time / 10_000; 5]))
        .apply(Count::per_element())
        .apply(Reify::windows());
    let counts = counts.collect().unwrap();
    assert_eq!(counts.len(), 5);
    for Windowed { value, window, .. } in counts {
        assert_eq!(value, (window.start.seconds() / 10_000, 25_000));
    }
}

#[test]
fn results_can_be_aggregated_across_their_windows() {
    let busiest = windowed([1, 2, 11], fixed())
        .apply(Count::globally().without_defaults())
        .apply(WindowInto::new(GlobalWindows::create()))
        .apply(Max::globally());
    assert_eq!(logged(&busiest), ["2"]);
}

#[test]
fn a_view_has_a_value_for_each_window_and_a_default() {
    let times = windowed([1, 3, 12, 21], fixed());
    let odd_total = times
        .apply(Filter::by(|time: &i64| time % 2 == 1))
        .apply(Sum::globally().as_singleton_view());
    let seen = times.apply(Map::with_side_input(
        &odd_total,
        |time: i64, total: &i64| (time, *total),
    ));
    let mut seen = seen.collect().unwrap();
    seen.sort();
    assert_eq!(seen, [(1, 4), (3, 4), (12, 0), (21, 21)]);
}

#[test]
fn a_default_under_windows_is_refused_before_any_element_moves() {
    let never_run = windowed([1], fixed()).apply(Map::new(|_: i64| -> i64 { panic!("it ran") }));
    let error = never_run.apply(Sum::globally()).collect().unwrap_err();
    assert_eq!(error.transform, "Combine.globally(Sum)");
    assert!(
        error.message.contains("without_defaults") && error.message.contains("as_singleton_view")
    );
}

#[rstest]
#[case::no_size(FixedWindows::of(Duration::ZERO), "at least one millisecond")]
#[case::no_gap(Sessions::with_gap(Duration::ZERO), "at least one millisecond")]
#[case::too_many(SlidingWindows::of(Duration::MAX).every(seconds(1)), "10,000 windows")]
fn impossible_windows_are_refused(#[case] windows: WindowFn, #[case] said: &str) {
    assert!(
        windowed([1], windows)
            .collect()
            .unwrap_err()
            .message
            .contains(said)
    );
}

#[test]
fn extreme_times_and_sizes_do_not_overflow() {
    let ends = [Timestamp::MIN.seconds() + 1, Timestamp::MAX.seconds()];
    let counts =
        windowed(ends, FixedWindows::of(Duration::MAX)).apply(Count::globally().without_defaults());
    assert_eq!(counts.collect().unwrap(), [1, 1]);
    assert!(
        windowed([i64::MAX], fixed())
            .collect()
            .unwrap_err()
            .message
            .contains("check its unit")
    );
}

#[test]
fn collections_with_different_windows_do_not_mix() {
    let plain = create([(1, 1)]);
    let windowed = plain.apply(WindowInto::new(fixed()));
    let joined = plain.apply(CoGroupByKey::with(&windowed));
    let message = joined.collect().unwrap_err().message;
    assert!(message.contains("make it a side input"), "{message}");

    let sessions = plain.apply(WindowInto::new(Sessions::with_gap(seconds(1))));
    let flattened = windowed.apply(Flatten::with([&sessions]));
    let message = flattened.collect().unwrap_err().message;
    assert!(
        message.contains("the same `WindowInto` to each"),
        "{message}"
    );

    let view = windowed.apply(Count::globally().as_singleton_view());
    let beside = plain.apply(Map::with_side_input(&view, |_: (i32, i32), count: &u64| {
        *count
    }));
    assert!(
        beside
            .collect()
            .unwrap_err()
            .message
            .contains("needs windows too")
    );
}

#[test]
fn elements_keep_their_windows_through_branches() {
    struct ByParity;
    impl DoFn<i64> for ByParity {
        type Output = Tagged<i64, i64>;

        fn process_element(&self, time: i64, out: &mut Emitter<Self::Output>) {
            out.emit([Tagged::Main(time), Tagged::Side(time)][time as usize % 2].clone());
        }
    }
    let (even, odd) = windowed(0..30, fixed()).apply(ParDo::of(ByParity).with_side_output());
    let parts = odd.apply(Partition::of(2, |time: &i64| usize::from(time % 3 == 0)));
    let places = even.apply(Flatten::with(&parts)).apply(Reify::windows());
    let places = places.apply(Map::new(|it: Windowed<i64>| {
        (it.value, it.timestamp.seconds(), it.window.start.seconds())
    }));
    let expected = Vec::from_iter((0..30).map(|time| (time, time, time / 10 * 10)));
    for schedule in schedules(0) {
        let mut places = places.collect_under(schedule).unwrap();
        places.sort();
        assert_eq!(places, expected);
    }
}

#[test]
fn a_window_displays_its_dates() {
    let hours = FixedWindows::of(seconds(3600));
    let hour = hours.windows_of(Timestamp::from_seconds(1_767_225_601))[0];
    assert_eq!(
        hour.to_string(),
        "[2026-01-01T00:00:00Z, 2026-01-01T01:00:00Z)"
    );
    assert_eq!(format!("{:>7}", Window::GLOBAL), " global");
    assert_eq!(Timestamp::MIN.to_string(), "start of time");
    let last = Timestamp::from_millis(Timestamp::MAX.millis() - 1);
    assert_eq!(last.to_string(), "294247-01-10T04:00:54.774Z");
}

/// More windows, and more keys times windows, than the runner keeps lists of slots for.
#[rstest]
fn many_groups_stay_apart(#[values((7, 5000), (4999, 400))] sizes: (i64, i64)) {
    let (keys, windows) = sizes;
    let group = move |n: &i64| (n % 10_000 % keys, n % 10_000 % windows);
    let counts = create(0..30_000)
        .apply(WithTimestamps::of(move |n: &i64| {
            Timestamp::from_seconds(group(n).1 * 10)
        }))
        .apply(WindowInto::new(fixed()))
        .apply(Map::new(move |n: i64| group(&n).0))
        .apply(Count::per_element());
    let counts = counts.collect().unwrap();
    assert_eq!(counts.len(), 10_000);
    assert!(counts.iter().all(|(_, count)| *count == 3));
}
