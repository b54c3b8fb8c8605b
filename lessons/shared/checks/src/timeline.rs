//! The picture of a failed stream.

use mini_pipeline::Trace;

use crate::shrink::Counterexample;
use crate::{Value, misplaced};

/// The script with the expected panes and those that came, if the failure is about a stream's panes.
pub(crate) fn of(found: &Counterexample) -> Option<String> {
    let (got, expected) = (found.outcome.as_ref().ok()?, found.trial.expected.as_ref()?);
    let is_stream = matches!(expected.iter().chain(got).next()?, Value::Fired { .. });
    if !is_stream || found.trial.is_large(&[]) || misplaced::diagnose(got, expected).is_some() {
        return None;
    }
    let mut trace = Trace::default();
    _ = found.trial.outcome(found.schedule, Some(&mut trace));
    let placed = |result: &Value| match result {
        Value::Fired { step, place, value } => {
            Some(((*step)?, (place.0, place.1, value.to_string())))
        }
        _ => None,
    };
    trace
        .timeline
        .compared_with(expected.iter().map(placed).collect::<Option<_>>()?)
}
