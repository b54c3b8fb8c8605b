use checks::prelude::*;
use checks::stream::{
    Event, Fired, Firing, arrive, draw_events, fired, long_stream, play, stamped, watermark,
};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::{apply_transform, script};

type Uploads = Vec<Vec<(i32, Timestamp)>>;

#[rstest]
#[case::example(
    given(vec![arrive(&[(20, 3), (21, 12)]), watermark(7), arrive(&[(19, 8)]), watermark(11), arrive(&[(18, 9)])]),
    "Each ten-second window gives one count, when the watermark reaches its end."
)]
#[case::empty_input(
    given(vec![watermark(10)]),
    "A window that never had a reading gives no pane."
)]
#[case::repeats(
    given(vec![arrive(&[(0, 3), (0, 3)]), arrive(&[(-5, 3)])]),
    "Every reading counts, whatever its temperature, and the end of the stream closes its window."
)]
#[case::behind_the_watermark(
    given(vec![watermark(9), arrive(&[(22, 2)])]),
    "A reading may be older than the watermark. What matters is whether its window has ended."
)]
#[case::watermark_at_the_end(
    given(vec![arrive(&[(20, 3)]), watermark(10), arrive(&[(20, 9), (21, 10)])]),
    "A watermark of 10s ends [0s, 10s) for good, and leaves the next window open."
)]
#[case::before_time_zero(
    given(vec![arrive(&[(21, -11), (22, -1)]), watermark(-10), arrive(&[(20, -12), (22, -10)])]),
    "Windows before time zero end in the same way as the others."
)]
#[case::large_input(
    given(long_stream(10, |n| (n % 40) as i32)),
    "A long stream has many windows, and each closes in its own time."
)]
#[case::generated(generated(|draw| draw_events(draw, 20, |draw| draw.int(-40..=50))), "")]
fn counts(#[case] inputs: Inputs<Vec<Event<i32>>>, #[case] why: &str) {
    Kata::new(
        |pipeline, events| play(pipeline, events, apply_transform),
        expected,
    )
    .check(inputs, why);
}

// A script is seen through a count that is known to be right, so that each half fails alone.
#[rstest]
#[case::script_example(
    given(vec![stamped(&[(20, 3), (21, 12)]), stamped(&[(19, 8)]), stamped(&[(22, 16)]), stamped(&[(18, 9)])]),
    "These are the counts of your `script`. Its watermark decides which readings are still in time."
)]
#[case::no_uploads(
    given(vec![]),
    "With no uploads, `script` has nothing to play."
)]
#[case::just_in_time(
    given(vec![stamped(&[(22, 14)]), stamped(&[(20, 9)])]),
    "After a reading at 14s, the watermark of `script` has not yet ended [0s, 10s)."
)]
#[case::just_too_late(
    given(vec![stamped(&[(20, 15)]), stamped(&[(20, 9)])]),
    "After a reading at 15s, the watermark of `script` has ended [0s, 10s)."
)]
#[case::one_upload(
    given(vec![stamped(&[(20, 3), (21, 25), (21, 4)])]),
    "The readings of one upload arrive together, so in `script` none of them can make another late."
)]
#[case::newest_in_the_middle(
    given(vec![stamped(&[(22, 2), (20, 15), (20, 3)]), stamped(&[(21, 4)])]),
    "An upload is in no order. In `script`, its newest reading counts wherever it stands."
)]
#[case::old_upload(
    given(vec![stamped(&[(20, 30)]), stamped(&[(20, 12)]), stamped(&[(21, 13)])]),
    "An upload of old readings takes back nothing that `script` has already claimed."
)]
#[case::empty_upload(
    given(vec![stamped(&[]), stamped(&[(20, 15)]), stamped(&[]), stamped(&[(20, 9)])]),
    "An empty upload tells `script` nothing about the time."
)]
#[case::negative_times(
    given(vec![stamped(&[(20, -30)]), stamped(&[(21, -29)]), stamped(&[(20, -15)]), stamped(&[(22, -28)])]),
    "Time zero is not the start of time. Only readings move the watermark of `script`."
)]
#[case::generated_uploads(generated(|draw| draw.list_of(0..=8, |draw| stamped(&draw.list_of(0..=3, |draw| (20, draw.int(-20..=40)))))), "")]
fn scripted(#[case] inputs: Inputs<Uploads>, #[case] why: &str) {
    let counted = |pipeline: &Pipeline, uploads| {
        let readings = pipeline.apply(script(uploads));
        let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(10)));
        fired(
            readings
                .apply(windows)
                .apply(Count::globally().without_defaults()),
        )
    };
    Kata::new(counted, expected_of_uploads).check(inputs, why);
}

fn expected(events: Vec<Event<i32>>) -> Vec<Fired<u64>> {
    Firing::every(10).panes(&events, |all, _| all.len() as u64)
}

fn expected_of_uploads(uploads: Uploads) -> Vec<Fired<u64>> {
    let mut events = Vec::new();
    for (index, upload) in uploads.iter().enumerate() {
        let earlier = uploads[..index].iter().flatten();
        events.extend(
            earlier
                .map(|(_, time)| time.seconds() - 5)
                .max()
                .map(watermark),
        );
        events.push(Event::Arrive(upload.clone()));
    }
    expected(events)
}
