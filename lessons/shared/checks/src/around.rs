//! The one rule against going around the pipeline: an answer describes its work in the pipeline
//! that it is given, and all that it learns of the input travels through that pipeline.

use mini_pipeline::{Pipeline, Trace};

const RAN_ITSELF: &str = "This answer runs the pipeline while it is still being built. `collect()` \
    brings every element to one machine, which real data would not fit on. Describe the work with \
    transforms, and leave the running to the caller.";
const RAN_FROM_A_STEP: &str = "This answer runs the pipeline again from inside one of its steps. \
    On a real runner a step sees only its own elements and side inputs. Describe the work with \
    transforms, and leave the running to the caller.";
const OTHER_PIPELINE: &str = "This answer's result belongs to another pipeline than the one that \
    it was given. The caller runs its own pipeline, and would never reach these steps. Apply the \
    transforms to the input, and leave the running to the caller.";
const OWN_SOURCE: &str = "This answer brings in elements with a source of its own, so one machine \
    has to read them all and hold them. Let the lesson's source do the reading, and leave the \
    running to the caller.";
pub(crate) const SHARED_STATE: &str = "This answer's steps keep state outside the pipeline, as in \
    a `static`, a `Mutex` or an atomic: the result changes if they have seen other elements before. \
    Real workers share no memory, and may process a bundle twice. Pass everything from one step \
    to the next in a collection.";

/// Checks a pipeline that has just been built. Its sources must be `only_source`, if there is one.
pub(crate) fn check_built(pipeline: &Pipeline, only_source: Option<&str>) -> Result<(), String> {
    if pipeline.has_run() {
        return Err(RAN_ITSELF.to_owned());
    }
    let Some(source) = only_source else {
        return Ok(());
    };
    let is_allowed = |step: &str| step.contains('←') || step.ends_with(source);
    match pipeline.graph().lines().all(is_allowed) {
        true => Ok(()),
        false => Err(OWN_SOURCE.to_owned()),
    }
}

/// Checks a pipeline after its result was collected once.
pub(crate) fn check_collected(pipeline: &Pipeline) -> Result<(), String> {
    match pipeline.runs() {
        0 => Err(OTHER_PIPELINE.to_owned()),
        1 => Ok(()),
        _ => Err(RAN_FROM_A_STEP.to_owned()),
    }
}

/// Whether a run's error is a breach of the rule, which no input can make right.
pub(crate) fn is_breach(error: &str) -> bool {
    [RAN_ITSELF, RAN_FROM_A_STEP, OTHER_PIPELINE, OWN_SOURCE].contains(&error)
}

/// What a right answer pays for grouping its elements, if it does.
pub(crate) fn remark_on_grouping(trace: &Trace) -> Option<&'static str> {
    let mut shuffles = trace.shuffles.iter();
    shuffles
        .any(|it| it.transform.ends_with("GroupByKey"))
        .then_some(
            "GroupByKey sends every value between workers, and holds all of a key's values on one. \
        A combiner would send one accumulator for each key from each worker.",
        )
}
