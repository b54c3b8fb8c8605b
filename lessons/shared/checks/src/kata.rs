use std::fmt::Debug;

use mini_pipeline::{Create, Element, PCollection, Pipeline, Trace};

use crate::compare::Tolerance;
use crate::layout::wrap;
use crate::trial::{self, Trial};
use crate::value::values_of;
use crate::{Budget, Data, Draw, Failure, Inputs, search, session};

/// An answer beside its oracle: plain Rust that works out what should come of an input `I`.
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
}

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

    /// Runs one of a lesson's cases. `why` tells a learner who fails it why it matters.
    #[track_caller]
    pub fn check(&self, inputs: Inputs<I>, why: &str) {
        session::report(&|| match self.judge_by_reference(&inputs, why) {
            Ok(()) => Ok(()),
            Err(failure) => Err(failure.to_string()),
        });
    }

    /// Like [`check`](Self::check), but returns the failure.
    pub fn judge(&self, inputs: Inputs<I>, why: &str) -> Result<(), Failure> {
        self.judge_by_reference(&inputs, why)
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

    /// What the answer does with `input` on some workers. It is an `Err` if the result is wrong,
    /// or if the answer runs the pipeline itself, where no trace could see it.
    pub fn traced(&self, input: I, workers: usize) -> Result<Trace, String> {
        let pipeline = Pipeline::new();
        (self.answer)(&pipeline, input.clone());
        search::trace_of(&|_| self.trial(input.clone()), workers, pipeline.has_run())
    }

    fn judge_by_reference(&self, inputs: &Inputs<I>, why: &str) -> Result<(), Failure> {
        let subject = |draw: &mut Draw| self.trial((inputs.build)(draw));
        search::search(&subject, inputs.origin, why)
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
            run: Box::new(move |schedule, trace| {
                let output = (self.answer)(&Pipeline::new(), input.clone());
                Ok(values_of(&trial::run(&output, schedule, trace)?))
            }),
        })
    }
}
