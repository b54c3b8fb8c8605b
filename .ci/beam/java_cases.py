"""Seeded cases for Java alone: the shapes in which Python's runners depart from Beam's model."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from cases import Case, keyed, numbers
from time_cases import script, window_fns


def generate(seed: int) -> Iterator[Case]:
    random = Random(seed)
    yield from extremes_with_nan(random)
    yield from streams(random)
    yield from composite_triggers(random)


def after_time_zero(case: Case) -> Case:
    """Java puts times before zero in the wrong window, so a case is moved on by whole windows."""
    shift = 1000 * math.lcm(*range(1, 11))

    def moved(timed: list[tuple[object, int]]) -> list[tuple[object, int]]:
        return [(element, time + shift) for element, time in timed]

    if "script" in case:
        events = [moved(it) if isinstance(it, list) else it for it in case["script"]]
        events = [it + shift if isinstance(it, int) else it for it in events]
        return {**case, "script": events}
    timed_fields = case.keys() & {"input", "other", "side_input_of"} if "window" in case else []
    return {**case, **{field: moved(case[field]) for field in timed_fields}}


def extremes_with_nan(random: Random) -> Iterator[Case]:
    for name in ["min", "max"]:
        values = [*numbers(random, "float", 20), math.nan]
        random.shuffle(values)
        yield {"transform": f"{name}_globally", "type": "float", "input": values}
        yield {"transform": f"{name}_per_key", "type": "float", "input": keyed(random, values)}


def streams(random: Random) -> Iterator[Case]:
    """With elements that come just as their window closes, wait for a count, or miss a session."""
    triggers: list[Case] = [
        {},
        {"lateness": 4},
        {"trigger": {"early": 2}},
        {"trigger": {"late": 1}, "lateness": 4},
        {"trigger": {"late": 3}, "lateness": 8},
        {"trigger": {"early": 2, "late": 2}, "lateness": 6},
    ]
    modes = ["discarding", "accumulating"]
    for shape, trigger, mode in product(window_fns(random), triggers, modes):
        # Java's counts can start again when late sessions merge, so it fires later than we do.
        if shape["kind"] == "sessions" and trigger.get("trigger", {}).get("late", 1) > 1:
            continue
        window = {**shape, **trigger, "mode": mode}
        transform = random.choice(["group_by_key", "sum_per_key", "count_per_key"])
        events = script(random, window, for_python=False)
        yield {"transform": transform, "window": window, "script": events}
        # Java refuses Distinct in sessions that can fire twice.
        if shape["kind"] == "fixed":
            repeats = [it if isinstance(it, int) else all_ones(it) for it in events]
            yield {"transform": "distinct", "window": window, "script": repeats}


def composite_triggers(random: Random) -> Iterator[Case]:
    """With waits that often add up to exactly a delay."""
    soon, later = {"delay": 2}, {"delay": 5}
    until_the_end = {"or_finally": [{"repeat": [{"first": [4, later]}]}, {}]}
    on_time: list[Case] = [
        {"early": soon, "late": later},
        {"early": 2, "late": soon},
        {"each": [until_the_end, {"repeat": [soon]}]},
    ]
    # With lateness, Java's timing of these would depend on what other keys hold back.
    regardless: list[Case] = [
        {"repeat": [later]},
        {"repeat": [{"first": [4, soon]}]},
        {"repeat": [{"all": [3, later]}]},
        {"repeat": [{"each": [1, {"each": [soon, 3]}]}]},
        {"repeat": [{"or_finally": [{"repeat": [2]}, 5]}]},
        {"each": [1, {"repeat": [{"all": [2, soon]}]}]},
    ]
    triggers = [(it, 8) for it in on_time] + [(it, 0) for it in regardless]
    for (trigger, lateness), mode in product(triggers, ["discarding", "accumulating"]):
        firing = {"trigger": trigger, "lateness": lateness, "mode": mode}
        window = {"kind": "fixed", "size": 10, **firing}
        events: list[object] = []
        for event in script(random, window, for_python=False):
            events += [event, {"wait": random.choice([1, 1000, 2000, 3000])}]
        yield {"transform": "sum_per_key", "window": window, "script": events}


def all_ones(group: list[Any]) -> list[object]:
    return [((key, 1), time) for (key, _), time in group]
