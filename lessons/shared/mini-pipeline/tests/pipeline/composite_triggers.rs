//! Processing time, triggers that are made of others, and two streams in one pipeline.

use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::support::{schedules, seconds};

/// `3` is the arrival of an element of second 3, `w3` moves the watermark, and `+3` the clock.
fn script(text: &str) -> TestStream<(char, i64)> {
    let number = |word: &str| word.parse::<i64>().unwrap();
    let at = |word: &str| Timestamp::from_seconds(number(word));
    text.split_whitespace()
        .fold(TestStream::new(), |stream, word| match word.split_at(1) {
            ("w", second) => stream.advance_watermark_to(at(second)),
            ("+", wait) => stream.advance_processing_time(seconds(number(wait) as u64)),
            _ => stream.add_elements([(('a', 1), at(word))]),
        })
}

fn delay(wait: u64) -> AfterProcessingTime {
    AfterProcessingTime::past_first_element_in_pane().plus_delay_of(seconds(wait))
}

fn on_time() -> AfterWatermark {
    AfterWatermark::past_end_of_window()
}

fn global(trigger: impl Into<Trigger>) -> WindowInto {
    let windows = WindowInto::new(GlobalWindows::create());
    windows.triggering(trigger).discarding_fired_panes()
}

fn tens(trigger: impl Into<Trigger>) -> WindowInto {
    let windows = WindowInto::new(FixedWindows::of(seconds(10)));
    windows.triggering(trigger).discarding_fired_panes()
}

fn sessions(trigger: impl Into<Trigger>) -> WindowInto {
    let windows = WindowInto::new(Sessions::with_gap(seconds(10)));
    windows.triggering(trigger).discarding_fired_panes()
}

fn lenient(trigger: impl Into<Trigger>) -> WindowInto {
    tens(trigger).with_allowed_lateness(seconds(10))
}

fn totals(text: &str, windows: WindowInto) -> PCollection<(char, i64)> {
    let windowed = Pipeline::new().apply(script(text)).apply(windows);
    windowed.apply(Sum::per_key())
}

/// Asserts each pane's total and the first letter of its timing, in the order of windows and panes.
#[track_caller]
fn assert_panes(totals: &PCollection<(char, i64)>, expected: &str) {
    let panes = totals.apply(Reify::windows());
    for schedule in schedules(0) {
        let mut panes = panes.collect_under(schedule).unwrap();
        panes.sort_by_key(|it| (it.window.end, it.pane));
        let letter = |it: &Windowed<_>| ["E", "O", "L"][it.pane.unwrap().timing as usize];
        let short = Vec::from_iter(
            panes
                .iter()
                .map(|it| format!("{}{}", it.value.1, letter(it))),
        );
        assert_eq!(short.join(" "), expected, "under {schedule:?}");
    }
}

#[rstest]
#[case::from_the_first_element("1 +3 2 +3 3", "2E 1O")]
#[case::only_once_the_delay_is_over("1 +5 2 +1 3", "2E 1O")]
#[case::no_element_no_wait("+9 1 +3 2 +3 +9 +9", "2E 0O")]
#[case::again_for_each_pane("1 +6 2 +3 3 +3 4", "1E 2E 1O")]
#[case::the_watermark_comes_first("1 w10 +6", "1O")]
#[case::each_window_waits_by_itself("1 +3 11 +3 2 12 +3", "1E 1O 2E 0O")]
fn early_by_the_clock(#[case] text: &str, #[case] expected: &str) {
    let windows = tens(on_time().with_early_firings(delay(5)));
    assert_panes(&totals(text, windows), expected);
}

