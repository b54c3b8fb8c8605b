"""Seeded cases with windows, and scripts for TestStream. docs/beam.md lists what they leave out."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from cases import Case, keyed, numbers
from windows import window_ends

AGGREGATIONS = ["count", "sum", "mean", "min", "max"]


def generate(seed: int) -> Iterator[Case]:
    random = Random(seed)
    yield from bounded(random)
    yield from streams(random)
    yield from late_pairs()


def window_fns(random: Random) -> list[Case]:
    """Fixed, overlapping, with gaps, and sessions."""
    short, long = sorted(random.sample(range(2, 10), 2))
    offset = random.randrange(short)
    return [
        {"kind": "fixed", "size": long, "offset": offset},
        {"kind": "sliding", "size": long, "period": short, "offset": offset},
        {"kind": "sliding", "size": short, "period": long, "offset": offset},
        {"kind": "sessions", "gap": short},
    ]


def moment(random: Random, first_second: int, last_second: int) -> int:
    """Windows start and end on whole seconds, so most times are on one or just beside it."""
    return random.randint(first_second, last_second) * 1000 + random.choice([-1, 0, 0, 1, 500])


def bounded(random: Random) -> Iterator[Case]:
    def stamped(elements: list[Any]) -> list[tuple[object, int]]:
        # Before time zero, FnApiRunner rounds a result's timestamp up, out of its window.
        return [(element, moment(random, 1, 60)) for element in elements]

    def plain(size: int) -> list[tuple[object, int]]:
        return stamped(numbers(random, "int", size))

    def pairs(size: int) -> list[tuple[object, int]]:
        return stamped(keyed(random, numbers(random, "int", size)))

    for window in window_fns(random):
        cases: list[Case] = [
            {"transform": "group_by_key", "input": pairs(40)},
            {"transform": "distinct", "input": stamped(keyed(random, [1, 2] * 20))},
            {"transform": "co_group_by_key", "input": pairs(20), "other": pairs(20)},
        ]
        shapes: list[tuple[int, Case]] = [(0, {}), (1, {}), (40, {})]
        # Python's fanout moves a session, and neither engine takes a view in sessions.
        if window["kind"] != "sessions":
            shapes.append((60, {"fanout": random.randint(2, 7)}))
            cases += [
                {"transform": f"{name}_globally", "input": plain(8), "side_input_of": plain(15)}
                for name in ("count", "mean")
            ]
        for size, options in shapes:
            per_key, globally = random.choices(AGGREGATIONS, k=2)
            cases.append({"transform": f"{per_key}_per_key", "input": pairs(size), **options})
            options = {**options, "without_defaults": True}
            cases.append({"transform": f"{globally}_globally", "input": plain(size), **options})
        yield from ({**case, "window": window} for case in cases)


def streams(random: Random) -> Iterator[Case]:
    fixed, sliding, _, sessions = window_fns(random)
    triggers: list[Case] = [
        {},
        {"lateness": 6},
        {"trigger": {}},
        {"trigger": {"early": 1}},
        {"trigger": {"early": 3}},
        {"trigger": {"late": 1}, "lateness": 6},
        {"trigger": {"early": 2, "late": 1}, "lateness": 3},
    ]
    for shape, trigger, mode in product(
        [fixed, sliding, sessions], triggers, ["discarding", "accumulating"]
    ):
        if shape is sessions and "lateness" in trigger:
            continue
        window = {**shape, **trigger, "mode": mode}
        transform = random.choice(["group_by_key", "sum_per_key", "count_per_key"])
        yield {"transform": transform, "window": window, "script": script(random, window)}


def script(random: Random, window: Case, *, for_python: bool = True) -> list[Any]:
    """Groups of elements on both sides of a watermark that moves on by whole seconds."""
    events: list[object] = []
    second = -5
    behind = -1 if for_python and window["kind"] == "sessions" else 12
    for _ in range(5):
        events.append(second * 1000)
        # Python keeps a window open while the watermark stands exactly where it should close.
        closing_end = second - window.get("lateness", 0)
        for _ in range(random.randint(1, 2)):
            times = [moment(random, second - behind, second + 8) for _ in range(5)]
            if for_python:
                times = [time for time in times if closing_end not in window_ends(window, time)]
            elements = keyed(random, numbers(random, "int", len(times)))
            if elements:
                events.append(list(zip(elements, times, strict=True)))
        second += random.randint(1, 6)
    return events


def late_pairs() -> Iterator[Case]:
    """Late firings of two. They arrive in pairs, since Python stalls if a late one must wait."""
    for mode, on_time in product(["discarding", "accumulating"], [True, False]):
        window = {"kind": "fixed", "size": 10, "trigger": {"late": 2}, "lateness": 9, "mode": mode}
        readings = [(("a", 2**n), n * 1000) for n in range(5)]
        first, *late = readings[:1], readings[1:3], readings[3:]
        events = [first, 10_000, *late] if on_time else [10_000, first, *late]
        yield {"transform": "sum_per_key", "window": window, "script": events}
