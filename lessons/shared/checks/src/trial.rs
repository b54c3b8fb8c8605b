use mini_pipeline::{Element, PCollection, Schedule, Trace};

use crate::compare::Tolerance;
use crate::{Draw, Value, panics};

/// Builds an input from a [`Draw`]. There is no trial for an input that the lesson rules out.
pub(crate) type Subject<'a> = dyn Fn(&mut Draw) -> Option<Trial<'a>> + 'a;

/// One input, what should come of it, and the way to find out.
pub(crate) struct Trial<'a> {
    pub input: Box<dyn std::fmt::Debug + 'a>,
    /// `None` when the run must end in an error.
    pub expected: Option<Vec<Value>>,
    pub tolerance: Tolerance,
    pub run: Box<Runnable<'a>>,
}

/// Runs the answer on a schedule, and fills the trace in if it is given one.
pub(crate) type Runnable<'a> = dyn Fn(Schedule, Option<&mut Trace>) -> Outcome + 'a;

/// The elements that came out, or the error.
pub(crate) type Outcome = Result<Vec<Value>, String>;

impl Trial<'_> {
    /// Whether the input is there for its size, and too slow to run on many schedules. Few choices
    /// can make a large input too, and then its text has to tell.
    pub fn is_large(&self, choices: &[u64]) -> bool {
        choices.len() > 1000 || format!("{:?}", self.input).len() >= 10_000
    }

    pub fn outcome(&self, schedule: Schedule, mut trace: Option<&mut Trace>) -> Outcome {
        let mut outcome = Ok(Vec::new());
        panics::catch(&mut || outcome = (self.run)(schedule, trace.take()))?;
        outcome
    }

    pub fn accepts(&self, outcome: &Outcome) -> bool {
        match (outcome, &self.expected) {
            (Ok(got), Some(expected)) => {
                crate::compare::Difference::between(got, expected, self.tolerance).is_none()
            }
            (Err(error), None) => !error.starts_with(panics::TODO),
            _ => false,
        }
    }

    pub fn fails(&self, schedule: Schedule) -> bool {
        !self.accepts(&self.outcome(schedule, None))
    }
}

pub(crate) fn run<O: Element>(
    output: &PCollection<O>,
    schedule: Schedule,
    trace: Option<&mut Trace>,
) -> Result<Vec<O>, String> {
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
