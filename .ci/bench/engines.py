"""How fast mini-pipeline aggregates, beside the faster of ironbeam and Polars."""

import math
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from table import Row
from workspace import PEERS, Course, python, run

HERE = Path(__file__).parent
PROGRAM = PEERS / "release" / "throughput"
POLARS_JOBS = HERE / "polars_jobs.py"
IRONBEAM_JOBS = ["mean", "hot-key", "text-keys"]


def measure(*command: str | Path) -> tuple[float, float]:
    seconds, total = subprocess.check_output(command, text=True).split()
    return float(seconds), float(total)


def compare(job: str, pairs: int, keys: int, target: float | None = None) -> Row:
    engines: dict[str, list[str | Path]] = {
        "ours": [PROGRAM, "ours"],
        "Polars": [python(), POLARS_JOBS],
    }
    if job in IRONBEAM_JOBS:
        engines["ironbeam"] = [PROGRAM, "ironbeam"]
    # They take turns, so that a slow spell of the machine falls on all of them.
    rounds = [
        {name: measure(*command, job, str(pairs), str(keys)) for name, command in engines.items()}
        for _ in range(3)
    ]
    totals = {name: total for name, (_, total) in rounds[0].items()}
    if not all(math.isclose(total, totals["ours"], rel_tol=1e-9) for total in totals.values()):
        raise SystemExit(f"{job}: the engines' results differ, and total {totals}")
    seconds = {name: median(turn[name][0] for turn in rounds) for name in engines}
    ours = seconds.pop("ours")
    fastest = min(seconds, key=lambda name: seconds[name])
    what = f"{job}, {pairs // 10**6} M pairs, {keys:,} keys"
    return Row(what, ours, fastest, seconds[fastest], target)


def build() -> None:
    run("cargo", "build", "--release", "--locked", "--target-dir", PEERS, cwd=HERE / "throughput")


def mean_per_key(_course: Course, _scratch: Path) -> Iterator[Row]:
    build()
    for keys in [1000, 1_000_000]:
        yield compare("mean", 10_000_000, keys, target=0.5)


def other_jobs(_course: Course, _scratch: Path) -> Iterator[Row]:
    build()
    for job in ["count", "sum", "min", "max", "text-keys", "hot-key"]:
        for pairs in [3_000_000, 30_000_000]:
            yield compare(job, pairs, 1000)


def windows(_course: Course, _scratch: Path) -> Iterator[Row]:
    build()
    for pairs in [3_000_000, 30_000_000]:
        yield compare("windows", pairs, 1000, target=1.0)
