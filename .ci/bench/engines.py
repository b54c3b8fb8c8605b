"""How fast mini-pipeline aggregates, beside the faster of ironbeam and Polars."""

import math
import subprocess
from collections.abc import Iterator
from pathlib import Path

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
    arguments = [job, str(pairs), str(keys)]
    seconds, total = measure(PROGRAM, "ours", *arguments)
    peers = {"Polars": measure(python(), POLARS_JOBS, *arguments)}
    if job in IRONBEAM_JOBS:
        peers["ironbeam"] = measure(PROGRAM, "ironbeam", *arguments)
    for name, (_, peer_total) in peers.items():
        if not math.isclose(total, peer_total, rel_tol=1e-9):
            raise SystemExit(f"{job}: our results total {total}, and {name}'s {peer_total}")
    fastest = min(peers, key=lambda name: peers[name])
    what = f"{job}, {pairs // 10**6} M pairs, {keys:,} keys"
    return Row(what, seconds, fastest, peers[fastest][0], target)


def build() -> None:
    run("cargo", "build", "--release", "--locked", "--target-dir", PEERS, cwd=HERE / "throughput")


def mean_per_key(_course: Course, _scratch: Path) -> Iterator[Row]:
    build()
    for keys in [1000, 1_000_000]:
        yield compare("mean", 10_000_000, keys, target=0.5)


def other_jobs(_course: Course, _scratch: Path) -> Iterator[Row]:
    build()
    for job in ["count", "sum", "min", "max", "text-keys", "hot-key", "windows"]:
        for pairs in [3_000_000, 30_000_000]:
            yield compare(job, pairs, 1000)
