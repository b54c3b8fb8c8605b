"""From saving a file to the verdict, beside rustlings."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from table import Row
from workspace import Course, Lesson, run, rustlings, save

ROUNDS = 7
PASSES = 3
PAUSE = 0.7  # Lets the work that follows a verdict end, as a person's pause would.
TARGETS = {"right": 0.33, "wrong": 0.5, "compile error": 0.5}
STATUS = {"right": "passed", "wrong": "failed", "compile error": "compile_error"}
TYPE_ERROR = '\nfn mistake() -> i32 { "text" }\n'
MISTAKES = {"mean": "integer_division.rs", "mean-fn": "mean_of_means.rs"}


class Rustlings:
    """rustlings on a pseudo-terminal, watching `iterators4`."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        run(rustlings(), "init", cwd=folder)
        root = folder / "rustlings"
        (root / ".rustlings-state.txt").write_text("DON'T EDIT THIS FILE!\n\niterators4\n\n")
        self.file = root / "exercises" / "18_iterators" / "iterators4.rs"
        self.starter = self.file.read_text()
        self.terminal, child = pty.openpty()
        run("stty", "-F", os.ttyname(child), "rows", "24", "cols", "80", cwd=root)
        self.process = subprocess.Popen([rustlings()], cwd=root, stdin=child, stdout=child)
        self.wait_for(b"could not compile")

    def wait_for(self, text: bytes) -> None:
        seen = b""
        while text not in seen:
            if not select.select([self.terminal], [], [], 60)[0]:
                raise SystemExit(f"rustlings never printed {text!r}:\n{seen.decode()}")
            seen += os.read(self.terminal, 65536)

    def time(self, kind: str) -> float:
        body, verdict = {
            "right": ("(2..=num).product()", b"Exercise done"),
            "wrong": ("(2..=num).sum()", b"FAILED"),
            "compile error": ('"text"', b"could not compile"),
        }[kind]
        while select.select([self.terminal], [], [], PAUSE)[0]:
            os.read(self.terminal, 65536)
        start = time.perf_counter()
        save(self.file, re.sub(r"(fn factorial\(.*\{)", rf"\1 {body}", self.starter))
        self.wait_for(verdict)
        return time.perf_counter() - start


class Watch:
    """`grader watch --format json`, just arrived at an untouched lesson."""

    def __init__(self, course: Course, lesson: Lesson) -> None:
        self.lesson = lesson
        lesson.task.write_text(lesson.starter())
        course.forget(lesson)
        command = [str(course.grader), "watch", lesson.name, "--format", "json"]
        self.process = subprocess.Popen(
            command, cwd=course.root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.next_status()

    def next_status(self) -> str:
        assert self.process.stdout
        lessons = json.loads(self.process.stdout.readline())["lessons"]
        return next(str(entry["status"]) for entry in lessons if entry["id"] == self.lesson.name)

    def time(self, kind: str) -> float:
        text = self.lesson.solution()
        if kind == "wrong":
            text = self.lesson.solution("mistakes/" + MISTAKES.get(self.lesson.name, "constant.rs"))
        elif kind == "compile error":
            text += TYPE_ERROR
        time.sleep(PAUSE)
        start = time.perf_counter()
        save(self.lesson.task, text)
        status = self.next_status()
        if status != STATUS[kind]:
            raise SystemExit(f"{self.lesson.name}: a {kind} save got the status {status}")
        return time.perf_counter() - start

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()


def first_save(course: Course, lesson: Lesson, kind: str) -> float:
    watch = Watch(course, lesson)
    seconds = watch.time(kind)
    watch.close()
    return seconds


@contextmanager
def editor_checking(course: Course, lesson: Lesson) -> Iterator[None]:
    """Runs `cargo check` after each save, as rust-analyzer does."""
    check = f"cargo check -q --all-targets -p lesson-{lesson.name}"
    run(*check.split(), cwd=course.root, check=False)
    script = f'while :; do if [ "$1" -nt .seen ]; then touch .seen; {check}; fi; sleep 0.02; done'
    editor = subprocess.Popen(
        ["bash", "-c", script, "editor", str(lesson.task)],
        cwd=course.root,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield
    finally:
        os.killpg(editor.pid, signal.SIGTERM)


@contextmanager
def rustlings_in(folder: Path) -> Iterator[Rustlings]:
    peer = Rustlings(folder)
    try:
        yield peer
    finally:
        peer.process.kill()


def in_turns(peer: Rustlings, what: str, kind: str, ours: Callable[[str], float]) -> Row:
    """A slow spell of the machine then falls on both."""
    turns = [(ours(kind), peer.time(kind)) for _ in range(ROUNDS)]
    seconds, peer_seconds = map(median, zip(*turns, strict=True))
    return Row(f"{what}, {kind}", seconds, "rustlings", peer_seconds, TARGETS[kind])


def saves(course: Course, scratch: Path) -> Iterator[Row]:
    with rustlings_in(scratch / "saves") as peer:
        for name in MISTAKES:
            lesson = course.lessons[name]
            watch = Watch(course, lesson)
            for kind in TARGETS:
                yield in_turns(peer, f"`{name}`", kind, watch.time)
            with editor_checking(course, lesson):
                for kind in TARGETS:
                    yield in_turns(peer, f"`{name}` beside `cargo check`", kind, watch.time)
            watch.close()
            for kind in TARGETS:
                first = partial(first_save, course, lesson)
                yield in_turns(peer, f"`{name}`, first save", kind, first)


def every_lesson(course: Course, scratch: Path) -> Iterator[Row]:
    """The first save of a right answer in each lesson, as a distribution of ratios."""
    with rustlings_in(scratch / "every-lesson") as peer:
        times: dict[str, list[float]] = {name: [] for name in course.lessons}
        peer_times = []
        for _ in range(PASSES):
            for number, lesson in enumerate(course.lessons.values()):
                times[lesson.name].append(first_save(course, lesson, "right"))
                if number % 8 == 0:
                    peer_times.append(peer.time("right"))
    ranked = sorted(times, key=lambda name: median(times[name]))
    for place, name, target in [
        ("fastest lesson", ranked[0], None),
        ("first quartile", ranked[len(ranked) // 4], None),
        ("median", ranked[len(ranked) // 2], 0.35),
        ("third quartile", ranked[len(ranked) * 3 // 4], None),
        ("ninth decile", ranked[len(ranked) * 9 // 10], 0.5),
        ("slowest lesson", ranked[-1], None),
        *(("capstone", name, 0.8) for name in ranked if course.lessons[name].is_capstone),
    ]:
        what = f"first save, {place}: `{name}`"
        yield Row(what, median(times[name]), "rustlings", median(peer_times), target)
