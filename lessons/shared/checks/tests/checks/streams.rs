use checks::prelude::*;
use checks::stream::{
    Event, Fired, Firing, arrive, draw_events, long_stream, play, wait, watermark,
};
use mini_pipeline::prelude::*;

use crate::drawing::drawn;

const EARLY_AND_LATE: Firing = Firing {
    size: 10,
    early: Some(2),
    lateness: 5,
};

fn new_elements_in_each_pane(input: PCollection<i32>) -> PCollection<u64> {
    let trigger = AfterWatermark::past_end_of_window()
        .with_early_firings(AfterCount(2))
        .with_late_firings(AfterCount(1));
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(10)))
        .triggering(trigger)
        .with_allowed_lateness(Duration::from_secs(5))
        .discarding_fired_panes();
    input
        .apply(windows)
        .apply(Count::globally().without_defaults())
}

#[test]
fn the_oracle_and_the_runner_fire_the_same_panes() {
    let kata = Kata::new(
        |pipeline, events| play(pipeline, events, new_elements_in_each_pane),
        |events| EARLY_AND_LATE.panes(&events, |_, due| due.new as u64),
    );
    let on_each_boundary = [
        arrive(&[(0, 1), (0, 12)]),
        arrive(&[(0, 2)]),
        arrive(&[(0, 3), (0, 4)]),
        watermark(10),
        arrive(&[(0, 5)]),
        watermark(14),
        arrive(&[(0, 6)]),
        watermark(15),
        arrive(&[(0, 7)]),
    ];
    kata.judge(given(on_each_boundary), "").unwrap();
    let streams = generated(|draw| draw_events(draw, 20, |_| 0));
    kata.judge(streams, "").unwrap();
}

#[test]
fn a_seed_gives_the_same_streams_on_every_machine() {
    let streams = drawn(7, |draw| draw_events(draw, 20, |draw| draw.int(0..=9)));
    let lines = streams[10..20].iter().map(|stream| format!("{stream:?}\n"));
    insta::assert_snapshot!(String::from_iter(lines));
}

#[test]
fn a_long_stream_is_out_of_order_around_a_watermark_that_moves() {
    let events = long_stream(10, |number| number);
    assert_eq!(events.len(), 40);
    let [Event::Arrive(elements), Event::Watermark(after)] = &events[6..8] else {
        panic!("elements and watermarks take turns");
    };
    let first = elements[..6]
        .iter()
        .map(|(number, time)| (*number, time.seconds()));
    assert_eq!(
        Vec::from_iter(first),
        [
            (3000, 30),
            (3001, 37),
            (3002, 44),
            (3003, 51),
            (3004, 58),
            (3005, 35)
        ]
    );
    assert_eq!((elements.len(), after.seconds()), (1000, 50));
}

fn failure(
    events: Inputs<Vec<Event<i32>>>,
    oracle: fn(Vec<Event<i32>>) -> Vec<Fired<u64>>,
) -> String {
    let kata = Kata::new(
        |pipeline, events| play(pipeline, events, new_elements_in_each_pane),
        oracle,
    );
    let message = kata
        .judge(events, "Why it matters.")
        .unwrap_err()
        .to_string();
    assert!(
        message.lines().all(|line| line.chars().count() <= 76),
        "{message}"
    );
    message
}

#[test]
fn a_failed_stream_is_drawn_as_a_timeline() {
    let accumulated = |events: Vec<_>| EARLY_AND_LATE.panes(&events, |all, _| all.len() as u64);
    let more_lateness = |events: Vec<_>| {
        let firing = Firing {
            lateness: 9,
            ..EARLY_AND_LATE
        };
        firing.panes(&events, |_, due| due.new as u64)
    };
    let events = vec![
        arrive(&[(7, 1)]),
        wait(3),
        watermark(10),
        arrive(&[(8, 2)]),
        watermark(15),
        arrive(&[(9, 3)]),
    ];
    let crowd = arrive(&[0, 1, 2, 3, 4, 5, 6].map(|n| (i32::MIN, 1_000_000_000_000 + 10 * n)));
    let mut long = vec![wait(1); 20];
    long.extend([crowd.clone(), crowd]);
    let pictures = [
        failure(given(events.clone()), accumulated),
        failure(exactly(events), more_lateness),
        failure(exactly(long), accumulated),
    ];
    insta::assert_snapshot!(pictures.join("\n\n\n"));
}

#[test]
fn a_stream_that_ends_in_an_error_is_drawn_as_far_as_it_got() {
    let message = |answer: fn(PCollection<i32>) -> PCollection<i32>| {
        let kata = Kata::new(
            move |pipeline, events| play(pipeline, events, answer),
            |_| Vec::new(),
        );
        let events = vec![watermark(1), arrive(&[(0, 2)]), watermark(77)];
        kata.judge(exactly(events), "").unwrap_err().to_string()
    };
    let panicked = message(|input| input.apply(Map::new(|number: i32| 1 / number)));
    assert!(
        panicked.contains("0 at 2s") && !panicked.contains("77s"),
        "{panicked}"
    );
    let refused = message(|input| input.apply(WindowInto::new(FixedWindows::of(Duration::ZERO))));
    assert!(
        refused.contains("No event of a stream was played."),
        "{refused}"
    );
}

#[test]
fn a_script_that_the_answer_wrote_is_drawn_under_its_input() {
    let message = |script: fn(Vec<Event<i32>>) -> Vec<Event<i32>>| {
        let kata = Kata::new(
            move |pipeline, events| play(pipeline, script(events), new_elements_in_each_pane),
            |events| {
                let panes = EARLY_AND_LATE.panes(&events, |_, due| due.new as u64);
                Vec::from_iter(panes.into_iter().map(Fired::at_any_step))
            },
        );
        let failure = kata.judge(exactly(vec![arrive(&[(7, 2)])]), "");
        failure.unwrap_err().to_string()
    };
    let input = "input     [Arrive([(7, 2s)])]";
    let too_soon = message(|events| [vec![watermark(99)], events].concat());
    for part in [input, "7 at 2s", "dropped", "▲ first difference"] {
        assert!(too_soon.contains(part), "{too_soon}");
    }
    let backwards = message(|_| vec![watermark(9), watermark(1)]);
    assert!(backwards.contains(input), "{backwards}");
}
