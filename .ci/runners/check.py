"""Checks the course on a real runner. docs/runners.md says what each step does."""

import argparse
import json
import re
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from typing import Any

import faults
import lacks
import servers
from servers import COURSE, GRADER, ROOT, TARGET, WORK, attempt, call

CARGO = ["cargo", "--locked", "--quiet"]
PORTABLE = ["--package=mini-pipeline", "--features=portable"]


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
    options = parser.parse_args()

    servers.solved_course()
    course = (COURSE / "course.yaml").read_text(encoding="utf-8")
    options.lessons = options.lessons or re.findall(r"\{ id: ([\w-]+)", course)
    failed = []
    with servers.job_service(options.runner) as service:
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
    output = call(*CARGO, "test", *PORTABLE, "--test=portable", "--", *more, TEST_RUNNER=service)
    return output.strip().splitlines()[-1]


def lessons(service: str, options: argparse.Namespace) -> str:
    refused = []

    def check(lesson: str) -> None:
        done = attempt(GRADER, "check", lesson, "--runner", service, cwd=COURSE)
        is_refused = "cannot run there" in done.stderr and "no coder" not in done.stderr
        if is_refused and lesson in lacks.MAY_BE_REFUSED[options.runner]:
            refused.append(lesson)
        else:
            faults.expect(done, 0, lesson)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, options.lessons))
    return f"{len(options.lessons) - len(refused)} solutions pass, and {refused} are refused"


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

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, range(0, len(chosen), 10)))
    return f"{len(chosen)} cases agree; {len(cases) - len(possible)} need what this runner lacks"


if __name__ == "__main__":
    main()
