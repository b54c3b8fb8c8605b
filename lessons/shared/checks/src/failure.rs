use std::fmt;

use mini_pipeline::{Liberty, Schedule};

use crate::Value;
use crate::compare::{Difference, sorted};
use crate::layout::{WIDTH, indent, lines_of, wrap};
use crate::shrink::{Counterexample, throws_of};
use crate::trial::Outcome;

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

/// The smallest input on which an answer goes wrong. Print it for the explanation.
#[derive(Clone)]
pub struct Failure {
    /// The law that broke, or `None` if the result is simply wrong.
    pub law: Option<Law>,
    /// The input, as `Debug` prints it.
    pub input: String,
    message: String,
}

impl Failure {
    pub(crate) fn of_set_up(message: String) -> Self {
        Self {
            law: None,
            input: String::new(),
            message,
        }
    }

    pub(crate) fn explain(found: &Counterexample, why: &str, seed: Option<u64>) -> Self {
        if let (true, Err(todo)) = (found.is_todo(), &found.outcome) {
            return Self::of_set_up(wrap(todo));
        }
        let input = format!("{:?}", found.trial.input);
        let (law, headline, advice) = diagnose(found);
        let mut paragraphs = vec![wrap(headline), indent(&comparison(&input, found))];
        paragraphs.extend(found.outcome.as_ref().err().map(|error| wrap(error)));
        paragraphs.extend(picture(found).map(|picture| indent(&picture)));
        // A case's reason is about its input, and a schedule's fault has other causes.
        paragraphs.push(wrap(if found.needs_no_schedule() {
            why
        } else {
            advice
        }));
        paragraphs
            .extend(seed.map(|seed| format!("To replay this input, set GRADER_SEED={seed}.")));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        let message = paragraphs.join("\n\n");
        Self {
            law,
            input,
            message,
        }
    }
}

/// The broken law, a headline and some advice, from the liberties that the failure needs.
fn diagnose(found: &Counterexample) -> (Option<Law>, &'static str, &'static str) {
    const BY_ORDER: &str =
        "The result depends on the order of the elements. That breaks the law of commutativity.";
    const BY_SPLIT: &str = "The result depends on how the input is split between workers. That breaks the law of associativity.";
    let takes = |liberty| found.schedule.takes(liberty);
    if found.needs_no_schedule() {
        let reordered = throws_of(Schedule::even(1).with(Liberty::Reorder));
        let is_small = format!("{:?}", found.trial.input).len() < 200;
        match (&found.outcome, &found.trial.expected) {
            _ if is_small && !reordered.iter().all(|&order| found.trial.fails(order)) => {
                (Some(Law::Commutativity), BY_ORDER, "")
            }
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
    } else if takes(Liberty::Empties) {
        (
            Some(Law::Identity),
            "The result changes when a worker has nothing to contribute. That breaks the law of identity.",
            "A runner may merge in empty accumulators anywhere, or merge none at all. Neither may leave a trace.",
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

fn comparison(input: &str, found: &Counterexample) -> String {
    let (expected, got): (Outcome, &Outcome) = (
        found.trial.expected.clone().ok_or(String::new()),
        &found.outcome,
    );
    let one_each = matches!((&expected, got), (Ok(a), Ok(b)) if a.len() == 1 && b.len() == 1);
    let show = |outcome: &Outcome| match outcome {
        Err(_) => "an error".to_owned(),
        Ok(values) if values.is_empty() => "no elements".to_owned(),
        Ok(values) if one_each => values[0].to_string(),
        Ok(values) => format!(
            "[{}]",
            Vec::from_iter(sorted(values).into_iter().map(Value::to_string)).join(", ")
        ),
    };
    let rows = [
        ("input", input.to_owned()),
        ("expected", show(&expected)),
        ("got", show(got)),
    ];
    let mut text = rows
        .each_ref()
        .map(|(label, value)| format!("{label} {value}"))
        .join("      ");
    if text.chars().count() > WIDTH - 2 {
        text = rows
            .map(|(label, value)| format!("{label:9} {}", fit(&value)))
            .join("\n");
    }
    if let (Ok(expected), Ok(got)) = (&expected, got)
        && expected.len().max(got.len()) > 1
        && let Some(difference) = Difference::between(got, expected, found.trial.tolerance)
    {
        text += &format!("\n\n{difference}");
    }
    text
}

/// A value on at most three lines, beside a label of ten columns.
fn fit(value: &str) -> String {
    let mut lines = lines_of(value, WIDTH - 14);
    if lines.len() > 3 {
        lines.truncate(3);
        lines[2] += " …";
    }
    lines.join(&format!("\n{:10}", ""))
}

/// The work on the first few keys: a shrunk input seldom has more.
fn picture(found: &Counterexample) -> Option<String> {
    let pictures = found
        .trace
        .shuffles
        .iter()
        .flat_map(|shuffle| shuffle.pictures());
    let titled = pictures.take(3).map(|(key, picture)| match key {
        Some(key) => format!("key {key}\n{picture}"),
        None => picture,
    });
    titled.reduce(|all, next| format!("{all}\n\n{next}"))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

// `unwrap` prints with `Debug`, and that should read well too.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}", self.message)
    }
}

impl std::error::Error for Failure {}
