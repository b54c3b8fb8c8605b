//! The picture of a failed stream.

use mini_pipeline::Trace;

use crate::failure::fit;
use crate::shrink::Counterexample;
use crate::{Value, misplaced};

/// The script with the expected panes and those that came, if the failure is about a stream's panes.
/// A run that ended in an error is drawn as far as it got.
pub(crate) fn of(found: &Counterexample) -> Option<String> {
    let expected = found.trial.expected.as_ref()?;
    if let Ok(got) = &found.outcome {
        let is_stream = matches!(expected.iter().chain(got).next()?, Value::Fired { .. });
        if !is_stream || misplaced::diagnose(got, expected).is_some() {
            return None;
        }
    }
    if found.trial.is_large(&[]) {
        return None;
    }
    let mut trace = Trace::default();
    _ = found.trial.outcome(found.schedule, Some(&mut trace));
    let placed = |result: &Value| match result {
        Value::Fired { step, place, value } => Some((*step, (place.0, place.1, value.to_string()))),
        _ => None,
    };
    let timeline = trace.timeline;
    let picture = match found.outcome {
        Err(_) => timeline.is_of_a_stream().then(|| timeline.to_string()),
        Ok(_) => timeline.compared_with(expected.iter().map(placed).collect::<Option<_>>()?),
    }?;
    // A script that the answer wrote need not show all of the input.
    if let Some(Value::Fired { step: None, .. }) = expected.first() {
        let input = fit(&format!("{:?}", found.trial.input));
        return Some(format!("input     {input}\n\n{picture}"));
    }
    Some(picture)
}
