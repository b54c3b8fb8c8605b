//! Builds the pipeline that a case names. `.ci/beam/transforms.py` does the same on Beam.

use mini_pipeline::{Comparable, Number, Summable, prelude::*};
use serde_json::Value;

use super::json::{Json, field, optional};
use super::{Outcome, windows};

pub fn build(name: &str, case: &Value) -> Outcome<PCollection<Value>> {
    if name == "windowed_sum_per_key" {
        return windows::recorded_sum_per_key(case);
    }
    let output = match optional::<String>(case, "type")?.as_deref() {
        None | Some("int") => build_for::<i64>(name, case)?,
        Some("float") => build_for::<f64>(name, case)?,
        Some(other) => return Err(format!("the type {other:?} is neither int nor float").into()),
    };
    Ok(match is_windowed(case) {
        true => windows::reify(output, case),
        false => output,
    })
}

fn is_windowed(case: &Value) -> bool {
    case.get("window").or(case.get("script")).is_some()
}

fn build_for<T>(name: &str, case: &Value) -> Outcome<PCollection<Value>>
where
    T: Json + Comparable + Number + Summable,
{
    let pipeline = Pipeline::new();
    let numbers = || create::<T>(&pipeline, case, "input");
    let integers = |name| create::<i64>(&pipeline, case, name);
    let pairs = |name| create::<(String, T)>(&pipeline, case, name);
    let fanout = optional(case, "fanout")?.unwrap_or(0);
    let n = || field(case, "n");

    // Macros, because each aggregation's transform has a type of its own.
    macro_rules! globally {
        ($combine:expr) => {{
            let mut combine = $combine.with_fanout(fanout);
            if optional(case, "without_defaults")? == Some(true) {
                combine = combine.without_defaults();
            }
            if case.get("side_input_of").is_some() {
                let view = numbers()?.apply(combine.as_singleton_view());
                beside(integers("side_input_of")?, &view)
            } else {
                as_json(numbers()?.apply(combine))
            }
        }};
    }
    macro_rules! per_key {
        ($combine:expr) => {
            as_json(pairs("input")?.apply($combine.with_hot_key_fanout(fanout)))
        };
    }

    Ok(match (name, optional::<T>(case, "default")?) {
        ("min_globally", Some(default)) => globally!(Min::globally().with_default(default)),
        ("max_globally", Some(default)) => globally!(Max::globally().with_default(default)),
        (_, Some(_)) => return Err(format!("{name} takes no default").into()),
        ("count_globally", _) => globally!(Count::globally()),
        ("sum_globally", _) => globally!(Sum::globally()),
        ("mean_globally", _) => globally!(Mean::globally()),
        ("min_globally", _) => globally!(Min::globally()),
        ("max_globally", _) => globally!(Max::globally()),
        ("top_3", _) => globally!(Top::largest(3)),
        ("largest_globally", _) => globally!(Top::largest(n()?)),
        ("smallest_globally", _) => globally!(Top::smallest(n()?)),
        ("count_per_key", _) => per_key!(Count::per_key()),
        ("sum_per_key", _) => per_key!(Sum::per_key()),
        ("mean_per_key", _) => per_key!(Mean::per_key()),
        ("min_per_key", _) => per_key!(Min::per_key()),
        ("max_per_key", _) => per_key!(Max::per_key()),
        ("largest_per_key", _) => per_key!(Top::largest_per_key(n()?)),
        ("smallest_per_key", _) => per_key!(Top::smallest_per_key(n()?)),
        ("keys", _) => as_json(pairs("input")?.apply(Keys::create())),
        ("values", _) => as_json(pairs("input")?.apply(Values::create())),
        ("kv_swap", _) => as_json(pairs("input")?.apply(KvSwap::create())),
        ("distinct", _) => {
            let repeats = create::<(String, i64)>(&pipeline, case, "input")?;
            as_json(repeats.apply(Distinct::create()))
        }
        ("count_per_element", _) => as_json(integers("input")?.apply(Count::per_element())),
        ("group_by_key", _) => {
            let groups = pairs("input")?.apply(GroupByKey::create());
            let sort = |(key, values): (String, Vec<T>)| (key, sorted(values));
            as_json(groups.apply(Map::new(sort)))
        }
        ("co_group_by_key", _) => {
            let groups = pairs("input")?.apply(CoGroupByKey::with(&pairs("other")?));
            let sort = |(key, (a, b)): (String, (Vec<T>, Vec<T>))| (key, (sorted(a), sorted(b)));
            as_json(groups.apply(Map::new(sort)))
        }
        _ => return Err(format!("no transform is called {name:?}").into()),
    })
}

fn create<T: Json>(pipeline: &Pipeline, case: &Value, name: &str) -> Outcome<PCollection<T>> {
    if is_windowed(case) {
        return windows::windowed(pipeline, case, name);
    }
    Ok(pipeline.apply(Create::of(field::<Vec<T>>(case, name)?)))
}

fn as_json<T: Json>(elements: PCollection<T>) -> PCollection<Value> {
    elements.apply(Map::new(|element: T| element.to_json()))
}

fn beside<S: Json>(main: PCollection<i64>, view: &View<S>) -> PCollection<Value> {
    let pair = |element: i64, side: &S| (element, side.clone());
    as_json(main.apply(Map::with_side_input(view, pair)))
}

/// Neither engine promises an order within a group.
fn sorted<T: Comparable>(mut values: Vec<T>) -> Vec<T> {
    values.sort_by(T::compare);
    values
}
