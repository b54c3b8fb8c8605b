use checks::stream::{Event, Firing, arrive, draw_events, long_stream, play, watermark};
use checks::{check_flood, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::{for_display, for_ledger, total_from_display};

const FIRING: Firing = Firing {
    early: Some(1),
    ..Firing::every(60)
};

#[rstest]
#[case::example(
    given(vec![arrive(&[(21, 1)]), arrive(&[(21, 10), (22, 11), (20, 12), (21, 13)]), arrive(&[(20, 30), (21, 31)]), watermark(60)]),
    "`for_display` fires after each upload and on time. The display shows only the latest pane, so that must be the minute's whole count."
)]
#[case::typical(typical(events), "")]
#[case::empty_input(
    given(vec![watermark(60)]),
    "A minute without readings sends the display nothing."
)]
#[case::display_of_two_minutes(
    given(vec![arrive(&[(0, -1), (0, 0)]), arrive(&[(0, 0)]), watermark(0), arrive(&[(-4, -2), (-4, 59)])]),
    "In `for_display` each minute has its own count, which takes in every reading until the minute ends."
)]
#[case::large_input(
    given(long_stream(60, |n| (n % 40) as i32)),
    "However long the stream, the display must end on each minute's full count."
)]
#[case::generated(generated(events), "")]
fn display(#[case] inputs: Inputs<Vec<Event<i32>>>, #[case] why: &str) {
    let expected = |events: Vec<_>| FIRING.panes(&events, |all, _| all.len() as u64);
    Kata::new(
        |pipeline, events| play(pipeline, events, for_display),
        expected,
    )
    .check(inputs, why);
}

#[rstest]
#[case::ledger_example(
    given(vec![arrive(&[(21, 1)]), arrive(&[(21, 10), (22, 11), (20, 12), (21, 13)]), arrive(&[(20, 30), (21, 31)]), watermark(60)]),
    "`for_ledger` fires after each upload and on time. The ledger adds the panes up, so together they must make the minute's count."
)]
#[case::typical_ledger(typical(events), "")]
#[case::empty_ledger(
    given(vec![watermark(60)]),
    "A minute without readings sends the ledger nothing."
)]
#[case::ledger_of_two_minutes(
    given(vec![arrive(&[(0, -1), (0, 0)]), arrive(&[(0, 0)]), watermark(0), arrive(&[(-4, -2), (-4, 59)])]),
    "In `for_ledger` each reading that is in time belongs to one pane of its own minute."
)]
#[case::generated_ledger(generated(events), "")]
fn ledger(#[case] inputs: Inputs<Vec<Event<i32>>>, #[case] why: &str) {
    let expected = |events: Vec<_>| FIRING.panes(&events, |_, due| due.new as u64);
    Kata::new(
        |pipeline, events| play(pipeline, events, for_ledger),
        expected,
    )
    .check(inputs, why);
}

#[rstest]
#[case::total_example(
    given(vec![(0, 0, 1), (0, 1, 5), (1, 0, 2), (0, 2, 7)]),
    "`total_from_display` counts each reading of each minute once, however many panes include it."
)]
#[case::typical_total(typical(draw_panes), "")]
#[case::no_panes(
    given(vec![]),
    "No panes mean no readings."
)]
#[case::out_of_order(
    given(vec![(0, 1, 5), (0, 2, 7), (0, 0, 1)]),
    "A pane can overtake another on the way. The last to arrive need not be the last that was fired."
)]
#[case::long_minute(given(vec![(0, 65_536, 70_000), (0, 9, 10), (0, 256, 300)]), "A busy minute can have any number of panes.")]
#[case::delivered_twice(
    given(vec![(0, 0, 3), (0, 0, 3)]),
    "A pane that is delivered twice brings no new readings."
)]
#[case::equal_minutes(
    given(vec![(-1, 0, 3), (0, 0, 3)]),
    "Different minutes have different readings, even when their counts are equal."
)]
#[case::distant_minutes(given(vec![(0, 0, 3), (1 << 32, 0, 4), ((1 << 32) + 1, 0, 1 << 53)]), "Minutes are different however far apart they are, and the total is exact.")]
#[case::many_panes(
    given((0..5_000).map(|n: u32| (i64::from(n % 500), n / 500, u64::from(n) << 20))),
    "A long record has many minutes, and a total too large for 32 bits."
)]
#[case::generated_panes(generated(draw_panes), "")]
fn total(#[case] inputs: Inputs<Vec<(i64, u32, u64)>>, #[case] why: &str) {
    let answer =
        |pipeline: &Pipeline, panes| pipeline.apply(Create::of([total_from_display(panes)]));
    Kata::new(answer, expected_total).check(inputs, why);
}

#[test]
fn flood() {
    let upload = |pipeline: &Pipeline, count| {
        let readings = vec![(0, Timestamp::from_seconds(3)); count];
        pipeline.apply(TestStream::new().add_elements(readings))
    };
    case(|| {
        check_flood("for_display", &|pipeline, count| {
            for_display(upload(pipeline, count))
        })?;
        // The on-time pane has nothing new for the ledger.
        check_flood("for_ledger", &|pipeline, count| {
            for_ledger(upload(pipeline, count)).apply(Filter::by(|&new: &u64| new > 0))
        })
    });
}

fn events(draw: &mut Draw) -> Vec<Event<i32>> {
    draw_events(draw, 60, Draw::i32)
}

/// Panes whose counts grow with their index, as accumulated counts do. Typical ones come in
/// order, and once each.
fn draw_panes(draw: &mut Draw) -> Vec<(i64, u32, u64)> {
    let step: u64 = draw.int(1..=1 << 24);
    let mut panes = draw.list(|draw| {
        let minute = draw.int_mostly(1..=4, i64::MIN..=i64::MAX);
        let index = draw.int_mostly(0..=5, 0..=u32::MAX);
        (
            minute,
            index,
            minute.unsigned_abs() % 7 + step * (u64::from(index) + 1),
        )
    });
    if draw.is_typical() {
        panes.sort();
        panes.dedup();
    }
    panes
}

fn expected_total(mut panes: Vec<(i64, u32, u64)>) -> Vec<u64> {
    panes.sort();
    let minutes = panes.chunk_by(|a, b| a.0 == b.0);
    vec![minutes.map(|panes| panes[panes.len() - 1].2).sum()]
}
