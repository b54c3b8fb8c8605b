// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given(vec![arrive(&[(("bay", 3, 0), -HOUR)]), watermark(-1), arrive(&[(("bay", 3, 0), -HOUR), (("bay", 3, 0), 0)])]))]
#[case::held_back_b(given(vec![arrive(&[(("a1", 1, 0), 7), (("a", 11, 0), 7)]), watermark(HOUR - 1), arrive(&[(("a", 11, 0), 7)])]))]
fn held_back(#[case] inputs: Inputs<Vec<Event<Reading>>>) {
    Kata::new(
        |pipeline, events| play(pipeline, events, from_a_queue),
        expected,
    )
    .check(inputs, "");
}
