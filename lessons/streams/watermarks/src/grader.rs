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
#[case::typical(typical(events), "")]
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
#[case::a_millisecond_apart(given(vec![Event::Watermark(Timestamp::from_millis(9_999)), arrive(&[(20, 3)]), watermark(10), arrive(&[(20, 4)])]), "A window is open until the very moment that the watermark reaches its end, and no longer.")]
#[case::before_time_zero(
    given(vec![arrive(&[(21, -11), (22, -1)]), watermark(-10), arrive(&[(20, -12), (22, -10)])]),
    "Windows before time zero end in the same way as the others."
)]
#[case::large_input(
    given(long_stream(10, |n| (n % 40) as i32)),
    "A long stream has many windows, and each closes in its own time."
)]
#[case::flood(given(vec![arrive(&vec![(20, 3); 65_537])]), "A window can have more readings than a u16 can count.")]
#[case::generated(generated(events), "")]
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
#[case::typical_uploads(typical(uploads), "")]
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
#[case::long_upload(exactly(vec![stamped(&[vec![(20, 3); 40], vec![(20, 15)]].concat()), stamped(&[(21, 4)])]), "In `script`, the newest reading counts even at the end of a long upload.")]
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
#[case::after_2038(given(vec![stamped(&[(20, 4_000_000_014)]), stamped(&[(20, 4_000_000_009), (21, 4_000_000_015)]), stamped(&[(22, 4_000_000_008)])]), "The seconds of a real date can be too large for an i32, and `script` must keep every one.")]
#[case::long_script(given((0..300).map(|n| stamped(&[(20, 1_800_000_000 + n), (21, 1_799_999_988 + n)]))), "`script` plays every upload, however many there are.")]
#[case::generated_uploads(generated(uploads), "")]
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

#[test]
fn untouched_readings() {
    case(|| {
        let upload = stamped(&[(i32::MIN, 3), (0, 4), (0, 4), (i32::MAX - 1, 2)]);
        let played: PCollection<i32> = Pipeline::new().apply(script(vec![upload]));
        let played = played.collect().map_err(|error| error.to_string())?;
        assert_contains_in_any_order(played, vec![i32::MIN, 0, 0, i32::MAX - 1]);
        Ok(())
    });
}

fn events(draw: &mut Draw) -> Vec<Event<i32>> {
    draw_events(draw, 20, Draw::i32)
}

fn uploads(draw: &mut Draw) -> Uploads {
    let reading = |draw: &mut Draw| (draw.i32(), draw.time(25).seconds());
    draw.list_of(0..=8, |draw| stamped(&draw.list_of(0..=3, reading)))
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
    Vec::from_iter(expected(events).into_iter().map(Fired::at_any_step))
}
