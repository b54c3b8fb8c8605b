use std::io::Write;

use mini_pipeline::{Element, PCollection, Pipeline, Schedule, Trace};

use crate::compare::{Difference, Tolerance};
use crate::{Draw, Value, around, panics};

/// Builds an input from a [`Draw`]. There is no trial for an input that the lesson rules out.
pub(crate) type Subject<'a> = dyn Fn(&mut Draw) -> Option<Trial<'a>> + 'a;

/// One input, what should come of it, and the way to find out.
pub(crate) struct Trial<'a> {
    pub input: Box<dyn std::fmt::Debug + 'a>,
    /// `None` when the run must end in an error.
    pub expected: Option<Vec<Value>>,
    pub tolerance: Tolerance,
    /// Panics if the elements that came out are not the expected ones, in place of `tolerance`.
    pub assertion: Option<Box<Assertion<'a>>>,
    pub only_source: Option<&'static str>,
    /// Adds the input and the answer to a pipeline.
    pub build: Box<Build<'a>>,
}

pub(crate) type Build<'a> = dyn Fn(&Pipeline) -> Box<Runnable<'a>> + 'a;

pub(crate) type Assertion<'a> = dyn Fn(&[Value], &[Value]) + 'a;

/// Runs the answer on a schedule, and fills the trace in if it is given one.
pub(crate) type Runnable<'a> = dyn Fn(Schedule, Option<&mut Trace>) -> Outcome + 'a;

/// The elements that came out, or the error.
pub(crate) type Outcome = Result<Vec<Value>, String>;

impl Trial<'_> {
    /// Whether the input is there for its size, and too slow to run on many schedules. Few choices
    /// can make a large input too, and then its text has to tell.
    pub fn is_large(&self, choices: &[u64]) -> bool {
        choices.len() > 1000 || write!([0; 9_999].as_mut_slice(), "{:?}", self.input).is_err()
    }

    pub fn outcome(&self, schedule: Schedule, trace: Option<&mut Trace>) -> Outcome {
        self.outcome_after(None, schedule, trace)
    }

    /// The outcome when the same steps have first worked on the input of an `earlier` trial.
    pub fn outcome_after(
        &self,
        earlier: Option<&Trial>,
        schedule: Schedule,
        mut trace: Option<&mut Trace>,
    ) -> Outcome {
        let (pipeline, other, mut run) = (Pipeline::new(), Pipeline::new(), None);
        let built = panics::catch(&mut || {
            _ = earlier.map(|earlier| (earlier.build)(&other));
            run = Some((self.build)(&pipeline));
        });
        around::check_built(&pipeline, self.only_source)?;
        built?;
        let run = run.expect("it was built");

        let mut outcome = Ok(Vec::new());
        panics::catch(&mut || {
            if earlier.is_some() {
                pipeline.rehearse_on(&other);
            }
            outcome = run(schedule, trace.take());
        })?;
        around::check_collected(&pipeline)?;
        outcome
    }

    pub fn accepts(&self, outcome: &Outcome) -> bool {
        match (outcome, &self.expected) {
            (Ok(got), Some(expected)) => match &self.assertion {
                Some(assertion) => panics::catch(&mut || assertion(got, expected)).is_ok(),
                None => Difference::between(got, expected, self.tolerance).is_none(),
            },
            (Err(error), None) => !fails_on_any_input(error),
            _ => false,
        }
    }

    pub fn fails(&self, schedule: Schedule) -> bool {
        !self.accepts(&self.outcome(schedule, None))
    }
}

/// Whether an error says that the answer is unwritten or goes around the pipeline. A timer that
/// never stops counts too: its message says it all, and each run of it is too slow to shrink.
pub(crate) fn fails_on_any_input(error: &str) -> bool {
    error.starts_with(panics::TODO)
        || around::is_breach(error)
        || error.contains("keeps being set again")
}

pub(crate) fn run<O: Element>(
    output: &PCollection<O>,
    schedule: Schedule,
    trace: Option<&mut Trace>,
) -> Result<Vec<O>, String> {
    let output = output.with_every_branch();
    let result = match trace {
        None => output.collect_under(schedule),
        Some(trace) => {
            let result;
            (result, *trace) = output.trace(schedule);
            result
        }
    };
    match result {
        Ok(elements) => Ok(elements),
        Err(error) => Err(panics::describe(&error)),
    }
}
