"""What each runner lacks, confirmed by running a small stream on it with Beam's own Python SDK."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any
from uuid import uuid4

import apache_beam as beam
from apache_beam.options.pipeline_options import PipelineOptions
from apache_beam.testing.test_stream import TestStream
from apache_beam.transforms import trigger, window

from servers import fresh_folder

# These lessons may be refused by name. No lesson may fail.
OWN_PANES = [
    "early-triggers",
    "processing-time",
    "composite-triggers",
    "late-sessions",
    "stream-join",
]
ONLY_LOCAL = ["dofn-lifecycle", "metrics", "drop-duplicates", "timers", "live-dashboard"]
MAY_BE_REFUSED = {
    "prism": [*OWN_PANES, "accumulation-modes", "late-data", *ONLY_LOCAL],
    "flink": [*OWN_PANES, *ONLY_LOCAL],
}
DISCARDING = trigger.AccumulationMode.DISCARDING
ACCUMULATING = trigger.AccumulationMode.ACCUMULATING
Script = list[list[int] | int]


def early(count: int) -> beam.WindowInto:
    firings = trigger.AfterWatermark(early=trigger.AfterCount(count))
    return beam.WindowInto(window.FixedWindows(10), firings, DISCARDING)


# The windows, the script of arrivals and watermarks, and the panes' sizes on the local runner.
GAPS: dict[str, tuple[beam.WindowInto, Script, list[int]]] = {
    "sessions": (beam.WindowInto(window.Sessions(10)), [[1], 5, [8], 12, [16], 30], [3]),
    "empty on-time panes": (early(1), [[1], 10], [0, 1]),
    "late panes": (
        beam.WindowInto(window.FixedWindows(10), None, ACCUMULATING, allowed_lateness=10),
        [[1], 10, [2], 15, [3], 20],
        [1, 2, 3],
    ),
    "counts within an arrival": (early(2), [[1, 2, 3], [4], 10], [1, 3]),
}
LACKS = {"prism": list(GAPS), "flink": ["counts within an arrival"]}


def rules_out(runner: str, case: dict[str, Any]) -> bool:
    """Whether an agreement case needs something that the runner lacks."""
    if "script" not in case:
        return False
    windows = case["window"]
    counts = windows.get("trigger", {})
    if runner == "prism":
        return bool(windows["kind"] == "sessions" or windows.get("lateness") or "early" in counts)
    has_groups = any(isinstance(event, list) and len(event) > 1 for event in case["script"])
    return has_groups and any(count > 1 for count in counts.values())


def confirm(runner: str, service: str) -> str:
    seen = {}
    for name in LACKS[runner]:
        windows, script, local = GAPS[name]
        seen[name] = pane_sizes(service, windows, script)
        if seen[name] == local:
            raise SystemExit(f"error: {runner} no longer lacks {name}; stop refusing them")
    return f"Python's panes there have other sizes too: {seen}"


def pane_sizes(service: str, windows: beam.WindowInto, script: Script) -> list[int]:
    stream, folder = TestStream(), fresh_folder("panes")
    for event in script:
        if isinstance(event, int):
            stream.advance_watermark_to(event)
        else:
            stream.add_elements([window.TimestampedValue(time, time) for time in event])
    stream.advance_watermark_to_infinity()
    options = ["--runner=PortableRunner", f"--job_endpoint={service}", "--streaming"]
    options += ["--environment_type=LOOPBACK", "--parallelism=1", "--allow_unsafe_triggers"]
    with beam.Pipeline(options=PipelineOptions(options)) as pipeline:
        groups = pipeline | stream | windows | beam.WithKeys("key") | beam.GroupByKey()
        _ = groups | beam.Values() | beam.Map(save_size, str(folder))
    return sorted(int(file.read_text()) for file in folder.iterdir())


def save_size(values: Iterable[int], folder: str) -> None:
    Path(folder, uuid4().hex).write_text(str(len(list(values))))
