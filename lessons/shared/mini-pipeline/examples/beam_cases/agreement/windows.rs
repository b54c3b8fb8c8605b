//! Gives a case's elements their times and windows, as `.ci/beam/windows.py` does on Beam.

use mini_pipeline::prelude::*;
use serde_json::{Value, json};

use super::json::{Json, field, optional};
use super::{Outcome, only_fields};

const WINDOW_FIELDS: [&str; 8] = [
    "kind", "size", "period", "offset", "gap", "trigger", "mode", "lateness",
];

pub fn windowed<T: Json>(pipeline: &Pipeline, case: &Value, name: &str) -> Outcome<PCollection<T>> {
    let elements = match optional::<Vec<Value>>(case, "script")? {
        Some(script) if name == "input" => pipeline.apply(stream(&script)?),
        _ => stamped(pipeline, field(case, name)?),
    };
    Ok(elements.apply(window_into(&field(case, "window")?)?))
}

/// Adds each element's window and timestamp, and after a script its pane.
pub fn reify(output: PCollection<Value>, case: &Value) -> PCollection<Value> {
    let with_pane = case.get("script").is_some();
    let row = move |it: Windowed<Value>| {
        let mut row = vec![it.value];
        row.extend([it.window.start, it.window.end, it.timestamp].map(|at| json!(at.millis())));
        if let Some(Pane { timing, index }) = it.pane.filter(|_| with_pane) {
            row.extend([json!(format!("{timing:?}")), json!(index)]);
        }
        Value::from(row)
    };
    output.apply(Reify::windows()).apply(Map::new(row))
}

/// The recorded cases go from `[key, value, time]` to `[key, sum, start, end]`, in seconds.
pub fn recorded_sum_per_key(case: &Value) -> Outcome<PCollection<Value>> {
    let rows: Vec<(String, i64, i64)> = serde_json::from_value(field(case, "input")?)?;
    let timed = rows.into_iter().map(|(key, n, at)| ((key, n), at * 1000));
    let row = |Windowed { value, window, .. }: Windowed<(String, i64)>| {
        json!([
            value.0,
            value.1,
            window.start.seconds(),
            window.end.seconds()
        ])
    };
    Ok(stamped(&Pipeline::new(), timed.collect())
        .apply(window_into(&field(case, "window")?)?)
        .apply(Sum::per_key())
        .apply(Reify::windows())
        .apply(Map::new(row)))
}

fn stamped<T: Element>(pipeline: &Pipeline, timed: Vec<(T, i64)>) -> PCollection<T> {
    let time_of = |(_, millis): &(T, i64)| Timestamp::from_millis(*millis);
    pipeline
        .apply(Create::of(timed))
        .apply(WithTimestamps::of(time_of))
        .apply(Map::new(|(element, _): (T, i64)| element))
}

fn stream<T: Json>(script: &[Value]) -> Outcome<TestStream<T>> {
    let at = Timestamp::from_millis;
    script.iter().try_fold(TestStream::new(), |stream, event| {
        if let Some(watermark) = event.as_i64() {
            return Ok(stream.advance_watermark_to(at(watermark)));
        }
        if let Some(millis) = event["wait"].as_u64() {
            return Ok(stream.advance_processing_time(Duration::from_millis(millis)));
        }
        let misfit = || format!("{event} is neither a watermark nor a list of timed elements");
        let timed = Vec::<(T, i64)>::from_json(event).ok_or_else(misfit)?;
        Ok(stream.add_elements(timed.into_iter().map(|(it, millis)| (it, at(millis)))))
    })
}

fn window_into(spec: &Value) -> Outcome<WindowInto> {
    only_fields(spec, &WINDOW_FIELDS)?;
    let length = |name| field(spec, name).map(Duration::from_secs);
    let or_zero = |name| optional(spec, name).map(|it| Duration::from_secs(it.unwrap_or(0)));
    let window_fn = match field::<String>(spec, "kind")?.as_str() {
        "fixed" => FixedWindows::of(length("size")?),
        "sliding" => SlidingWindows::of(length("size")?).every(length("period")?),
        "sessions" => Sessions::with_gap(length("gap")?),
        other => return Err(format!("no windows are called {other:?}").into()),
    };
    let mut windows = WindowInto::new(window_fn.with_offset(or_zero("offset")?))
        .with_allowed_lateness(or_zero("lateness")?);
    if let Some(firings) = spec.get("trigger") {
        windows = windows.triggering(trigger(firings)?);
    }
    match optional::<String>(spec, "mode")?.as_deref() {
        None | Some("discarding") => Ok(windows.discarding_fired_panes()),
        Some("accumulating") => Ok(windows.accumulating_fired_panes()),
        Some(other) => Err(format!("no mode is called {other:?}").into()),
    }
}

fn trigger(spec: &Value) -> Outcome<Trigger> {
    if let Some(count) = spec.as_u64() {
        return Ok(AfterCount(count as usize).into());
    }
    let only_field = spec
        .as_object()
        .filter(|it| it.len() == 1)
        .and_then(|it| it.keys().next());
    let name = only_field.map_or("", String::as_str);
    let part = |index| {
        trigger(
            spec[name]
                .get(index)
                .ok_or(format!("{spec} lacks a part"))?,
        )
    };
    Ok(match name {
        "delay" => {
            let delay = Duration::from_secs(field(spec, name)?);
            AfterProcessingTime::past_first_element_in_pane()
                .plus_delay_of(delay)
                .into()
        }
        "repeat" => Repeatedly::forever(part(0)?),
        "first" => AfterFirst::of(part(0)?, part(1)?),
        "all" => AfterAll::of(part(0)?, part(1)?),
        "each" => AfterEach::in_order(part(0)?, part(1)?),
        "or_finally" => part(0)?.or_finally(part(1)?),
        _ => after_watermark(spec)?.into(),
    })
}

fn after_watermark(firings: &Value) -> Outcome<AfterWatermark> {
    only_fields(firings, &["early", "late"])?;
    let mut on_time = AfterWatermark::past_end_of_window();
    if let Some(early) = firings.get("early") {
        on_time = on_time.with_early_firings(trigger(early)?);
    }
    if let Some(late) = firings.get("late") {
        on_time = on_time.with_late_firings(trigger(late)?);
    }
    Ok(on_time)
}
