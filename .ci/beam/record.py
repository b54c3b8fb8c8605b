"""Writes generated cases, with Apache Beam's output for each, to a JSON file."""

import argparse
import json
import math
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import apache_beam as beam

import cases
import coder_cases
import java_cases
import jvm
import time_cases
from cases import Case
from transforms import output_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--sdk", choices=["python", "java"], default="python")
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()

    record = {"python": record_python, "java": record_java}[arguments.sdk]
    seed = arguments.seed
    record([*cases.generate(seed), *time_cases.generate(seed)], seed, arguments.file)


def record_python(recorded: list[Case], seed: int, file: Path) -> None:
    with ProcessPoolExecutor() as pool:
        for case, output in zip(recorded, pool.map(output_of, recorded), strict=True):
            case["output"] = output
    recorded += coder_cases.generate(seed)
    write({"sdk": f"Beam {beam.__version__} (Python)", "seed": seed, "cases": recorded}, file)


def record_java(common: list[Case], seed: int, file: Path) -> None:
    coders = ({**case, "output": None} for case in coder_cases.generate(seed))
    recorded = [*common, *coders, *java_cases.generate(seed)]
    write({"seed": seed, "cases": [java_cases.after_time_zero(it) for it in recorded]}, file)
    sources = ["Record", "Transforms", "Windows", "Accumulators"]
    jvm.run([jvm.SOURCES / f"{name}.java" for name in sources], "Record", str(file.resolve()))


def write(document: object, file: Path) -> None:
    file.write_text(json.dumps(spell_out(document), allow_nan=False), encoding="utf-8")


def spell_out(value: object) -> object:
    """JSON has no NaN or infinity, so they become "NaN", "Infinity" and "-Infinity"."""
    match value:
        case float() if not math.isfinite(value):
            return json.dumps(value)
        case list() | tuple():
            return [spell_out(item) for item in value]
        case dict():
            return {key: spell_out(item) for key, item in value.items()}
    return value


if __name__ == "__main__":
    main()
