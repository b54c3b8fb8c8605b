use checks::prelude::*;
use mini_pipeline::Schedule;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::build;

#[rstest]
#[case::example(given([4, 900]), "The collection that you return holds the day's high, and nothing else.")]
#[case::one_element(given([42]), "The pipeline starts from whichever readings the caller hands over.")]
#[case::negative_repeats(given([-3, -8, -3]), "A frosty day has a high too, and a tie gives one element.")]
#[case::extremes(given([i32::MIN, 0, i32::MAX]), "Every i32 is a valid reading.")]
#[case::empty_input(given([]), "A day without readings has no high.")]
#[case::large_input(given(0..20_000), "Every reading must enter the pipeline, however many there are.")]
#[case::generated(generated(|draw| draw.list(|draw| draw.int(-1000..=1000))), "")]
fn answer(#[case] inputs: Inputs<Vec<i32>>, #[case] why: &str) {
    Kata::new(build, expected).check(inputs, why);
}

#[rstest]
#[case::lines_of_example(
    &[4, 900],
    "A Log prints its prefix, exactly as given, and the elements that pass it.\n\
     It runs only if it leads to the collection that you return."
)]
#[case::lines_of_repeats(&[-3, 0, -3], "Each reading gets a line of its own, even if it is a repeat.")]
#[case::lines_of_nothing(&[], "A Log prints a line for each element, and here there are none.")]
fn logging(#[case] readings: &[i32], #[case] why: &str) {
    case(|| {
        let high = build(&Pipeline::new(), readings.to_vec());
        let mut logged = high.trace(Schedule::even(3)).1.logged;
        let mut wanted = expected_lines(readings);
        logged.sort();
        wanted.sort();
        if logged == wanted {
            return Ok(());
        }
        Err(format!(
            "The logged lines are wrong. Their order does not matter.\n\n  \
             input     {readings:?}\n  expected  {wanted:?}\n  got       {logged:?}\n\n{why}"
        ))
    });
}

#[test]
fn uses_the_given_pipeline() {
    case(|| {
        let pipeline = Pipeline::new();
        // Asking for a collection marks the pipeline that it belongs to as run.
        let _ = build(&pipeline, vec![4, 900]).collect_under(Schedule::even(1));
        if pipeline.has_run() {
            return Ok(());
        }
        Err(
            "Your result belongs to another pipeline than the one you were given.\n\n\
             The caller runs its own pipeline, and would never reach your steps."
                .into(),
        )
    });
}

#[test]
fn waits_to_be_run() {
    case(|| {
        let pipeline = Pipeline::new();
        build(&pipeline, vec![4, 900]);
        if !pipeline.has_run() {
            return Ok(());
        }
        Err("The pipeline had already run when `build` returned.\n\n\
             The caller may have more steps to add, and will then run it. After\n\
             a `run` or `collect` of yours, that does the work a second time."
            .into())
    });
}

fn expected(readings: Vec<i32>) -> Vec<i32> {
    Vec::from_iter(readings.into_iter().max())
}

fn expected_lines(readings: &[i32]) -> Vec<String> {
    let each = readings.iter().map(|reading| format!("reading: {reading}"));
    let high = readings.iter().max().map(|high| format!("high: {high}"));
    each.chain(high).collect()
}
