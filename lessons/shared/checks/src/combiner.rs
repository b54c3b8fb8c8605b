use std::any::type_name;
use std::sync::Arc;

use mini_pipeline::{Coder, Combine, CombineFn, Create, Element, Pipeline, Schedule};

use crate::trial::{self, Trial};
use crate::{Draw, Failure, Inputs, Value, panics, search};

/// Checks that a combiner's output does not depend on how a runner shares out the work.
///
/// Each input is folded in order by one worker, and then again under many seeded schedules.
/// `same` says whether two outputs count as equal. A [`Failure`] has the smallest input and
/// schedule on which they differ, the [`Law`](crate::Law) that broke, and a picture.
///
/// ```
/// use checks::{Law, prelude::*};
/// use mini_pipeline::prelude::*;
///
/// let numbers = || generated(|draw| draw.list(|draw| draw.int(-100..=100)));
/// let close = |a: &f64, b: &f64| (a - b).abs() < 1e-9 || a.is_nan() && b.is_nan();
/// check_combiner(MeanFn, numbers(), close).unwrap();
///
/// let starts_at_one = BinaryFn::new(1, |a: i32, b: i32| a + b);
/// let failure = check_combiner(starts_at_one, numbers(), |a, b| a == b).unwrap_err();
/// assert_eq!(failure.law, Some(Law::Identity));
/// ```
///
/// It cannot know what the output should be. To check that too, use a [`Kata`](crate::Kata).
pub fn check_combiner<T: Element, F: CombineFn<T>>(
    combiner: F,
    inputs: Inputs<Vec<T>>,
    same: impl Fn(&F::Output, &F::Output) -> bool,
) -> Result<(), Failure> {
    let (combiner, same) = (Arc::new(combiner), &same);
    let subject = |draw: &mut Draw| {
        let input = (inputs.build)(draw);
        let source = Pipeline::new().apply(Create::of(input.clone()));
        let output = source.apply(Combine::globally(Checked(Arc::clone(&combiner))));
        let mut reference = None;
        _ = panics::catch(&mut || reference = output.collect_under(Schedule::even(1)).ok());
        let reference = reference.and_then(|mut outputs| outputs.pop());

        // Outputs are compared by `same` alone: their text need not tell them apart.
        let shown = |output: &F::Output| Value::Text(format!("{output:?}"));
        let expected = reference
            .as_ref()
            .map_or(Value::Text("a result".to_owned()), shown);
        let agreed = vec![expected.clone()];
        Some(Trial {
            input: Box::new(input),
            expected: Some(agreed.clone()),
            tolerance: Default::default(),
            run: Box::new(move |schedule, trace| {
                let got = &trial::run(&output, schedule, trace)?[0];
                Ok(match &reference {
                    Some(reference) if same(reference, got) => agreed.clone(),
                    _ if format!("{got:?}") == expected.to_string() => {
                        vec![Value::Text(format!("{got:?}, not the same"))]
                    }
                    _ => vec![shown(got)],
                })
            }),
        })
    };
    search::search(&subject, inputs.origin, "")
}

/// Fails a combiner that is one of mini-pipeline's, or that keeps one of its accumulators.
///
/// ```
/// assert!(checks::written_by_learner::<i32>(&mini_pipeline::MeanFn).is_err());
/// ```
pub fn written_by_learner<T>(combiner: &impl CombineFn<T>) -> Result<(), String> {
    fn type_names<T, F: CombineFn<T>>(_: &F) -> [&'static str; 2] {
        [type_name::<F>(), type_name::<F::Accumulator>()]
    }
    refuse_built_ins(type_names(combiner))
}

fn refuse_built_ins(type_names: [&str; 2]) -> Result<(), String> {
    if type_names
        .iter()
        .any(|name| name.contains("mini_pipeline::"))
    {
        return Err(
            "This hands the work to a built-in combiner. The lesson is to build one, \
            so choose an accumulator of your own."
                .to_owned(),
        );
    }
    Ok(())
}

/// Lets many pipelines use one combiner, which need not be `Clone`.
struct Checked<F>(Arc<F>);

impl<T, F: CombineFn<T>> CombineFn<T> for Checked<F> {
    type Accumulator = F::Accumulator;
    type Output = F::Output;

    fn create_accumulator(&self) -> F::Accumulator {
        self.0.create_accumulator()
    }

    fn add_input(&self, accumulator: &mut F::Accumulator, input: T) {
        self.0.add_input(accumulator, input);
    }

    fn merge_accumulators(&self, accumulators: Vec<F::Accumulator>) -> F::Accumulator {
        self.0.merge_accumulators(accumulators)
    }

    fn extract_output(&self, accumulator: F::Accumulator) -> F::Output {
        self.0.extract_output(accumulator)
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<F::Accumulator>> {
        self.0.accumulator_coder()
    }
}
