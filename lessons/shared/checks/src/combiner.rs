use std::any::type_name;
use std::sync::Arc;

use mini_pipeline::uses_of_built_ins;
use mini_pipeline::{Coder, Combine, CombineFn, Create, Element, Pipeline, Schedule};

use crate::compare::{Difference, Tolerance};
use crate::trial::{self, Trial};
use crate::{Data, Draw, Failure, Inputs, Value, panics, search};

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
        let combiner = Arc::clone(&combiner);
        let elements = input.clone();
        let combine = move |pipeline: &Pipeline| {
            let source = pipeline.apply(Create::of(elements.clone()));
            source.apply(Combine::globally(Checked(Arc::clone(&combiner))))
        };
        let (output, mut reference) = (combine(&Pipeline::new()), None);
        _ = panics::catch(&mut || reference = output.collect_under(Schedule::even(1)).ok());
        let reference = reference.and_then(|mut outputs| outputs.pop());

        // Outputs are compared by `same` alone: their text need not tell them apart.
        let shown = |output: &F::Output| Value::Text(format!("{output:?}"));
        let expected = reference
            .as_ref()
            .map_or(Value::Text("a result".to_owned()), shown);
        Some(Trial {
            input: Box::new(input),
            expected: Some(vec![expected.clone()]),
            tolerance: Tolerance::default(),
            assertion: None,
            only_source: None,
            build: Box::new(move |pipeline| {
                let (output, reference, expected) =
                    (combine(pipeline), reference.clone(), expected.clone());
                Box::new(move |schedule, trace| {
                    let got = &trial::run(&output, schedule, trace)?[0];
                    Ok(vec![match &reference {
                        Some(reference) if same(reference, got) => expected.clone(),
                        _ if format!("{got:?}") == expected.to_string() => {
                            Value::Text(format!("{got:?}, not the same"))
                        }
                        _ => shown(got),
                    }])
                })
            }),
        })
    };
    search::search(&subject, inputs.origin, "")
}

/// How many inputs [`check_billions`] merges, before it adds its last one.
pub const BILLIONS: u64 = 5 << DOUBLINGS;
const DOUBLINGS: u32 = 30;

/// Checks a combiner on more inputs than a `u32` can count: 2³⁰ copies of `five`, and then `last`.
///
/// It merges an accumulator with its own copy 30 times, which takes no time unless the
/// accumulator keeps its inputs. So it also stops one whose `Debug` text hides its size.
///
/// ```
/// # use checks::prelude::*;
/// check_billions(&mini_pipeline::CountFn, [1, 2, 3, 4, 5], 6, BILLIONS + 1).unwrap();
/// ```
pub fn check_billions<T: Element, F: CombineFn<T, Output: Data>>(
    combiner: &F,
    five: [T; 5],
    last: T,
    expected: F::Output,
) -> Result<(), String> {
    let input = format!("{five:?} 2^{DOUBLINGS} times over, merged, and then {last:?}");
    let (mut got, mut sizes) = (None, Vec::new());
    let outcome = panics::catch(&mut || {
        let mut all = combiner.create_accumulator();
        for input in &five {
            combiner.add_input(&mut all, input.clone());
        }
        for _ in 0..DOUBLINGS {
            if keeps_growing(&all, &mut sizes) {
                return;
            }
            all = combiner.merge_accumulators(vec![all.clone(), all]);
        }
        combiner.add_input(&mut all, last.clone());
        got = Some(combiner.extract_output(all).to_value());
    });
    judge_billions(&input, outcome.map(|()| got), expected.to_value())
}

/// A list of the inputs shows within a few doublings, long before it fills the memory.
fn keeps_growing(accumulator: &dyn std::fmt::Debug, sizes: &mut Vec<usize>) -> bool {
    if sizes.len() > 12 {
        return false;
    }
    sizes.push(format!("{accumulator:?}").len());
    sizes[sizes.len() - 1] > sizes[0] + 2_000
}

fn judge_billions(
    input: &str,
    got: Result<Option<Value>, String>,
    expected: Value,
) -> Result<(), String> {
    let got = match got {
        Ok(None) => "an accumulator that grows with every merge".to_owned(),
        Ok(Some(got)) => {
            let (got, expected) = ([got], [expected.clone()]);
            if Difference::between(&got, &expected, Tolerance::default()).is_none() {
                return Ok(());
            }
            got[0].to_string()
        }
        Err(panic) => panic,
    };
    Err(format!(
        "The result is wrong for billions of inputs.\n\n  \
        input     {input}\n  expected  {expected}\n  got       {got}\n\n\
        A merged accumulator can stand for more inputs than a u32 can count, or an f32 can count \
        exactly. It needs room for them, and must stay small."
    ))
}

/// Fails a combiner that is one of mini-pipeline's, calls one, or keeps one of their accumulators.
/// It is tried on `inputs`, and whether its result is right is left to other cases.
///
/// ```
/// assert!(checks::written_by_learner_for(&mini_pipeline::MeanFn, [1, 2]).is_err());
/// ```
pub fn written_by_learner_for<T: Clone, F: CombineFn<T>>(
    combiner: &F,
    inputs: [T; 2],
) -> Result<(), String> {
    try_out(combiner, &|all| {
        for input in &inputs {
            combiner.add_input(all, input.clone());
        }
    })
}

/// Like [`written_by_learner_for`], but it adds no input, so it misses what only `add_input` calls.
pub fn written_by_learner<T>(combiner: &impl CombineFn<T>) -> Result<(), String> {
    try_out(combiner, &|_| ())
}

fn try_out<T, F: CombineFn<T>>(
    combiner: &F,
    fill: &dyn Fn(&mut F::Accumulator),
) -> Result<(), String> {
    let type_names = [type_name::<F>(), type_name::<F::Accumulator>()];
    refuse_built_ins(type_names, &mut || {
        let mut part = combiner.create_accumulator();
        fill(&mut part);
        _ = format!("{part:?}");
        combiner.extract_output(combiner.merge_accumulators(vec![part.clone(), part]));
    })
}

fn refuse_built_ins(type_names: [&str; 2], work: &mut dyn FnMut()) -> Result<(), String> {
    let before = uses_of_built_ins();
    _ = panics::catch(work);
    let is_built_in = |name: &&str| name.contains("mini_pipeline::");
    if uses_of_built_ins() > before || type_names.iter().any(is_built_in) {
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
