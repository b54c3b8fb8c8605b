"""Seeded cases without their outputs. docs/maintaining.md describes the fields."""

import math
import sys
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

Case = dict[str, Any]

AGGREGATIONS = ["count", "sum", "mean", "min", "max", "largest", "smallest"]
KEYS = ["", "a", "A", "é", "🍅"]


def generate(seed: int) -> Iterator[Case]:
    random = Random(seed)
    for kind in ["int", "float"]:
        for name in AGGREGATIONS:
            for case in aggregations(random, name, kind):
                yield {**case, "type": kind}
        for left, right in [(0, 0), (0, 4), (4, 0), (3, 3), (40, 25)]:
            pairs, other = (keyed(random, numbers(random, kind, n)) for n in (left, right))
            yield {"transform": "co_group_by_key", "type": kind, "input": pairs, "other": other}
        for size in sizes(random):
            pairs = keyed(random, numbers(random, kind, size))
            yield {"transform": "group_by_key", "type": kind, "input": pairs}
    for size in sizes(random):
        yield {"transform": "count_per_element", "input": numbers(random, "int", size)}
    for name, size in product(["keys", "values", "kv_swap", "distinct"], sizes(random)):
        yield {"transform": name, "input": keyed(random, numbers(random, "int", size))}


def aggregations(random: Random, name: str, kind: str) -> Iterator[Case]:
    """One aggregation in both forms: plain at every size, then with each option."""
    adds = name in ("sum", "mean")
    compares = name in ("min", "max")

    def case(form: str, size: int, extra: tuple[float, ...] = (), **options: object) -> Case:
        values = [*numbers(random, kind, size), *extra]
        random.shuffle(values)
        if adds and kind == "float":
            options["tolerance"] = rounding(values)
        if name in ("largest", "smallest"):
            options["n"] = random.randint(1, 5)
        elements = keyed(random, values) if form == "per_key" else values
        return {"transform": f"{name}_{form}", "input": elements, **options}

    for form in ["globally", "per_key"]:
        for size in sizes(random):
            yield case(form, size)
        yield case(form, 60, fanout=random.randint(2, 7))
        if kind == "float":
            yield case(form, 5, (math.inf, -math.inf))
            # Python's min, max and Top depend on where a NaN stands, so they get none.
            if adds:
                yield case(form, 5, (math.nan,))
    yield case("globally", 0, fanout=3)
    for size in [0, 6]:
        if compares:
            # A default outside the numbers' range would win, if it took part.
            default = 10**15 if name == "max" else -(10**15)
            options: Case = {"default": float(default) if kind == "float" else default}
        else:
            options = {}
        yield case("globally", size, **(options or {"without_defaults": True}))
        yield case("globally", size, side_input_of=[1, 2, 2], **options)


def sizes(random: Random) -> list[int]:
    return [0, 1, random.randint(2, 12), random.randint(100, 300)]


def numbers(random: Random, kind: str, size: int) -> list[float]:
    """Drawn from a small pool, so that some repeat. Integer totals stay exact as floats."""

    def number() -> float:
        limit = 10 ** random.choice([0, 3, 12])
        return random.randint(-limit, limit) if kind == "int" else random.uniform(-limit, limit)

    return random.choices([number() for _ in range(size)], k=size)


def keyed(random: Random, values: list[float]) -> list[tuple[str, float]]:
    """The first key is hot, and the last is rare."""
    keys = random.choices(KEYS, weights=[16, 8, 4, 2, 1], k=len(values))
    return list(zip(keys, values, strict=True))


def rounding(values: list[float]) -> float:
    """How far apart two orders of adding can land."""
    magnitude = sum(abs(value) for value in values if math.isfinite(value))
    return len(values) * sys.float_info.epsilon * magnitude
