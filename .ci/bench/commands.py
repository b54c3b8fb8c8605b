"""Waits at the command line."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from table import Row
from workspace import Course, run


def nothing_changed(course: Course, _scratch: Path) -> Iterator[Row]:
    def typical(*command: str | Path) -> float:
        return median(run(*command, cwd=course.root) for _ in range(31))

    run(course.grader, "solutions", "apply", cwd=course.root)
    run(course.grader, "check", cwd=course.root)
    for command in ["status", "check"]:
        seconds = typical(course.grader, command)
        yield Row(
            f"`{command}`, all solved and unchanged",
            seconds,
            "`cargo --version`",
            typical("cargo", "--version"),
        )
    run(course.grader, "solutions", "restore", cwd=course.root)
