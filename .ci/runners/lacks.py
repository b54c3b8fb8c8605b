"""What each runner lacks, confirmed by running small streams on it with Beam's own Python SDK."""

import logging
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeAlias
from uuid import uuid4

import apache_beam as beam
import grpc  # type: ignore[import-untyped]
from apache_beam.options.pipeline_options import PipelineOptions
from apache_beam.testing.test_stream import TestStream
from apache_beam.transforms import timeutil, trigger, userstate, window
from apache_beam.utils.timestamp import Timestamp
from apache_beam.utils.windowed_value import PaneInfoTiming

from servers import fresh_folder

# These lessons must be refused by name. Every other one must pass.
EVERYWHERE = ["early-triggers", "processing-time", "composite-triggers", "stream-join"]
EVERYWHERE += ["dofn-lifecycle", "metrics", "timers", "live-dashboard", "late-sessions"]
REFUSED = {
    "prism": [*EVERYWHERE, "accumulation-modes", "late-data", "drop-duplicates"],
    "flink": EVERYWHERE,
}

DISCARDING = trigger.AccumulationMode.DISCARDING
ACCUMULATING = trigger.AccumulationMode.ACCUMULATING
LATE = PaneInfoTiming.LATE
TEN_SECONDS = window.FixedWindows(10)
# The times of elements that arrive together, a move of the watermark, or a wait.
Script = list[list[int] | int | timedelta]
# Beam's `|` has no types.
Elements: TypeAlias = Any
Step = Callable[[Elements], Elements]


@dataclass(frozen=True)
class Probe:
    scripts: list[Script]
    numbers: Step
    # What the course's runner gives.
    expected: list[int]
    # The runners that give something else, with the words of their error if they fail.
    lacking: dict[str, str]


def sizes(pairs: Elements) -> Elements:
    return pairs | beam.GroupByKey() | beam.MapTuple(lambda _, values: len(list(values)))


def pane_sizes(windows: beam.WindowInto) -> Step:
    return lambda pairs: sizes(pairs | windows)


def with_lateness() -> beam.WindowInto:
    return beam.WindowInto(TEN_SECONDS, None, ACCUMULATING, allowed_lateness=10)


def early(firings: trigger.TriggerFn) -> Step:
    return pane_sizes(
        beam.WindowInto(TEN_SECONDS, trigger.AfterWatermark(early=firings), DISCARDING)
    )


State = userstate.ReadModifyWriteRuntimeState
Timer = userstate.BaseTimer
SO_FAR = userstate.ReadModifyWriteStateSpec("so_far", beam.coders.VarIntCoder())
STATE: Any = beam.DoFn.StateParam(SO_FAR)
ALARM = userstate.TimerSpec("alarm", timeutil.TimeDomain.WATERMARK)
TIMER: Any = beam.DoFn.TimerParam(ALARM)


class Stateful(beam.DoFn):
    def process(self, pair: tuple[str, int], _: State = STATE) -> Iterator[int]:
        yield pair[1]


class Alarm(beam.DoFn):
    """A second after each element, says how many there have been."""

    def process(self, pair: tuple[str, int], so_far: State = STATE, alarm: Timer = TIMER) -> None:
        so_far.write((so_far.read() or 0) + 1)
        alarm.set(Timestamp(pair[1] + 1))

    @userstate.on_timer(ALARM)
    def ring(self, so_far: State = STATE) -> Iterator[int]:
        yield so_far.read()


def apply(do_fn: Callable[[], beam.DoFn], pairs: Elements) -> Elements:
    return pairs | beam.ParDo(do_fn())


def times_at_state(pairs: Elements) -> Elements:
    return apply(Stateful, pairs | beam.WindowInto(TEN_SECONDS))


def panes_behind_state(pairs: Elements) -> Elements:
    return sizes(apply(Stateful, pairs | with_lateness()) | beam.WithKeys("key"))


def is_late(pairs: Elements) -> Elements:
    windows = beam.WindowInto(TEN_SECONDS, None, ACCUMULATING, allowed_lateness=100)
    groups = pairs | windows | beam.GroupByKey()
    return groups | beam.FlatMap(
        lambda _, pane=beam.DoFn.PaneInfoParam: [int(pane.timing == LATE)] * (pane.index == 0)
    )


def alarms(pairs: Elements) -> Elements:
    return apply(Alarm, pairs)


