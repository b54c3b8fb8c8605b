"""Grading a class."""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from table import Row
from workspace import Course, Lesson, run

LESSONS = ["count", "sum", "mean", "min", "max"]
SHELL_LOOP = """
for student in "$1"/*; do
    for answer in "$student"/*/src/task.rs; do
        lesson=${answer#"$student"/}
        lesson=${lesson%%/*}
        cp "$answer" "lessons/aggregation/$lesson/src/task.rs"
        cargo test -p "lesson-$lesson"
    done
done
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mib: float


def hand_in(folder: Path, lessons: list[Lesson], students: int) -> Path:
    """No two answers are the same. One in four is a known mistake."""
    for student in range(students):
        for lesson in lessons:
            source = lesson.solution("mistakes/constant.rs" if student % 4 == 3 else "task.rs")
            task = folder / f"student-{student}" / lesson.name / "src" / "task.rs"
            task.parent.mkdir(parents=True)
            task.write_text(f"// {folder.name} {student}\n" * (1 + student % 3) + source)
    return folder


def peak_mib(pid: int) -> float:
    """Of that process alone: the system's own account would give the largest rustc instead."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) / 1024


def grade(course: Course, sent: Path) -> Cost:
    out, printed = sent.with_suffix(".marks"), sent.with_suffix(".json")
    command: list[str | Path] = [course.grader, "class", sent, "--out", out]
    command += ["--section=aggregation", "--format=json"]
    start, peak = time.perf_counter(), 0.0
    with printed.open("w") as stdout:
        grader = subprocess.Popen(command, cwd=course.root, stdout=stdout, stderr=subprocess.PIPE)
        while grader.poll() is None:
            peak = max(peak, peak_mib(grader.pid))
            time.sleep(0.02)
    seconds = time.perf_counter() - start
    _, errors = grader.communicate()
    if grader.returncode != 0:
        raise SystemExit(f"{command} failed:\n{errors.decode()}")
    summary = json.loads(printed.read_text())
    if summary["graded"] != len(list(sent.glob("*/*"))) or not summary["students"][0]["points"]:
        raise SystemExit(f"Not every answer in {sent} was compiled and run.")
    return Cost(seconds, peak)


def against_a_loop(course: Course, scratch: Path, students: int = 100) -> Iterator[Row]:
    lessons = [course.lessons[name] for name in LESSONS]

    def loop(sent: Path) -> float:
        return run("sh", "-c", SHELL_LOOP, "sh", sent, cwd=course.root, check=False)

    loop(hand_in(scratch / "warm-up", lessons, 1))
    sent = hand_in(scratch / "sent", lessons, students)
    yield Row(
        f"`class`, {students} submissions of five lessons, {os.cpu_count()} cores",
        grade(course, sent).seconds,
        "a loop of `cargo test -p`",
        loop(sent),
        0.5,
    )
    for lesson in lessons:
        lesson.task.write_text(lesson.starter())


def growth(course: Course, scratch: Path, students: int = 100) -> Iterator[Row]:
    small, large = (
        grade(course, hand_in(scratch / f"class-of-{size}", [course.lessons["count"]], size))
        for size in [students, students * 10]
    )
    yield Row(
        f"`class`, {students * 10:,} submissions of one lesson (peak {large.peak_mib:.1f} MiB)",
        large.seconds,
        f"{students} submissions (peak {small.peak_mib:.1f} MiB)",
        small.seconds,
        10,
    )


def classes(course: Course, scratch: Path) -> Iterator[Row]:
    yield from against_a_loop(course, scratch)
    yield from growth(course, scratch)
