"""The lessons that read a file, as whole programs, beside Polars on the same file."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from engines import POLARS_JOBS, measure
from table import Row
from workspace import Course, python, run, save, weigh

PIECE = 100_000  # Lines that differ. A larger file repeats them.
STATIONS = ["beach", "harbour", "hut", "summit"]


def prose(dice: random.Random) -> Iterator[str]:
    """Ten words a line, from 50,000 that are as unevenly common as those of a language."""
    for _ in range(PIECE):
        words = (f"w{int(50_000 ** dice.random()):x}" for _ in range(10))
        yield " ".join(words).capitalize() + ".\n"


def readings(dice: random.Random) -> Iterator[str]:
    """One line in a hundred is bad."""
    for _ in range(PIECE):
        celsius = "NaN" if dice.random() < 0.01 else f"{dice.uniform(-30, 40):.1f}"
        yield f"{dice.choice(STATIONS)},{1767225600 + dice.randrange(3 * 86400)},{celsius}\n"


# For each lesson: its input, its usual number of lines, and where its output has the counts.
JOBS = {
    "word-count": (prose, 300_000, r", (\d+)\)"),
    "sensor-report": (readings, 3_000_000, r"\d{4}-\d\d-\d\d +(\d+)"),
}


def text_jobs(course: Course, scratch: Path) -> Iterator[Row]:
    file = scratch / "input.txt"
    for name, (lines, usual, counts) in JOBS.items():
        lesson = course.lessons[name]
        save(lesson.task, lesson.solution())
        run("cargo", "build", "--release", "-p", f"lesson-{name}", cwd=course.root)
        program = course.root / "target" / "release" / f"lesson-{name}"
        piece = "".join(lines(random.Random(1)))
        for size in [usual, usual * 10]:
            file.write_text(piece * (size // PIECE))
            costs = [weigh(program, file, cwd=course.root) for _ in range(3)]
            peer_seconds, peer_total = measure(python(), POLARS_JOBS, name, file)
            total = sum(map(int, re.findall(counts, costs[0].output)))
            if total != peer_total:
                raise SystemExit(f"{name}: we counted {total}, and Polars {peer_total}")
            what = f"`{name}`, {size / 1e6:g} M lines (peak {costs[0].peak_mib:.0f} MiB)"
            yield Row(what, median(cost.seconds for cost in costs), "Polars", peer_seconds)
