//! Names the mistake of a `DoFn` whose result depends on how its bundles go.

use mini_pipeline::{Liberty, Trace};

use crate::shrink::Counterexample;

/// A headline and some advice, if the failure needs a retry, or a `DoFn` has a lifecycle or state.
pub(crate) fn diagnose(found: &Counterexample) -> Option<(&'static str, &'static str)> {
    let takes = |liberty| found.schedule.takes(liberty);
    let mut trace = Trace::default();
    _ = found.trial.outcome(found.schedule, Some(&mut trace));
    let picture = trace.picture_of_bundles()?;
    let has_a_retry = picture.contains("crashes after") || picture.contains("result is lost");
    let with_merges = [Liberty::Encode, Liberty::AddAfterMerge, Liberty::NestMerges];
    Some(match &found.outcome {
        Err(_) if found.needs_no_schedule() => ("The run ended in an error.", ""),
        Ok(_) if found.needs_no_schedule() => ("The result is wrong.", ""),
        _ if picture.contains("switched off") && !has_a_retry => (
            "The result changes when a worker is switched off.",
            "Its bundles were committed, so none is tried again, and teardown was never called. What still waited in a field is gone. A bundle's work must be done by the end of finish_bundle, or be kept in state.",
        ),
        _ if takes(Liberty::Retry) => (
            "The result changes when a worker fails.",
            "The runner tries a failed bundle again, on the same instance or another. It takes back the bundle's output, state, timers and committed metrics. It cannot take back a change to a field, a write to the outside world or an attempted metric, and an instance that is switched off takes its fields with it.",
        ),
        _ if takes(Liberty::Redeliver) => (
            "The result changes when the source delivers an element twice.",
            "A source that promises to deliver at least once may send any element again, at once or much later. The copy may go to another instance, so only state can tell it from the first.",
        ),
        _ if with_merges.into_iter().any(takes) => return None,
        _ if takes(Liberty::Empties) && !trace.shuffles.is_empty() => return None,
        _ if takes(Liberty::Empties) => (
            "The result changes when a bundle is empty.",
            "A runner may start and finish a bundle that has no elements.",
        ),
        _ if takes(Liberty::Reorder) => (
            "The result depends on the order of elements that arrive together.",
            "In the input's own order the result is right, but a DoFn gets its elements in any order, even those of one key.",
        ),
        _ => (
            "The result depends on which instance gets which bundle.",
            "With one instance and whole bundles the result is right. But the runner cuts bundles where it likes, and gives each to any instance, so what one bundle leaves in a field is of no use to the next.",
        ),
    })
}
