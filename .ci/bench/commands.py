"""Waits at the command line."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from table import Row
from workspace import Course, install_rustlings, python, run, rustlings, save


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


def edit_and_test(course: Course, _scratch: Path) -> Iterator[Row]:
    lesson = course.lessons["mean"]
    ours, beam = [], []
    for _ in range(9):
        save(lesson.task, lesson.solution())
        ours.append(run("cargo", "test", "-p", "lesson-mean", cwd=course.root))
        beam.append(run(python(), Path(__file__).with_name("mean_kata.py"), cwd=course.root))
    yield Row(
        "edit, then `cargo test -p lesson-mean`", median(ours), "Python Beam", median(beam), 0.2
    )


def check_all(course: Course, _scratch: Path) -> Iterator[Row]:
    def after_every_answer_changed(commands: list[list[str]]) -> float:
        seconds = 0.0
        for _ in ["to warm up", "to measure"]:
            for lesson in course.lessons.values():
                save(lesson.task, lesson.solution())
            seconds = sum(run(*command, cwd=course.root) for command in commands)
        return seconds

    ours = after_every_answer_changed([[str(course.grader), "check", "--all"]])
    loop = after_every_answer_changed(
        [["cargo", "test", "-p", f"lesson-{name}"] for name in course.lessons]
    )
    yield Row("`check --all`, every answer changed", ours, "a loop of `cargo test -p`", loop, 0.5)


def first_result(_course: Course, scratch: Path) -> Iterator[Row]:
    rustlings()  # Downloads are not part of the comparison.
    peer = install_rustlings(scratch / "installed")
    name = "`cargo install rustlings`"

    clone = Course(scratch / "for-cargo-test")
    count = clone.lessons["count"]
    save(count.task, count.solution())
    seconds = run("cargo", "test", "-p", "lesson-count", cwd=clone.root)
    yield Row("fresh clone, `cargo test -p lesson-count`", seconds, name, peer, 0.4)

    clone = Course(scratch / "for-cargo-run")
    seconds = run("cargo", "run", cwd=clone.root)
    yield Row("fresh clone, `cargo run` to the list of lessons", seconds, name, peer, 1.0)
    save(clone.lessons["count"].task, count.solution())
    seconds += run("cargo", "run", cwd=clone.root)
    yield Row("fresh clone, `cargo run` to Count's verdict", seconds, name, peer, 1.0)

    seconds = run("cargo", "test", cwd=Course(scratch / "for-the-self-test").root)
    yield Row("fresh clone, `cargo test`, the self-test", seconds, name, peer)
