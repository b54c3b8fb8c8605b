//! Compares this crate with Beam on one case. `docs/maintaining.md` describes the fields.

mod coders;
mod json;
mod transforms;
mod windows;

use mini_pipeline::Schedule;
use serde_json::Value;

use json::field;

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Any other field is refused, because a case must not pass with an option ignored.
const FIELDS: [&str; 13] = [
    "transform",
    "input",
    "output",
    "type",
    "tolerance",
    "n",
    "other",
    "fanout",
    "default",
    "without_defaults",
    "side_input_of",
    "window",
    "script",
];

/// The cases in a file's text.
pub fn read(text: &str) -> Outcome<Vec<Value>> {
    match serde_json::from_str::<Value>(text)?.get("cases") {
        Some(Value::Array(cases)) if !cases.is_empty() => Ok(cases.clone()),
        _ => Err("it needs a list \"cases\" with at least one case".into()),
    }
}

/// Says how this crate's answer differs from the recorded one, if it does.
pub fn check(case: &Value) -> Outcome<()> {
    only_fields(case, &FIELDS)?;
    let name: String = field(case, "transform")?;
    if name.ends_with("_coder") {
        return coders::check(&name, case);
    }

    let expected: Vec<Value> = field(case, "output")?;
    let tolerance = json::optional(case, "tolerance")?.unwrap_or(0.0);
    let output = transforms::build(&name, case)?;
    let even = [1, 2, 3, 8].map(Schedule::even).into_iter();
    let mut schedules = Vec::from_iter(even.chain((0..20).map(Schedule::seeded)).map(Some));
    if std::env::var_os("PIPELINE_RUNNER").is_some() {
        // A Beam runner makes its own schedule.
        schedules = vec![None];
    }
    for schedule in schedules {
        let actual = schedule.map_or_else(|| output.collect(), |it| output.collect_under(it))?;
        if !same_in_any_order(&actual, &expected, tolerance) {
            let (ours, beams) = (Value::from(actual), Value::from(expected));
            return Err(format!("got {ours}, but Beam gave {beams}, under {schedule:?}").into());
        }
    }
    Ok(())
}

#[cfg(feature = "portable")]
struct JsonText;
mini_pipeline::coder!(type Value, with JsonText);

#[cfg(feature = "portable")]
impl mini_pipeline::Coder<Value> for JsonText {
    fn encode(&self, value: &Value) -> Vec<u8> {
        value.to_string().into_bytes()
    }

    fn decode(&self, bytes: &[u8]) -> Result<Value, mini_pipeline::DecodeError> {
        serde_json::from_slice(bytes).map_err(|_| mini_pipeline::DecodeError::Truncated)
    }
}

fn only_fields(object: &Value, known: &[&str]) -> Outcome<()> {
    let misfit = || format!("{object} is no object");
    let mut fields = object.as_object().ok_or_else(misfit)?.keys();
    match fields.find(|name| !known.contains(&name.as_str())) {
        Some(unknown) => Err(format!("the field {unknown:?} is not supported").into()),
        None => Ok(()),
    }
}

fn same_in_any_order(actual: &[Value], expected: &[Value], tolerance: f64) -> bool {
    let mut unmatched = Vec::from_iter(actual);
    let all_found = expected.iter().all(|wanted| {
        let found = unmatched.iter().position(|it| same(it, wanted, tolerance));
        found.map(|index| unmatched.swap_remove(index)).is_some()
    });
    all_found && unmatched.is_empty()
}

/// Inside an element, order counts. Python's sum of no floats is the integer 0, which equals 0.0.
fn same(actual: &Value, expected: &Value, tolerance: f64) -> bool {
    match (actual, expected) {
        (Value::Array(ours), Value::Array(beams)) => {
            ours.len() == beams.len() && ours.iter().zip(beams).all(|(a, b)| same(a, b, tolerance))
        }
        _ => match (actual.as_f64(), expected.as_f64()) {
            (Some(ours), Some(beams)) if actual.is_f64() => (ours - beams).abs() <= tolerance,
            _ => actual == expected,
        },
    }
}
