"""Runs a case on Apache Beam."""

import pickle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import apache_beam as beam
from apache_beam.options.pipeline_options import PipelineOptions
from apache_beam.pvalue import PCollection
from apache_beam.runners.direct.direct_runner import BundleBasedDirectRunner
from apache_beam.runners.portability.fn_api_runner.fn_runner import FnApiRunner
from apache_beam.transforms import combiners

from cases import Case
from windows import reify, windowed


def output_of(case: Case) -> list[Any]:
    streaming = "script" in case
    runner = BundleBasedDirectRunner() if streaming else FnApiRunner()
    with TemporaryDirectory() as folder:
        with beam.Pipeline(runner, PipelineOptions([], streaming=streaming)) as pipeline:
            output: Any = build(pipeline, case)
            if "window" in case:
                output |= beam.Map(reify, streaming)
            _ = output | "Save" >> beam.Map(save, folder)
        return [pickle.loads(file.read_bytes()) for file in Path(folder).iterdir()]


def save(element: object, folder: str) -> None:
    Path(folder, uuid4().hex).write_bytes(pickle.dumps(element))


def build(pipeline: beam.Pipeline, case: Case) -> object:
    def create(field: str) -> PCollection[Any]:
        if "window" in case:
            return windowed(pipeline, case, field)
        elements: PCollection[Any] = pipeline | field >> beam.Create(case[field])
        return elements

    elements = create("input")
    match case["transform"].split("_", 1):
        case ["keys"]:
            return elements | beam.Keys()
        case ["values"]:
            return elements | beam.Values()
        case ["kv", "swap"]:
            return elements | beam.KvSwap()
        case ["distinct"]:
            return elements | beam.Distinct()
        case ["count", "per_element"]:
            return elements | combiners.Count.PerElement()
        case ["group", "by_key"]:
            grouped = elements | beam.GroupByKey()
            return grouped | beam.MapTuple(lambda key, values: (key, sorted(values)))
        case ["co", "group_by_key"]:
            joined = (elements, create("other")) | beam.CoGroupByKey()
            return joined | beam.MapTuple(lambda key, sides: (key, [sorted(s) for s in sides]))
        case [name, "per_key"]:
            per_key = beam.CombinePerKey(combiner(name, case))
            return elements | per_key.with_hot_key_fanout(case.get("fanout"))
        case [name, "globally"]:
            combine = beam.CombineGlobally(combiner(name, case)).with_fanout(case.get("fanout"))
            if "side_input_of" in case:
                view = elements | combine.as_singleton_view()
                return create("side_input_of") | beam.Map(lambda main, side: (main, side), view)
            has_no_default = name in ("min", "max") and "default" not in case
            if has_no_default or case.get("without_defaults"):
                combine = combine.without_defaults()
            return elements | combine
    raise ValueError(f"no transform is called {case['transform']}")


def combiner(name: str, case: Case) -> object:
    match name:
        case "count":
            return combiners.CountCombineFn()
        case "sum":
            return sum
        case "mean":
            return combiners.MeanCombineFn()
        case "min" | "max":
            return Extreme(name, case["default"]) if "default" in case else EXTREMES[name]
        case "largest":
            return combiners.Largest(case["n"])
        case "smallest":
            return combiners.Smallest(case["n"])
    raise ValueError(f"no combiner is called {name}")


EXTREMES: dict[str, Any] = {"min": min, "max": max}


class Extreme(beam.CombineFn):
    """Python's Beam has no Min or Max with a default, so this keeps the best value in a list."""

    def __init__(self, name: str, default: float) -> None:
        self.best_of = EXTREMES[name]
        self.default = default

    def create_accumulator(self) -> list[float]:
        return []

    def add_input(self, best: list[float], element: float) -> list[float]:
        return [self.best_of([*best, element])]

    def merge_accumulators(self, bests: list[list[float]]) -> list[float]:
        values = [value for best in bests for value in best]
        return [self.best_of(values)] if values else []

    def extract_output(self, best: list[float]) -> float:
        return best[0] if best else self.default