#[rstest]
#[case::repeated(global(Repeatedly::forever(AfterCount(2))), "1 1 1 1 1", "2E 2E 1O")]
#[case::empty_at_the_end(global(Repeatedly::forever(AfterCount(2))), "1 1", "2E 0O")]
#[case::first(
    global(Repeatedly::forever(AfterFirst::of(AfterCount(3), delay(5)))),
    "1 +3 1 1 1 +3 1 +3 1",
    "3E 2E 1O"
)]
#[case::all(
    global(Repeatedly::forever(AfterAll::of(AfterCount(2), delay(5)))),
    "1 1 1 +6 1 +6 1 1",
    "3E 2E 1O"
)]
#[case::each(
    global(AfterEach::in_order(AfterCount(1), Repeatedly::forever(AfterCount(2)))),
    "1 1 1 1 1 1",
    "1E 2E 2E 1O"
)]
#[case::each_repeated(
    global(Repeatedly::forever(AfterEach::in_order(AfterCount(1), AfterCount(2)))),
    "1 1 1 1 1",
    "1E 2E 1E 1O"
)]
#[case::finally_counts_across_panes(
    global(Repeatedly::forever(Repeatedly::forever(AfterCount(2)).or_finally(AfterCount(5)))),
    "1 1 1 1 1 1 1 1",
    "2E 2E 1E 2E 1O"
)]
#[case::early_then_late(
    lenient(AfterEach::in_order(
        Repeatedly::forever(AfterCount(2)).or_finally(on_time()),
        Repeatedly::forever(delay(5)),
    )),
    "1 1 1 w10 1 1 1 +6 1",
    "2E 1O 3L 1L"
)]
#[case::late_by_the_clock(lenient(on_time().with_late_firings(delay(5))), "1 w10 1 1 +6 1 w20 1", "1O 2L 1L")]
#[case::on_time_though_held(lenient(Repeatedly::forever(AfterCount(2))), "1 w10 1 1 1", "2O 2L")]
#[case::the_default_spelled_out(lenient(Repeatedly::forever(on_time())), "1 w10 1 1", "1O 1L 1L")]
#[case::merged_counts_add_up(sessions(Repeatedly::forever(AfterCount(3))), "0 15 8 9", "3E 1O")]
#[case::merged_waits_keep_the_earliest(
    sessions(Repeatedly::forever(delay(5))),
    "0 +3 15 8 +3 9",
    "3E 1O"
)]
fn composite(#[case] windows: WindowInto, #[case] text: &str, #[case] expected: &str) {
    assert_panes(&totals(text, windows), expected);
}

#[test]
fn a_later_aggregation_does_not_wait_again() {
    let first = totals("1 +6 1 1 +6 1", global(Repeatedly::forever(delay(5))));
    assert_panes(&first.apply(Sum::per_key()), "1E 2E 1O");
}

#[test]
fn a_wait_outlives_the_clearing_of_closed_windows() {
    let closed = String::from_iter((0..20).map(|window| format!("{window}0 ")));
    let windows = tens(on_time().with_early_firings(delay(5)));
    let expected = "1O ".repeat(20) + "1E 1O";
    assert_panes(
        &totals(&format!("{closed} 500 w400 +6 500"), windows),
        &expected,
    );
}

#[rstest]
#[case::once(global(AfterCount(2)), "wrap it in `Repeatedly::forever`")]
#[case::finally(tens(Repeatedly::forever(AfterCount(2)).or_finally(on_time())), "can finish")]
#[case::each(global(AfterEach::in_order(AfterCount(1), delay(1))), "can finish")]
#[case::inside(
    global(AfterFirst::of(Repeatedly::forever(delay(1)), AfterCount(2))),
    "fire once"
)]
#[case::early(tens(on_time().with_early_firings(Repeatedly::forever(delay(1)))), "fire once")]
fn triggers_that_java_refuses(#[case] windows: WindowInto, #[case] said: &str) {
    let error = totals("1", windows).collect().unwrap_err();
    assert!(error.message.contains(said), "{error}");
}

fn joined(sides: [(&str, WindowInto); 2]) -> PCollection<(char, i64)> {
    let pipeline = Pipeline::new();
    let [left, right] = sides.map(|(text, windows)| pipeline.apply(script(text)).apply(windows));
    let size = |(key, (a, b)): (char, (Vec<i64>, Vec<i64>))| (key, (a.len() + b.len()) as i64);
    left.apply(CoGroupByKey::with(&right)).apply(Map::new(size))
}

#[rstest]
#[case::an_idle_source_holds_the_window_open("1 w50 +1 2", "+9", "2O")]
#[case::until_it_catches_up("1 w50 +1 2 +2 3", "+2 4 w10 +9", "3O")]
#[case::a_source_that_has_ended_holds_nothing("1 w50 +1 2", "", "1O")]
fn a_join_follows_the_slower_watermark(
    #[case] left: &str,
    #[case] right: &str,
    #[case] expected: &str,
) {
    assert_panes(
        &joined([left, right].map(|text| (text, tens(on_time())))),
        expected,
    );
}

#[test]
fn two_scripts_share_one_clock() {
    let side = |text| (text, tens(on_time().with_early_firings(delay(5))));
    assert_panes(&joined([side("1 +4 1 +4 1"), side("+3 1 +4 1")]), "3E 2O");
}

#[test]
fn a_join_of_different_delays_is_refused() {
    let side = |wait| ("1", tens(on_time().with_early_firings(delay(wait))));
    let error = joined([side(5), side(6)]).collect().unwrap_err();
    assert!(
        error.message.contains("different windows or triggers"),
        "{error}"
    );
}
