"""How mini-pipeline's costs grow: each job beside itself at a tenth of the size."""

from collections.abc import Iterator
from pathlib import Path

from engines import PROGRAM, build
from table import Row
from workspace import Course, weigh

# A cost in proportion to the job gives 10, or a little more once it outgrows the processor's cache.
# One that grows with the square gives 100.
TARGET = 20

# For each job: what its size counts, and the larger size.
JOBS = {
    "diamonds": ("diamonds of two Filters and a Flatten", 24_000),
    "chain": ("chained Maps", 200_000),
    "partition": ("elements, in a part for each 10,000", 10_000_000),
    "minutes": ("events, ten keys in windows of a minute", 1_000_000),
    "closing-sessions": ("events, each a session that closes", 1_000_000),
    "open-sessions": ("events, each a session that stays open", 1_000_000),
    "one-session": ("events in one growing session", 1_000_000),
    "open-groups": ("events, each a key that stays open", 1_000_000),
}


def measure(job: str, size: int) -> tuple[float, str]:
    cost = weigh(PROGRAM, "growth", job, str(size), cwd=Path.cwd())
    seconds, total = map(float, cost.output.split())
    if total != size:
        raise SystemExit(f"{job}: the results total {total}, and should total {size}")
    return seconds, f"(peak {cost.peak_mib:.0f} MiB)"


def growth(_course: Course, _scratch: Path) -> Iterator[Row]:
    build()
    for job, (what, size) in JOBS.items():
        small, small_peak = measure(job, size // 10)
        large, large_peak = measure(job, size)
        peer = f"{size // 10:,} {small_peak}"
        yield Row(f"{size:,} {what} {large_peak}", large, peer, small, TARGET)
