//! What may follow an aggregation in a stream, and a stream's results beside those of a batch.

use std::collections::BTreeMap;

use mini_pipeline::{Schedule, WindowFn, prelude::*};
use rstest::rstest;

use crate::support::{create, logged, schedules, seconds};

fn at(second: i64) -> Timestamp {
    Timestamp::from_seconds(second)
}

fn tens() -> WindowInto {
    WindowInto::new(FixedWindows::of(seconds(10)))
}

/// Groups `(key, second)`, and stamps each value with its own second again.
fn stamped_back(pairs: &PCollection<(char, i64)>) -> PCollection<u64> {
    pairs
        .apply(tens())
        .apply(GroupByKey::create())
        .apply(FlatMap::new(|(_, seconds): (char, Vec<i64>)| seconds))
        .apply(WithTimestamps::of(|second: &i64| at(*second)))
        .apply(WindowInto::new(FixedWindows::of(seconds(5))))
        .apply(Count::globally().without_defaults())
}

#[test]
fn a_timestamp_may_not_move_back_in_a_stream() {
    let script = TestStream::new()
        .add_elements([(('a', 3), at(3))])
        .advance_watermark_to(at(8));
    let error = stamped_back(&Pipeline::new().apply(script))
        .collect()
        .unwrap_err();
    assert_eq!(error.transform, "WithTimestamps");
    assert!(error.message.contains("from 9.999s to 3s"), "{error}");
}

#[test]
fn a_timestamp_may_move_back_in_a_batch_and_forward_in_a_stream() {
    assert_eq!(stamped_back(&create([('a', 3)])).collect().unwrap(), [1]);
    let script = TestStream::new().add_elements([(3, at(3)), (12, at(4))]);
    let moved = Pipeline::new()
        .apply(script)
        .apply(WithTimestamps::of(|second: &i64| at(*second)));
    let counts = moved
        .apply(tens())
        .apply(Count::globally().without_defaults());
    assert_eq!(counts.collect().unwrap(), [1, 1]);
}

/// The key `a` has two early panes and a late one, and `b` has one early pane.
fn paned(mode: fn(WindowInto) -> WindowInto) -> PCollection<(char, i32)> {
    let script = TestStream::new()
        .add_elements([(('a', 1), at(0)), (('b', 5), at(0))])
        .add_elements([(('a', 1), at(1))])
        .advance_watermark_to(at(10))
        .add_elements([(('a', 4), at(2))]);
    let trigger = AfterWatermark::past_end_of_window()
        .with_early_firings(AfterCount(1))
        .with_late_firings(AfterCount(1));
    let windows = tens().triggering(trigger).with_allowed_lateness(seconds(5));
    Pipeline::new().apply(script).apply(mode(windows))
}

#[rstest]
#[case(WindowInto::accumulating_fired_panes, (6, 5))]
#[case(WindowInto::discarding_fired_panes, (4, 0))]
fn a_map_view_has_each_keys_last_pane(
    #[case] mode: fn(WindowInto) -> WindowInto,
    #[case] totals: (i32, i32),
) {
    let pairs = paned(mode);
    let view = pairs.apply(Sum::per_key()).apply(AsMap::view());
    let look_up = |_: (char, i32), map: &HashMap<char, i32>| (map[&'a'], map[&'b']);
    let seen = pairs.apply(Map::with_side_input(&view, look_up));
    for schedule in schedules(0) {
        assert_eq!(seen.collect_under(schedule).unwrap(), [totals; 4]);
    }
}

#[test]
fn a_map_view_of_a_stream_still_refuses_two_values_in_no_order() {
    let pairs = paned(WindowInto::discarding_fired_panes);
    let view = pairs.apply(AsMap::view());
    let seen = pairs.apply(Map::with_side_input(&view, |_: (char, i32), _: &_| ()));
    assert!(
        seen.collect()
            .unwrap_err()
            .message
            .contains("'a' occurs twice")
    );
}

#[rstest]
#[case(WindowInto::accumulating_fired_panes)]
#[case(WindowInto::discarding_fired_panes)]
fn distinct_gives_an_element_once_however_many_panes(#[case] mode: fn(WindowInto) -> WindowInto) {
    let keys = paned(mode).apply(Keys::create()).apply(Distinct::create());
    let in_first_pane = |key| format!("{key:?}  window [0s, 10s)  pane 0 (early)");
    assert_eq!(logged(&keys), ['a', 'b'].map(in_first_pane));
}

/// With nothing late, each group of a stream must end up as the same group of a batch.
#[rstest]
#[case::fixed(FixedWindows::of(seconds(7)))]
#[case::sliding(SlidingWindows::of(seconds(7)).every(seconds(3)))]
#[case::sessions(Sessions::with_gap(seconds(4)))]
fn a_stream_with_nothing_late_gives_the_results_of_a_batch(#[case] windows: WindowFn) {
    let totals = |pairs: PCollection<(u8, i64)>, schedule| {
        let totals = pairs.apply(WindowInto::new(windows)).apply(Sum::per_key());
        let totals = totals
            .apply(Reify::windows())
            .collect_under(schedule)
            .unwrap();
        let by_group = totals
            .iter()
            .map(|it| ((it.value.0, it.window), it.value.1));
        (totals.len(), BTreeMap::from_iter(by_group))
    };
    for seed in 0..20 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut script, mut all) = (TestStream::new(), Vec::new());
        for now in (0..200).step_by(3) {
            let size = rng.u8(..5);
            let pairs = Vec::from_iter((0..size).map(|_| (rng.u8(..3), now + rng.i64(0..20))));
            script = script.advance_watermark_to(at(now));
            script = script.add_elements(pairs.iter().map(|&pair| (pair, at(pair.1))));
            all.extend(pairs);
        }
        let batch = create(all).apply(WithTimestamps::of(|pair: &(u8, i64)| at(pair.1)));
        let expected = totals(batch, Schedule::even(1));
        let stream = Pipeline::new().apply(script);
        for schedule in [Schedule::even(2), Schedule::seeded(seed)] {
            assert_eq!(totals(stream.clone(), schedule), expected, "seed {seed}");
        }
    }
}
