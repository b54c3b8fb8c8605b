use checks::prelude::*;
use mini_pipeline::Schedule;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::build;

#[rstest]
#[case::example(given([4, 900]), "The collection that you return holds the day's high, and nothing else.")]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42]), "The pipeline starts from whichever readings the caller hands over.")]
#[case::negative_repeats(given([-3, -8, -3]), "A frosty day has a high too, and a tie gives one element.")]
#[case::extremes(given([i32::MIN, 0, i32::MAX]), "Every i32 is a valid reading.")]
#[case::empty_input(given([]), "A day without readings has no high.")]
#[case::large_input(given(0..20_000), "Every reading must enter the pipeline, however many there are.")]
#[case::generated(generated(readings), "")]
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
#[case::lines_of_extremes(&[i32::MIN, i32::MAX - 1], "Any i32 is logged as it is.")]
#[case::lines_of_nothing(&[], "A Log prints a line for each element, and here there are none.")]
fn logging(#[case] readings: &[i32], #[case] why: &str) {
    case(|| check_lines(readings, why));
}

#[test]
fn typical_lines() {
    case(|| {
        let why = "Every reading is logged, and so is the highest.";
        typical_inputs(readings)?
            .iter()
            .try_for_each(|readings| check_lines(readings, why))
    });
}

#[test]
fn workers_find_the_high() {
    case(|| {
        let trace = Kata::new(build, expected).traced(vec![4, 900, 7], 3)?;
        match trace.shuffles.iter().any(|shuffle| shuffle.inputs() >= 3) {
            true => Ok(()),
            false => Err("The high is right, but no step of the pipeline brings the readings together to find it. Real readings would not fit in a list, so leave that to a transform.".into()),
        }
    });
}

fn check_lines(readings: &[i32], why: &str) -> Result<(), String> {
    let high: PCollection<i32> = build(&Pipeline::new(), readings.to_vec());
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
}

fn readings(draw: &mut Draw) -> Vec<i32> {
    draw.list(Draw::i32)
}

fn expected(readings: Vec<i32>) -> Vec<i32> {
    Vec::from_iter(readings.into_iter().max())
}

fn expected_lines(readings: &[i32]) -> Vec<String> {
    let each = readings.iter().map(|reading| format!("reading: {reading}"));
    let high = readings.iter().max().map(|high| format!("high: {high}"));
    each.chain(high).collect()
}
