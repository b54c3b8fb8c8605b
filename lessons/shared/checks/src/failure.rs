use std::fmt;

use crate::Value;
use crate::compare::{Difference, sorted};
use crate::law::{Law, diagnose};
use crate::layout::{WIDTH, indent, lines_of, wrap};
use crate::shrink::Counterexample;
use crate::trial::{Outcome, Trial};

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
        if let (true, Err(error)) = (found.fails_on_any_input(), &found.outcome) {
            return Self::of_set_up(wrap(error));
        }
        let input = format!("{:?}", found.trial.input);
        let (law, headline, advice) = diagnose(found);
        let comparison = crate::timeline::of(found)
            .unwrap_or_else(|| comparison(&input, &found.trial, &found.outcome));
        let mut paragraphs = vec![wrap(headline), indent(&comparison)];
        paragraphs.extend(found.outcome.as_ref().err().map(|error| wrap(error)));
        paragraphs.extend(picture(found).map(|picture| indent(&picture)));
        // A case's reason is about its input, so it gives way to advice on the mistake itself.
        paragraphs.push(wrap(if advice.is_empty() { why } else { advice }));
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

pub(crate) fn comparison(input: &str, trial: &Trial, got: &Outcome) -> String {
    let expected: Outcome = trial.expected.clone().ok_or(String::new());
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
        && let Some(difference) = Difference::between(got, expected, trial.tolerance)
    {
        text += &format!("\n\n{difference}");
    }
    text
}

/// A value on at most three lines, beside a label of ten columns.
pub(crate) fn fit(value: &str) -> String {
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
    let titled = pictures.take(3).map(|(title, picture)| match title {
        Some(title) => format!("{title}\n{picture}"),
        None => picture,
    });
    let pictures = found.trace.picture_of_bundles().into_iter().chain(titled);
    pictures.reduce(|all, next| format!("{all}\n\n{next}"))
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
