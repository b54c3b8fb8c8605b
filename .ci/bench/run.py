#!/usr/bin/env python3
"""Times what users wait for, beside a peer in the same run. See docs/speed.md."""

import argparse
import tempfile
from pathlib import Path

import classes
import commands
import engines
import growth
import saves
import text_jobs
from table import HEADER
from workspace import Course

PARTS = {
    "saves": saves.saves,
    "every-lesson": saves.every_lesson,
    "nothing-changed": commands.nothing_changed,
    "cargo-test": commands.edit_and_test,
    "check-all": commands.check_all,
    "first-result": commands.first_result,
    "mean-per-key": engines.mean_per_key,
    "other-jobs": engines.other_jobs,
    "windows": engines.windows,
    "growth": growth.growth,
    "text-jobs": text_jobs.text_jobs,
    "class": classes.against_a_loop,
    "class-growth": classes.growth,
}
WITHOUT_THE_GRADER = {"mean-per-key", "other-jobs", "windows", "growth", "text-jobs"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    parts = parser.parse_args().only
    with tempfile.TemporaryDirectory() as scratch:
        course = Course(Path(scratch) / "course")
        if not WITHOUT_THE_GRADER.issuperset(parts):
            course.warm_up()
        print(HEADER)
        for part in parts:
            for row in PARTS[part](course, Path(scratch)):
                print(row, flush=True)


if __name__ == "__main__":
    main()
