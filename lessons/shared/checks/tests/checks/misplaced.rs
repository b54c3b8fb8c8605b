use checks::{prelude::*, stream::placed};
use mini_pipeline::prelude::*;
use rstest::rstest;

type Seconds = PCollection<i64>;

fn stamp(input: Seconds) -> Seconds {
    input.apply(WithTimestamps::of(|second: &i64| {
        Timestamp::from_seconds(*second)
    }))
}

fn window(input: Seconds) -> Seconds {
    input.apply(WindowInto::new(FixedWindows::of(Duration::from_secs(10))))
}

fn latest(input: Seconds) -> Seconds {
    input.apply(Max::globally().without_defaults())
}

#[rstest]
#[case::windows_last(|it| window(latest(stamp(it))), "aggregated before they were put in windows")]
#[case::stamps_last(|it| latest(stamp(window(it))), "in windows before they had timestamps")]
#[case::no_windows(|it| latest(stamp(it)), "in the global window")]
fn steps_in_the_wrong_order_are_named(#[case] answer: fn(Seconds) -> Seconds, #[case] named: &str) {
    let expected = |seconds: Vec<i64>| {
        let [start, end] = [0, 10].map(Timestamp::from_seconds);
        let window = Window { start, end };
        vec![(seconds[0], window, window.last_moment())]
    };
    let kata = Kata::new(
        move |pipeline, seconds| placed(answer(pipeline.apply(Create::of(seconds)))),
        expected,
    );
    let message = kata.judge(given([3]), "").unwrap_err().to_string();
    assert!(
        message.contains(named) && !message.contains("92233"),
        "{message}"
    );
}
