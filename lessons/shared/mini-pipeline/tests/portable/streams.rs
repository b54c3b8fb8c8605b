use mini_pipeline::prelude::*;

use crate::{assert_agrees, seconds};

/// Each step is the seconds at which some elements happened, and then the watermark.
fn stream(steps: &[(&[i64], i64)]) -> PCollection<i64> {
    let at = Timestamp::from_seconds;
    let stream = steps
        .iter()
        .fold(TestStream::new(), |stream, (times, watermark)| {
            let elements = times.iter().map(|&time| (time, at(time)));
            stream
                .add_elements(elements)
                .advance_watermark_to(at(*watermark))
        });
    Pipeline::new().apply(stream)
}

fn ten_seconds() -> WindowInto {
    WindowInto::new(FixedWindows::of(seconds(10)))
}

fn totals(input: PCollection<i64>, windows: WindowInto) -> PCollection<i64> {
    input
        .apply(windows)
        .apply(Sum::globally().without_defaults())
}

#[test]
fn without_windows() {
    assert_agrees(stream(&[(&[1, 2], 5), (&[3], 9)]).apply(Sum::globally()));
}

#[test]
fn late_elements_are_dropped() {
    assert_agrees(totals(
        stream(&[(&[1, 12], 10), (&[3, 14], 30), (&[15, 31], 30)]),
        ten_seconds(),
    ));
}

#[test]
#[ignore = "Prism gathers late elements into fewer panes"]
fn late_panes() {
    let windows = ten_seconds()
        .with_allowed_lateness(seconds(10))
        .accumulating_fired_panes();
    assert_agrees(totals(
        stream(&[(&[1], 10), (&[2], 15), (&[3], 20), (&[4], 25)]),
        windows,
    ));
}

#[test]
#[ignore = "Prism's tests refuse an allowed lateness"]
fn a_window_that_ends_and_expires_in_one_move_fires_once() {
    let windows = ten_seconds().with_allowed_lateness(seconds(10));
    assert_agrees(totals(stream(&[(&[1, 12], 100)]), windows));
}

#[test]
#[ignore = "Prism fires early panes at other moments"]
fn early_panes() {
    let trigger = AfterWatermark::past_end_of_window().with_early_firings(AfterCount(2));
    let windows = ten_seconds()
        .triggering(trigger)
        .with_allowed_lateness(seconds(0))
        .discarding_fired_panes();
    assert_agrees(totals(
        stream(&[(&[1], 0), (&[2], 0), (&[3], 0), (&[4], 0), (&[5], 10)]),
        windows,
    ));
}

#[test]
#[ignore = "Prism cannot merge the sessions of a stream"]
fn sessions() {
    let windows = WindowInto::new(Sessions::with_gap(seconds(10)));
    assert_agrees(totals(
        stream(&[(&[1], 5), (&[8], 12), (&[16, 40], 30), (&[45], 41)]),
        windows,
    ));
}

#[test]
fn a_side_input() {
    let numbers = stream(&[(&[1, 2], 10), (&[13], 20)]).apply(ten_seconds());
    let total = numbers.apply(Sum::globally().as_singleton_view());
    assert_agrees(
        numbers.apply(Map::with_side_input(&total, |n: i64, total: &i64| {
            total - n
        })),
    );
}
