"""Gives a case's elements their times and windows on Apache Beam, and reads them back."""

from typing import Any, cast

import apache_beam as beam
from apache_beam.pvalue import PCollection
from apache_beam.testing.test_stream import TestStream
from apache_beam.transforms import trigger, window
from apache_beam.utils.timestamp import Timestamp
from apache_beam.utils.windowed_value import PaneInfo, PaneInfoTiming

from cases import Case

MODES = {
    "discarding": trigger.AccumulationMode.DISCARDING,
    "accumulating": trigger.AccumulationMode.ACCUMULATING,
}
TIMINGS = {
    PaneInfoTiming.EARLY: "Early",
    PaneInfoTiming.ON_TIME: "OnTime",
    PaneInfoTiming.LATE: "Late",
}
# As a parameter's default, each of these asks Beam to pass the element's own.
WINDOW = cast(window.IntervalWindow, beam.DoFn.WindowParam)
TIMESTAMP = cast(Timestamp, beam.DoFn.TimestampParam)
PANE = cast(PaneInfo, beam.DoFn.PaneInfoParam)


def windowed(pipeline: beam.Pipeline, case: Case, field: str) -> PCollection[Any]:
    if field == "input" and "script" in case:
        elements = pipeline | stream(case["script"])
    else:
        created = pipeline | field >> beam.Create(case[field])
        elements = created | f"Stamp {field}" >> beam.MapTuple(stamp)
    in_windows: PCollection[Any] = elements | f"Window {field}" >> window_into(case["window"])
    return in_windows


def stamp(element: object, millis: int) -> window.TimestampedValue[Any]:
    return window.TimestampedValue(element, at(millis))


def at(millis: int) -> Timestamp:
    return Timestamp(micros=millis * 1000)


def stream(script: list[Any]) -> TestStream:
    events = TestStream()
    for event in script:
        if isinstance(event, int):
            events.advance_watermark_to(at(event))
        else:
            events.add_elements([stamp(*timed) for timed in event])
    events.advance_watermark_to_infinity()
    return events


def window_into(spec: Case) -> beam.WindowInto:
    firings = None
    if "trigger" in spec:
        counts = {when: trigger.AfterCount(count) for when, count in spec["trigger"].items()}
        firings = trigger.AfterWatermark(**counts)
    return beam.WindowInto(
        window_fn(spec),
        trigger=firings,
        accumulation_mode=MODES[spec.get("mode", "discarding")],
        allowed_lateness=spec.get("lateness", 0),
    )


def window_fn(spec: Case) -> window.WindowFn:
    match spec["kind"]:
        case "fixed":
            return window.FixedWindows(spec["size"], spec.get("offset", 0))
        case "sliding":
            return window.SlidingWindows(spec["size"], spec["period"], spec.get("offset", 0))
        case "sessions":
            return window.Sessions(spec["gap"])
    raise ValueError(f"no windows are called {spec['kind']}")


def window_ends(spec: Case, millis: int) -> list[float]:
    """In seconds."""
    windows = window_fn(spec).assign(window.WindowFn.AssignContext(at(millis)))
    return [float(each.end) for each in windows]


def reify(
    element: object,
    with_pane: bool,
    bounds: window.IntervalWindow = WINDOW,
    timestamp: Timestamp = TIMESTAMP,
    pane: PaneInfo = PANE,
) -> list[object]:
    """Python counts microseconds. Rounded down, a window's last one is its last millisecond."""
    times = [time.micros // 1000 for time in (bounds.start, bounds.end, timestamp)]
    return [element, *times, *([TIMINGS[pane.timing], pane.index] if with_pane else [])]
