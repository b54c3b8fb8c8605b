use std::fmt::Debug;
use std::io::Write;
use std::sync::Once;

use mini_pipeline::{Create, Element, PCollection, Pipeline, Trace};

use crate::compare::Tolerance;
use crate::inputs::Origin;
use crate::layout::wrap;
use crate::trial::{self, Subject, Trial};
use crate::value::values_of;
use crate::{Budget, Data, Draw, Failure, Inputs, Value, search, session};

/// An answer beside its oracle: plain Rust that works out what should come of an input `I`.
///
/// The answer must leave the work to the pipeline that it is given. It fails if it runs that
/// pipeline itself, returns a collection of another, or passes elements on through shared state.
/// Every branch is run, so one that ends in an error fails it too.
///
/// ```
/// # use checks::prelude::*;
/// # use mini_pipeline::prelude::*;
/// let kata = Kata::transform(
///     |input: PCollection<i32>| input.apply(Count::globally()),
///     |numbers| vec![numbers.len() as u64],
/// );
/// let inputs = generated(|draw| draw.list(|draw| draw.int(-9..=9)));
/// assert!(kata.judge(inputs, "").is_ok());
/// ```
pub struct Kata<I, O> {
    answer: Box<Answer<I, O>>,
    oracle: fn(I) -> Vec<O>,
    in_domain: Option<fn(&I) -> bool>,
    must_fail: Option<fn(&I) -> bool>,
    rounding: Option<fn(&I) -> f64>,
    signed_zeros: bool,
    assertion: Option<Assertion<I>>,
    only_source: Option<&'static str>,
    must_group: bool,
}

type Assertion<I> = fn(&I, Vec<Value>, Vec<Value>);

type Answer<I, O> = dyn Fn(&Pipeline, I) -> PCollection<O>;

impl<T: Element, O: Element + Data> Kata<Vec<T>, O> {
    /// For an answer that turns one collection into another.
    pub fn transform(
        answer: fn(PCollection<T>) -> PCollection<O>,
        oracle: fn(Vec<T>) -> Vec<O>,
    ) -> Self {
        let answer = move |pipeline: &Pipeline, input| answer(pipeline.apply(Create::of(input)));
        Self::new(answer, oracle)
    }
}

impl<I: Clone + Debug, O: Element + Data> Kata<I, O> {
    /// For any other shape: `answer` adds the sources for an input, and applies the learner's code.
    pub fn new(
        answer: impl Fn(&Pipeline, I) -> PCollection<O> + 'static,
        oracle: fn(I) -> Vec<O>,
    ) -> Self {
        Self {
            answer: Box::new(answer),
            oracle,
            in_domain: None,
            must_fail: None,
            rounding: None,
            signed_zeros: false,
            assertion: None,
            only_source: None,
            must_group: false,
        }
    }

    /// Skips the generated and shrunk inputs for which `in_domain` is false.
    pub fn assuming(mut self, in_domain: fn(&I) -> bool) -> Self {
        self.in_domain = Some(in_domain);
        self
    }

    /// Expects the run to end in an error for these inputs. The oracle is not asked about them.
    pub fn fails_when(mut self, must_fail: fn(&I) -> bool) -> Self {
        self.must_fail = Some(must_fail);
        self
    }

    /// Lets floats be off by an amount that depends on the input: see [`rounding_of`](crate::rounding_of).
    pub fn rounding(mut self, rounding: fn(&I) -> f64) -> Self {
        self.rounding = Some(rounding);
        self
    }

    /// Tells `-0.0` from `0.0`.
    pub fn signed_zeros(mut self) -> Self {
        self.signed_zeros = true;
        self
    }

    /// Judges each run with an assertion, which gets the input, the elements that came out and the
    /// oracle's. If it panics, the failure is shrunk and explained like any other.
    ///
    /// Without this, a kata compares as
    /// [`assert_contains_in_any_order`](crate::assert_contains_in_any_order) does.
    ///
    /// ```
    /// # use checks::prelude::*;
    /// let kata = Kata::transform(|input| input, |numbers: Vec<i32>| numbers)
    ///     .asserting(|_, actual, expected| assert_contains_in_any_order(actual, expected));
    /// assert!(kata.judge(given([1, 2, 2]), "").is_ok());
    /// ```
    pub fn asserting(mut self, assertion: fn(&I, Vec<Value>, Vec<Value>)) -> Self {
        self.assertion = Some(assertion);
        self
    }

