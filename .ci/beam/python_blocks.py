"""Runs each ```python block of the lessons' pages, as printed, in a process of its own."""

import contextlib
import multiprocessing
import runpy
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from apache_beam.runners.direct.direct_runner import BundleBasedDirectRunner
from apache_beam.runners.portability.fn_api_runner.fn_runner import FnApiRunner

from pages import blocks, chosen_lessons

TIME_LIMIT_SECONDS = 300


def main() -> int:
    lessons = chosen_lessons(__doc__)
    pages = [page for it in lessons for page in [it / "README.md", *it.glob("BEYOND.md")]]
    programs = {f"{page}:{line}": code for page in pages for line, code in blocks(page, "python")}

    failed = 0
    # Forking spares each block the seconds that importing Beam takes.
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        runs = {place: pool.apply_async(problem_in, [code]) for place, code in programs.items()}
        for place, run in runs.items():
            try:
                problem = run.get(TIME_LIMIT_SECONDS)
            except multiprocessing.TimeoutError:
                problem = f"it was still running after {TIME_LIMIT_SECONDS} s"
            if problem:
                print(f"error: {place}: {problem}", file=sys.stderr)
                failed += 1
    print(f"{len(programs) - failed} of {len(programs)} Python blocks ran.")
    return 1 if failed else 0


def problem_in(program: str) -> str | None:
    # The pages name no runner, and Beam's default one would download a program.
    runner = BundleBasedDirectRunner if "TestStream" in program else FnApiRunner
    with (
        TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        contextlib.redirect_stdout(None),
        patch("apache_beam.pipeline.create_runner", lambda _name: runner()),
        patch("sys.argv", ["block.py"]),
    ):
        Path("block.py").write_text(program, encoding="utf-8")
        try:
            runpy.run_path("block.py", run_name="__main__")
        except (Exception, SystemExit):  # noqa: BLE001 - any failure is the block's
            return traceback.format_exc()
    return None


if __name__ == "__main__":
    sys.exit(main())
