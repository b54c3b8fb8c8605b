//! Streams: watermarks, panes and late elements.

use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::support::{logged, seconds};

fn at(times: &[i64]) -> Vec<(i64, Timestamp)> {
    Vec::from_iter(
        times
            .iter()
            .map(|&time| (time, Timestamp::from_seconds(time))),
    )
}

fn windows() -> WindowInto {
    WindowInto::new(FixedWindows::of(seconds(10)))
}

fn early(count: usize) -> WindowInto {
    windows().triggering(AfterWatermark::past_end_of_window().with_early_firings(AfterCount(count)))
}

fn late(count: usize) -> WindowInto {
    let trigger = AfterWatermark::past_end_of_window().with_late_firings(AfterCount(count));
    windows()
        .triggering(trigger)
        .with_allowed_lateness(seconds(5))
}

fn counted(stream: TestStream<i64>, windows: WindowInto) -> PCollection<u64> {
    let windowed = Pipeline::new().apply(stream).apply(windows);
    windowed.apply(Count::globally().without_defaults())
}

/// Each pane's count and timing, in the order of the panes, for a stream with one window.
fn panes(counts: &PCollection<u64>) -> String {
    let mut lines = logged(counts);
    lines.sort_by_key(|line| line[line.find("pane").unwrap()..].to_owned());
    let short = |line: &String| {
        format!(
            "{} {}",
            line.split(' ').next().unwrap(),
            &line[line.find('(').unwrap()..]
        )
    };
    Vec::from_iter(lines.iter().map(short)).join(", ")
}

#[rstest]
#[case::on_time_only(windows(), "7 (on time)")]
#[case::discarding(early(1).discarding_fired_panes(), "1 (early), 4 (early), 2 (early), 0 (on time)")]
#[case::accumulating(early(1).accumulating_fired_panes(), "1 (early), 5 (early), 7 (early), 7 (on time)")]
#[case::every_third(early(3).discarding_fired_panes(), "5 (early), 2 (on time)")]
fn early_firings(#[case] windows: WindowInto, #[case] expected: &str) {
    let stream = TestStream::new()
        .add_elements(at(&[0]))
        .add_elements(at(&[1, 2, 3, 4]))
        .add_elements(at(&[5, 6]));
    assert_eq!(panes(&counted(stream, windows)), expected);
}

/// One element on time, then one each with the watermark at 10, 14 and 15.
fn stragglers() -> TestStream<i64> {
    [9, 10, 14, 15]
        .into_iter()
        .fold(TestStream::new(), |stream, watermark| {
            stream
                .advance_watermark_to(Timestamp::from_seconds(watermark))
                .add_elements(at(&[1]))
        })
}

#[rstest]
#[case::dropped(windows(), "1 (on time)")]
#[case::default_trigger(windows().with_allowed_lateness(seconds(5)), "1 (on time), 1 (late), 1 (late)")]
#[case::accumulating(late(1).accumulating_fired_panes(), "1 (on time), 2 (late), 3 (late)")]
#[case::flushed_at_expiry(late(9).discarding_fired_panes(), "1 (on time), 2 (late)")]
fn late_elements(#[case] windows: WindowInto, #[case] expected: &str) {
    assert_eq!(panes(&counted(stragglers(), windows)), expected);
}

#[test]
fn a_later_aggregation_follows_each_pane() {
    let counts = counted(stragglers(), late(9).discarding_fired_panes());
    assert_eq!(
        panes(&counts.apply(Sum::globally().without_defaults())),
        "1 (on time), 2 (late)"
    );
}

#[test]
fn elements_that_wait_for_a_side_input_are_not_made_late() {
    let times = Pipeline::new().apply(stragglers()).apply(windows());
    let one = times
        .pipeline()
        .apply(Create::of([0]))
        .apply(Count::globally().as_singleton_view());
    let ones = times.apply(Map::with_side_input(&one, |_: i64, one: &u64| *one));
    assert_eq!(
        panes(&ones.apply(Sum::globally().without_defaults())),
        "4 (on time)"
    );
}

#[test]
fn a_bridging_element_merges_open_sessions() {
    let stream = TestStream::new()
        .add_elements(at(&[0, 15]))
        .add_elements(at(&[8]));
    let counts = counted(stream, WindowInto::new(Sessions::with_gap(seconds(10))));
    assert_eq!(logged(&counts), ["3  window [0s, 25s)  pane 0 (on time)"]);
}

#[rstest]
#[case::no_mode(stragglers(), early(1), "discarding_fired_panes")]
#[case::late_elements_would_be_lost(
    stragglers(),
    early(1).discarding_fired_panes().with_allowed_lateness(seconds(1)),
    "with_late_firings"
)]
#[case::backwards(stragglers().advance_watermark_to(Timestamp::MIN), windows(), "only move forward")]
fn mistakes_are_refused(
    #[case] stream: TestStream<i64>,
    #[case] windows: WindowInto,
    #[case] said: &str,
) {
    assert!(
        counted(stream, windows)
            .collect()
            .unwrap_err()
            .message
            .contains(said)
    );
}

#[test]
fn a_session_that_grows_late_still_waits_for_the_late_count() {
    let stream = TestStream::new()
        .add_elements(at(&[0]))
        .advance_watermark_to(Timestamp::from_seconds(12))
        .add_elements(at(&[1]))
        .add_elements(at(&[1]));
    let windows = WindowInto::new(Sessions::with_gap(seconds(10)))
        .triggering(AfterWatermark::past_end_of_window().with_late_firings(AfterCount(2)))
        .with_allowed_lateness(seconds(10))
        .discarding_fired_panes();
    assert_eq!(
        logged(&counted(stream, windows)),
        [
            "1  window [0s, 10s)  pane 0 (on time)",
            "2  window [0s, 11s)  pane 0 (late)"
        ]
    );
}
