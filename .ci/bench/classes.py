"""Grading a class."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from table import Row
from workspace import Cost, Course, Lesson, run, weigh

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


def hand_in(folder: Path, lessons: list[Lesson], students: int) -> Path:
    """No two answers are the same. One in four is a known mistake."""
    for student in range(students):
        for lesson in lessons:
            source = lesson.solution("mistakes/constant.rs" if student % 4 == 3 else "task.rs")
            task = folder / f"student-{student}" / lesson.name / "src" / "task.rs"
            task.parent.mkdir(parents=True)
            task.write_text(f"// {folder.name} {student}\n" * (1 + student % 3) + source)
    return folder


def grade(course: Course, sent: Path) -> Cost:
    options = ["--out", str(sent.with_suffix(".marks")), "--section=aggregation", "--format=json"]
    cost = weigh(course.grader, "class", sent, *options, cwd=course.root)
    summary = json.loads(cost.output)
    if summary["graded"] != len(list(sent.glob("*/*"))) or not summary["students"][0]["points"]:
        raise SystemExit(f"Not every answer in {sent} was compiled and run.")
    return cost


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
        0.4,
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
    )
