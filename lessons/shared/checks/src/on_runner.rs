//! Judges a fixed input by what a Beam runner gives, for `grader check --runner`.

use std::cell::RefCell;

use mini_pipeline::{Element, Map, PCollection, Schedule, coder};

use crate::draw::Source;
use crate::failure::comparison;
use crate::inputs::Origin;
use crate::layout::{indent, wrap};
use crate::trial::{Outcome, Subject};
use crate::{Data, Draw, Value, panics, search};

coder!(enum Value {
    Integer(number),
    Float { value, precision },
    Time(moment),
    Window(window),
    Fired { step, place, value },
    Text(text),
    Group { open, fields, parts, close },
});

thread_local! {
    /// The runner's name, while a trial is to run on it.
    static RUNNER: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The verdict, if the grader has named a runner and the input is fixed.
pub(crate) fn judge(subject: &Subject, origin: Origin, why: &str) -> Option<Result<(), String>> {
    let runner = std::env::var("GRADER_RUNNER").ok()?;
    if !matches!(origin, Origin::Fixed) {
        return None;
    }
    let trial = subject(&mut Draw::new(Source::Whole))?;
    RUNNER.set(Some(runner.clone()));
    let outcome = trial.outcome(Schedule::even(1), None);
    RUNNER.set(None);
    if trial.accepts(&outcome) {
        return Some(Ok(()));
    }
    // The local runner can shrink the input and draw the mistake, if it sees one too.
    if let Err(failure) = search::search(subject, origin, why) {
        return Some(Err(failure.to_string()));
    }
    let mut paragraphs = vec![
        wrap(&format!(
            "The result is right on the local runner, but not on {runner}."
        )),
        indent(&comparison(&format!("{:?}", trial.input), &trial, &outcome)),
    ];
    paragraphs.extend(outcome.err().map(|error| wrap(&error)));
    paragraphs.push(wrap(
        "There the workers are separate processes, and what passes between them is encoded. Look \
        for state that is kept outside the pipeline, and for a coder that loses something.",
    ));
    Some(Err(paragraphs.join("\n\n")))
}

/// What the runner gives, if one is being asked. As values, the elements need no coder of their own.
pub(crate) fn run<O: Element + Data>(output: &PCollection<O>) -> Option<Outcome> {
    let runner = RUNNER.take()?;
    let values = output.apply(Map::new(|element: O| element.to_value()));
    Some(
        values
            .collect_in_test(&runner)
            .map_err(|error| panics::describe(&error)),
    )
}
