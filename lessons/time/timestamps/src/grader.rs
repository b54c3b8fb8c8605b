use checks::{prelude::*, stream::placed};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::Message;
use crate::task::apply_transform;

type Placed = ((&'static str, i32), Window, Timestamp);

#[rstest]
#[case::example(
    given(vec![Message::new("beach", 9, 20, 0), Message::new("hut", -4, 40, 30_000)]),
    "Each reading stays in the global window, and its timestamp says when it was measured, however long it then waited."
)]
#[case::typical(typical(messages), "")]
#[case::one_element(given(vec![Message::new("hut", 0, 7, 2_000)]), "A reading of zero happened at some moment too.")]
#[case::part_of_a_second(given(vec![Message::new("hut", 1, 10, 1)]), "Timestamps count milliseconds, and a single one can decide which minute a reading belongs to.")]
#[case::before_time_zero(
    given(vec![Message::new("hut", 1, 2, 5_000), Message::new("beach", 2, -60, 1_500)]),
    "Time zero is only a point on the line. Readings from before it have negative timestamps."
)]
#[case::repeats(given(vec![Message::new("hut", 3, 5, 0); 2]), "Equal readings at the same moment are still separate elements.")]
#[case::extremes(
    given(vec![Message::new("hut", i32::MIN, 4_000_000_000, 3_000_000_001)]),
    "Real dates and long outages are too large for an i32, and still exact to the millisecond."
)]
#[case::empty_input(given(vec![]), "No messages leave nothing to stamp.")]
#[case::large_input(
    given((0..20_000).map(|n| Message::new("airport", n % 40, n.into(), (n * 7 % 9_000).into()))),
    "A timestamp comes from its own message, whichever worker handles it and whenever."
)]
#[case::generated(generated(messages), "")]
fn answer(#[case] inputs: Inputs<Vec<Message>>, #[case] why: &str) {
    Kata::transform(|input| placed(apply_transform(input)), expected).check(inputs, why);
}

fn messages(draw: &mut Draw) -> Vec<Message> {
    const LONG: i64 = 4_000_000_000_000;
    draw.list(|draw| {
        let arrived = draw.int_mostly(100..=999, -LONG..=LONG);
        let unit = if draw.is_typical() { 1000 } else { 1 };
        Message::new(
            draw.station(),
            draw.i32(),
            arrived,
            draw.int(0..=LONG) * unit,
        )
    })
}

fn expected(messages: Vec<Message>) -> Vec<Placed> {
    let place = |message: Message| {
        let taken = Timestamp::from_millis(message.arrived_seconds * 1000 - message.age_millis);
        ((message.station, message.celsius), Window::GLOBAL, taken)
    };
    messages.into_iter().map(place).collect()
}