    /// For an answer that adds its own source: any other than this one, such as `"TextIO.Read"`,
    /// counts as going around the pipeline.
    pub fn only_source(mut self, name: &'static str) -> Self {
        self.only_source = Some(name);
        self
    }

    /// Says that the task needs `GroupByKey`, so that an answer gets no remark on what that costs.
    pub fn must_group(mut self) -> Self {
        self.must_group = true;
        self
    }

    /// Runs one of a lesson's cases. `why` tells a learner who fails it why it matters.
    #[track_caller]
    pub fn check(&self, inputs: Inputs<I>, why: &str) {
        let subject = |draw: &mut Draw| self.trial((inputs.build)(draw));
        check(&subject, inputs.origin, why, self.must_group);
    }

    /// Like [`check`](Self::check), but returns the failure.
    pub fn judge(&self, inputs: Inputs<I>, why: &str) -> Result<(), Failure> {
        let subject = |draw: &mut Draw| self.trial((inputs.build)(draw));
        search::search(&subject, inputs.origin, why)
    }

    /// Runs a case on how the answer gets its result: it must be right, and within `budget`.
    #[track_caller]
    pub fn check_cost(&self, input: I, budget: Budget, why: &str) {
        session::report(&|| {
            let trace = self.traced(input.clone(), budget.workers)?;
            budget
                .covers(&trace)
                .map_err(|excess| format!("{excess}\n\n{}", wrap(why)))
        });
    }

    /// What the answer does with `input` on some workers. It is an `Err` if the answer is wrong.
    pub fn traced(&self, input: I, workers: usize) -> Result<Trace, String> {
        search::trace_of(&|_| self.trial(input.clone()), workers)
    }

    fn trial(&self, input: I) -> Option<Trial<'_>> {
        if matches!(self.in_domain, Some(in_domain) if !in_domain(&input)) {
            return None;
        }
        Some(Trial {
            input: Box::new(input.clone()),
            expected: match self.must_fail {
                Some(must_fail) if must_fail(&input) => None,
                _ => Some(values_of(&(self.oracle)(input.clone()))),
            },
            tolerance: Tolerance {
                rounding: match self.rounding {
                    Some(rounding) => rounding(&input),
                    None => 0.0,
                },
                signed_zeros: self.signed_zeros,
            },
            assertion: match self.assertion {
                Some(assertion) => {
                    let input = input.clone();
                    Some(Box::new(move |got, expected| {
                        assertion(&input, got.to_vec(), expected.to_vec());
                    }))
                }
                None => None,
            },
            only_source: self.only_source,
            build: Box::new(move |pipeline| {
                let output = (self.answer)(pipeline, input.clone());
                Box::new(move |schedule, trace| {
                    #[cfg(feature = "portable")]
                    if let Some(outcome) = crate::on_runner::run(&output) {
                        return outcome;
                    }
                    Ok(values_of(&trial::run(&output, schedule, trace)?))
                })
            }),
        })
    }
}

// Apart from `Kata::check`, which is compiled again for each lesson.
#[track_caller]
fn check(subject: &Subject, origin: Origin, why: &str, must_group: bool) {
    static REMARKED: Once = Once::new();
    session::report(&|| {
        #[cfg(feature = "portable")]
        if let Some(verdict) = crate::on_runner::judge(subject, origin, why) {
            return verdict;
        }
        search::search(subject, origin, why).map_err(|failure| failure.to_string())?;
        if let (Origin::Typical(_), false) = (origin, must_group)
            && let Some(remark) = search::remark(subject)
        {
            // Not `eprintln!`, whose output the harness would capture.
            let line = format!("remark: {remark}\n");
            REMARKED.call_once(|| _ = std::io::stderr().write_all(line.as_bytes()));
        }
        Ok(())
    });
}
