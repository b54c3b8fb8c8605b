"""Writes generated cases, with Apache Beam's output for each, to a JSON file."""

import argparse
import json
import math
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import apache_beam as beam

import cases
import coder_cases
import time_cases
from transforms import output_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()

    recorded = [*cases.generate(arguments.seed), *time_cases.generate(arguments.seed)]
    with ProcessPoolExecutor() as pool:
        for case, output in zip(recorded, pool.map(output_of, recorded), strict=True):
            case["output"] = output
    recorded += coder_cases.generate(arguments.seed)

    sdk = f"apache-beam {beam.__version__} (Python)"
    document = {"sdk": sdk, "seed": arguments.seed, "cases": recorded}
    arguments.file.write_text(json.dumps(spell_out(document), allow_nan=False), encoding="utf-8")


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
