use mini_pipeline::{Liberty, Schedule};

use crate::shrink::{Counterexample, THROWS, throws_of};
use crate::{bundles, misplaced};

/// A rule that an aggregation must keep, for its result not to depend on the runner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    /// An empty accumulator changes nothing.
    Identity,
    /// Grouping changes nothing.
    Associativity,
    /// Order changes nothing.
    Commutativity,
    /// A trip through the coder changes nothing.
    RoundTrip,
}

/// The broken law, a headline and some advice, from the liberties that the failure needs.
pub(crate) fn diagnose(found: &Counterexample) -> (Option<Law>, &'static str, &'static str) {
    const BY_ORDER: &str =
        "The result depends on the order of the elements. That breaks the law of commutativity.";
    const BY_SPLIT: &str = "The result depends on how the input is split between workers. That breaks the law of associativity.";
    const BY_GROUPING: &str = "The result depends on which elements are combined first. That breaks the law of associativity.";
    const OVERFLOW_ADVICE: &str = "A partial result overflows here. Any of the elements may meet first, so it needs room for more than the final result.";
    let takes = |liberty| found.schedule.takes(liberty);
    let merges_only_empties = matches!(&found.trace.shuffles[..], [only] if only.inputs() == 0);
    let is_small = format!("{:?}", found.trial.input).len() < 200;
    let passes_on_some = |schedule| {
        let throws = throws_of(schedule, THROWS);
        is_small && !throws.iter().all(|&throw| found.trial.fails(throw))
    };
    let overflows = matches!(&found.outcome, Err(error) if error.contains("with overflow"));
    if let (Ok(got), Some(expected)) = (&found.outcome, &found.trial.expected)
        && let Some((headline, advice)) = misplaced::diagnose(got, expected)
    {
        (None, headline, advice)
    } else if let Some((headline, advice)) = bundles::diagnose(found) {
        (None, headline, advice)
    } else if overflows && takes(Liberty::Reorder) && !takes(Liberty::Empties) {
        (Some(Law::Associativity), BY_GROUPING, OVERFLOW_ADVICE)
    } else if found.needs_no_schedule() {
        match (&found.outcome, &found.trial.expected) {
            // Another order also regroups, so order is blamed only if regrouping alone cannot help.
            _ if passes_on_some(Schedule::even(2).with(Liberty::NestMerges)) => {
                (Some(Law::Associativity), BY_GROUPING, "")
            }
            _ if passes_on_some(Schedule::even(1).with(Liberty::Reorder)) => match overflows {
                true => (Some(Law::Associativity), BY_GROUPING, ""),
                false => (Some(Law::Commutativity), BY_ORDER, ""),
            },
            (Err(_), _) => (None, "The run ended in an error.", ""),
            (Ok(_), None) => (
                None,
                "There is no right result for this input, so the run should end in an error.",
                "",
            ),
            (Ok(_), Some(_)) => (None, "The result is wrong.", ""),
        }
    } else if takes(Liberty::Encode) {
        (
            Some(Law::RoundTrip),
            "An accumulator does not survive a trip through its coder. That breaks the round-trip law.",
            "Without the coder the result is right, so look at what decode makes of the bytes from encode.",
        )
    } else if takes(Liberty::Empties) || merges_only_empties {
        (
            Some(Law::Identity),
            "The result changes when a worker has nothing to contribute. That breaks the law of identity.",
            "A runner may merge in empty accumulators anywhere, or merge none at all. Neither may change the result.",
        )
    } else if takes(Liberty::Reorder) {
        (
            Some(Law::Commutativity),
            BY_ORDER,
            "In the input's own order the result is right, but a collection has no order: elements and accumulators arrive as they happen to.",
        )
    } else {
        let advice = if takes(Liberty::AddAfterMerge) {
            "A runner may add input to an accumulator that came out of a merge, so merge must keep all that add_input needs."
        } else if takes(Liberty::NestMerges) {
            "A runner may merge what came out of a merge, so merge must keep all that the next merge needs."
        } else {
            "On one worker the result is right, so look at what merge has to work with."
        };
        (Some(Law::Associativity), BY_SPLIT, advice)
    }
}
