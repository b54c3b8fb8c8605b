"""Checks the course on a real runner. docs/runners.md says what each step does."""

import argparse
import json
import re
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from typing import Any, TypeVar

import faults
import lacks
import servers
from servers import COURSE, GRADER, ROOT, TARGET, WORK, attempt, call

CARGO = ["cargo", "--locked", "--quiet"]
PORTABLE = ["--package=mini-pipeline", "--features=portable"]
T = TypeVar("T")


def main() -> None:
    steps: dict[str, Callable[[str, argparse.Namespace], str]] = {
        "coders": coders,
        "tests": tests,
        "lessons": lessons,
        "agreement": agreement,
        "lacks": lambda service, options: lacks.confirm(options.runner, service),
        "faults": lambda _, options: faults.check(options.runner),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner", choices=["prism", "flink"])
    parser.add_argument("--steps", nargs="+", choices=steps, default=list(steps))
    parser.add_argument("--lessons", nargs="+", help="only these")
    parser.add_argument("--every", type=int, default=1, help="only each Nth agreement case")
    parser.add_argument("--jobs", type=int, default=2, help="how many programs run at once")
    options = parser.parse_args()

    servers.solved_course()
    course = (COURSE / "course.yaml").read_text(encoding="utf-8")
    options.lessons = options.lessons or re.findall(r"\{ id: ([\w-]+)", course)
    failed = []
    with servers.service_for_small_jobs(options.runner, options.jobs) as service:
        for name in options.steps:
            start = time.monotonic()
            try:
                summary = steps[name](service, options)
            except SystemExit as failure:
                summary = f"FAILED\n{failure}"
                failed.append(name)
            print(f"{name}: {summary} ({time.monotonic() - start:.0f} s)", flush=True)
    if failed:
        raise SystemExit(f"error: these steps failed on {options.runner}: {', '.join(failed)}")


def coders(_service: str, _options: argparse.Namespace) -> str:
    examples = str(files("apache_beam") / "portability/api/standard_coders.yaml")
    program = ["--package=portable-runner", "--example=standard_coders"]
    return call(*CARGO, "run", *program, "--", examples).strip()


def tests(service: str, options: argparse.Namespace) -> str:
    # The ignored tests are those that need what Prism lacks.
    more = ["--include-ignored"] * (options.runner == "flink")
    more += [f"--test-threads={options.jobs}"]
    output = call(*CARGO, "test", *PORTABLE, "--test=portable", "--", *more, TEST_RUNNER=service)
    return output.strip().splitlines()[-1]


def lessons(service: str, options: argparse.Namespace) -> str:
    refused = [it for it in options.lessons if it in lacks.REFUSED[options.runner]]

    def check(lesson: str) -> None:
        done = attempt(GRADER, "check", lesson, "--runner", service, cwd=COURSE)
        if lesson in refused and "no coder" not in done.stderr:
            faults.expect(done, 2, "cannot run there")
        else:
            faults.expect(done, 0, lesson)

    check_each(check, options.lessons, options.jobs)
    return f"{len(options.lessons) - len(refused)} solutions pass, and {refused} are refused"


def check_each(check: Callable[[T], None], items: Iterable[T], at_once: int) -> None:
    """Reports each failure as it comes and goes on, since a run on Flink is long."""

    def passes(item: T) -> bool:
        try:
            check(item)
        except SystemExit as failure:
            print(f"{item}: {failure}", file=sys.stderr, flush=True)
            return False
        return True

    with ThreadPoolExecutor(at_once) as pool:
        if failures := list(pool.map(passes, items)).count(False):
            raise SystemExit(f"error: {failures} failed, as shown above")


def agreement(service: str, options: argparse.Namespace) -> str:
    """.ci/agreement shows that the local runner gives what is recorded here."""
    recorded = ROOT / "target/beam-python.json"
    if not recorded.exists():
        call(sys.executable, ".ci/beam/record.py", "--seed=1", recorded)
    cases: list[dict[str, Any]] = json.loads(recorded.read_text(encoding="utf-8"))["cases"]
    cases = [case for case in cases if not case["transform"].endswith("_coder")]
    possible = [case for case in cases if not lacks.rules_out(options.runner, case)]
    chosen = possible[:: options.every]
    call(*CARGO, "build", *PORTABLE, "--example=beam_cases")

    # A worker goes through the earlier cases of its file again, so the files are short.
    def check(start: int) -> None:
        file = WORK / f"cases-{start}.json"
        file.write_text(json.dumps({"cases": chosen[start : start + 10]}), encoding="utf-8")
        call(TARGET / "debug/examples/beam_cases", file, PIPELINE_RUNNER=service)
        file.unlink()

    check_each(check, range(0, len(chosen), 10), options.jobs)
    return f"{len(chosen)} cases agree; {len(cases) - len(possible)} need what this runner lacks"


if __name__ == "__main__":
    main()
