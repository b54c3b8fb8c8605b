use checks::prelude::*;
use checks::stream::{Event, Fired, Firing, arrive, draw_events, long_stream, play, watermark};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(
    given(vec![arrive(&[(10, 5), (12, 15)]), arrive(&[(14, 25)]), arrive(&[(20, 50)]), watermark(60)]),
    "A minute reports after three new readings, and when it ends. Each pane is the mean of all its readings so far."
)]
#[case::typical(typical(events), "")]
#[case::empty_input(
    given(vec![watermark(60)]),
    "A minute without readings gives no pane."
)]
#[case::quiet_minute(
    given(vec![arrive(&[(-3, 5)]), arrive(&[(0, 59)]), watermark(60)]),
    "Fewer than three readings make no early pane, so the minute's first pane is its final one."
)]
#[case::big_upload(
    given(vec![arrive(&[(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 7)])]),
    "A trigger looks between arrivals, so readings that come together make at most one early pane."
)]
#[case::several_early_panes(
    given(vec![arrive(&[(1, 1), (1, 1), (4, 3)]), arrive(&[(0, 4), (0, 5)]), arrive(&[(-12, 6)]), arrive(&[(9, 7)])]),
    "After each pane the trigger counts from zero again, and only the watermark makes a pane final."
)]
#[case::busy_minute(given(vec![arrive(&[(1_000, 1), (2_000, 2), (6_000, 3)]); 260]), "A busy minute can have hundreds of early panes, and only its last pane is final.")]
#[case::nothing_new(
    given(vec![arrive(&[(1, 1), (2, 2), (6, 3)]), watermark(60)]),
    "The final pane comes even when its mean is no news. It says that the minute is complete."
)]
#[case::two_minutes(
    given(vec![arrive(&[(1, -1), (2, 0)]), arrive(&[(3, -60)]), arrive(&[(4, 59)]), arrive(&[(9, 30)])]),
    "Each window counts its own readings toward its next pane."
)]
#[case::too_late(
    given(vec![arrive(&[(5, 1)]), watermark(60), arrive(&[(1, 2), (2, 3), (3, 4)])]),
    "Once a minute is final, no number of readings opens it again."
)]
#[case::extremes(
    given(vec![arrive(&[(i32::MAX, 1); 3])]),
    "A mean is within the range of the readings, even when their total is no i32."
)]
#[case::large_input(
    given(long_stream(60, |n| (n % 41) as i32)),
    "In a long stream several minutes are open at once, each with its own panes."
)]
#[case::generated(generated(events), "")]
fn answer(#[case] inputs: Inputs<Vec<Event<i32>>>, #[case] why: &str) {
    Kata::new(
        |pipeline, events| play(pipeline, events, apply_transform),
        expected,
    )
    // A running mean is a correct answer too, and it rounds at every step.
    .rounding(|events| rounding(events))
    .check(inputs, why);
}

fn events(draw: &mut Draw) -> Vec<Event<i32>> {
    draw_events(draw, 60, Draw::i32)
}

fn rounding(events: &[Event<i32>]) -> f64 {
    let of_event = |event: &Event<i32>| match event {
        Event::Arrive(readings) => rounding_of(readings.iter().map(|it| f64::from(it.0))),
        _ => 0.0,
    };
    events.iter().map(of_event).fold(0.0, f64::max)
}

fn expected(events: Vec<Event<i32>>) -> Vec<Fired<(&'static str, f64)>> {
    let firing = Firing {
        early: Some(3),
        ..Firing::every(60)
    };
    firing.panes(&events, |all, due| {
        let label = match due.timing {
            Timing::Early => "so far",
            _ => "final",
        };
        let total: f64 = all.iter().copied().map(f64::from).sum();
        (label, total / all.len() as f64)
    })
}
