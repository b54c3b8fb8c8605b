"""Runs each ```python block of the lessons' pages, as printed, as a program of its own."""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
BLOCK = re.compile(r"^```python\n(.*?)^```$", re.DOTALL | re.MULTILINE)
TIME_LIMIT_SECONDS = 300


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="lesson folders; by default all")
    folders = parser.parse_args().folders or all_lessons()
    pages = [page for folder in folders for page in pages_of(folder)]

    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for page, problem in zip(pages, pool.map(problem_in, pages), strict=True):
            if problem:
                print(f"error: {page}: {problem}", file=sys.stderr)
                failed += 1
    print(f"The Python of {len(pages) - failed} of {len(pages)} pages ran.")
    return 1 if failed or not folders else 0


def all_lessons() -> list[Path]:
    crates = sorted(manifest.parent for manifest in LESSONS.glob("*/*/Cargo.toml"))
    return [crate for crate in crates if crate.parent.name != "shared"]


def pages_of(lesson: Path) -> list[Path]:
    return [lesson / "README.md", *lesson.glob("BEYOND.md")]


def problem_in(page: Path) -> str | None:
    try:
        programs = BLOCK.findall(page.read_text(encoding="utf-8"))
    except OSError as error:
        return error.strerror
    if not programs:
        return "it has no ```python block; add one under 'In Apache Beam'"
    return next(filter(None, map(problem_running, programs)), None)


def problem_running(program: str) -> str | None:
    with TemporaryDirectory() as folder:
        Path(folder, "snippet.py").write_text(program, encoding="utf-8")
        try:
            run = subprocess.run(
                [sys.executable, "snippet.py"],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=TIME_LIMIT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return f"its Python was still running after {TIME_LIMIT_SECONDS} s"
    return f"its Python failed\n{run.stderr}" if run.returncode else None


if __name__ == "__main__":
    sys.exit(main())
