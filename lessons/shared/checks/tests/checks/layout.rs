//! Where a message changes shape to fit a terminal.

use checks::{Failure, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

fn failure<I: Element>(input: I, got: &'static [i32], why: &str) -> Failure {
    let answer = move |pipeline: &Pipeline, _| pipeline.apply(Create::of(got.to_vec()));
    let kata = Kata::new(answer, |_| vec![0]);
    kata.judge(exactly(input), why).unwrap_err()
}

fn comparison(input: String) -> String {
    let message = failure(input, &[1], "").to_string();
    message.split("\n\n").nth(1).unwrap().to_owned()
}

#[rstest]
#[case::just_fits(39, 1)]
#[case::one_too_long(40, 3)]
fn a_comparison_is_one_line_of_up_to_76_columns(#[case] letters: usize, #[case] lines: usize) {
    let comparison = comparison("x".repeat(letters));
    assert_eq!(comparison.lines().count(), lines, "{comparison}");
}

#[rstest]
#[case(2, false)]
#[case(3, false)]
#[case(4, true)]
fn a_value_is_cut_after_three_lines(#[case] lines: usize, #[case] cut: bool) {
    let comparison = comparison(vec!["x".repeat(50); lines].join(" "));
    assert_eq!(comparison.contains('…'), cut, "{comparison}");
}

#[rstest]
#[case::just_fits(74, ' ')]
#[case::one_too_long(75, '\n')]
fn prose_is_wrapped_at_76_columns(#[case] letters: usize, #[case] gap: char) {
    let word = "x".repeat(letters);
    let message = failure((), &[1], &format!("{word} y")).to_string();
    assert!(message.ends_with(&format!("{word}{gap}y")), "{message}");
}

#[test]
fn whole_numbers_are_listed_by_size() {
    let message = failure((), &[10, -1, 9, -2], "").to_string();
    assert!(message.contains("got [-2, -1, 9, 10]"), "{message}");
}

#[test]
fn unwrapping_a_failure_prints_its_message() {
    let failure = failure((), &[1], "");
    assert_eq!(format!("{failure:?}"), format!("\n{failure}"));
}