PRISM, BOTH = {"prism": ""}, {"prism": "", "flink": ""}
PROBES = {
    "sessions": Probe(
        [[[1], 5, [8], 12, [16], 30]], pane_sizes(beam.WindowInto(window.Sessions(10))), [3], PRISM
    ),
    "empty on-time panes": Probe([[[1], 10]], early(trigger.AfterCount(1)), [0, 1], PRISM),
    "late panes": Probe(
        [[[1], 10, [2], 15, [3], 20]],
        pane_sizes(with_lateness()),
        [1, 2, 3],
        PRISM,
    ),
    "counts within an arrival": Probe(
        [[[1, 2, 3], [4], 10]], early(trigger.AfterCount(2)), [1, 3], BOTH
    ),
    "processing time": Probe(
        [[[1], [2], timedelta(seconds=31), [3], 10]],
        early(trigger.AfterProcessingTime(30)),
        [1, 2],
        {"flink": "Processing time is not supported"},
    ),
    "state of expired windows": Probe([[[1], 15, [2], 20]], times_at_state, [1], PRISM),
    "timers": Probe([[[1], 5, [6], 20]], alarms, [1, 2], {}),
    "timers behind the watermark": Probe(
        [[60, *([time] for time in range(40)), 90]], alarms, list(range(1, 41)), BOTH
    ),
    "the watermark behind state": Probe(
        [[[1], 10, [2], 20]], panes_behind_state, [1, 2], {"flink": ""}
    ),
    "a late first pane": Probe([[[1], 25, [12], 30]], is_late, [0, 1], BOTH),
    "two scripts": Probe(
        [[[1], 10], [[2], 10]],
        pane_sizes(beam.WindowInto(TEN_SECONDS)),
        [2],
        {"prism": "TestStream"},
    ),
}


def rules_out(runner: str, case: dict[str, Any]) -> bool:
    """Whether an agreement case needs something that the runner lacks."""
    if "script" not in case:
        return False
    windows = case["window"]
    counts = windows.get("trigger", {})
    if runner == "prism":
        return bool(windows["kind"] == "sessions" or windows.get("lateness") or "early" in counts)
    has_groups = any(isinstance(event, list) and len(event) > 1 for event in case["script"])
    early_sessions = windows["kind"] == "sessions" and "early" in counts
    fires_within = has_groups and (early_sessions or any(count > 1 for count in counts.values()))
    return fires_within or opens_a_window_late(case)


def opens_a_window_late(case: dict[str, Any]) -> bool:
    """Whether a window's first element comes right after the watermark has passed its end."""
    panes = [pane for pane in case["output"] if pane[-2:] == ["Late", 0]]
    before = -math.inf
    for event, following in pairwise(case["script"]):
        if isinstance(event, list):
            continue
        for element, time in following[:1] if isinstance(following, list) else []:
            for value, start, end, *_ in panes:
                has_its_key = not isinstance(element, list) or element[0] == value[0]
                if has_its_key and start <= time < end and before < end:
                    return True
        before = event
    return False


def confirm(runner: str, service: str) -> str:
    """A runner must also pass the other probes, which shows that the probes work."""
    logging.disable(logging.ERROR)  # The SDK would print the errors that are expected.
    lacks, surprises = [], []
    for name, probe in PROBES.items():
        got, words = outcome(service, probe), probe.lacking.get(runner)
        if words is None:
            is_as_said = got == probe.expected
        elif words:
            is_as_said = words in str(got)
            lacks.append(f"{name} (an error)")
        else:
            is_as_said = isinstance(got, list) and got != probe.expected
            lacks.append(name)
        if not is_as_said:
            surprises.append(f"{name}: {str(got)[:1000]}, and locally {probe.expected}")
    if surprises:
        raise SystemExit("\n".join([f"error: docs/runners.md is wrong about {runner}", *surprises]))
    return f"Python's SDK finds these too: {', '.join(lacks)}"


def outcome(service: str, probe: Probe) -> list[int] | str:
    """The different numbers that come out, or the runner's error.

    Repeats are left out, since Python always asks for one more pane when a window closes.
    """
    folder = fresh_folder("numbers")
    options = ["--runner=PortableRunner", f"--job_endpoint={service}", "--streaming"]
    options += ["--environment_type=LOOPBACK", "--allow_unsafe_triggers"]
    options += ["--parallelism=1", "--max_bundle_size=1"]
    try:
        with beam.Pipeline(options=PipelineOptions(options)) as pipeline:
            streams = [pipeline | f"S{n}" >> played(it) for n, it in enumerate(probe.scripts)]
            merged = streams | beam.Flatten() if streams[1:] else streams[0]
            pairs = merged | beam.Map(lambda time: ("key", int(time))).with_output_types(
                tuple[str, int]
            )
            _ = probe.numbers(pairs) | beam.Map(save, str(folder))
    except (RuntimeError, grpc.RpcError) as error:
        return str(error)
    return sorted({int(file.read_text()) for file in folder.iterdir()})


def played(script: Script) -> TestStream:
    # Flink decodes the elements itself, and can pass on only bytes.
    stream: TestStream = TestStream(coder=beam.coders.BytesCoder()).with_output_types(bytes)
    for event in script:
        if isinstance(event, int):
            stream.advance_watermark_to(event)
        elif isinstance(event, timedelta):
            stream.advance_processing_time(event.seconds)
        else:
            stream.add_elements([window.TimestampedValue(b"%d" % time, time) for time in event])
    stream.advance_watermark_to_infinity()
    return stream


def save(number: int, folder: str) -> None:
    Path(folder, uuid4().hex).write_text(str(number))
