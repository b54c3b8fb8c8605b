"""Changes each solution in small ways, and fails if a changed one still passes its lesson."""

import argparse
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

from course import ROOT, Course
from mutations import mutants_of

EQUIVALENT = Path(__file__).with_name("equivalent.toml")


def built_grader() -> Path:
    subprocess.run(["cargo", "build", "--quiet", "--locked", "-p", "grader"], cwd=ROOT, check=True)
    return ROOT / "target/debug/grader"


def try_lesson(course: Course, lesson: str, solution: str, reasons: dict[str, str]) -> Counter[str]:
    if course.grade(lesson, solution).status != "passed":
        raise SystemExit(f"The solution of {lesson} does not pass. Run `grader verify {lesson}`.")
    tally: Counter[str] = Counter()
    unused = set(reasons)
    for mutant in mutants_of(solution):
        status = course.grade(lesson, mutant.source).status
        if status != "passed":
            tally["did not compile" if status == "compile_error" else "caught"] += 1
        elif mutant.name in reasons:
            unused.discard(mutant.name)
            tally["equivalent"] += 1
        else:
            print(f"{lesson}: survived: {mutant.name}", flush=True)
            tally["survived"] += 1
    for name in sorted(unused):
        print(f"{lesson}: listed in {EQUIVALENT.name}, but did not survive: {name}", flush=True)
        tally["listed in vain"] += 1
    return tally


def main() -> int:
    solutions = {path.parent.name: path for path in sorted(ROOT.glob("solutions/[!.]*/*/task.rs"))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="lesson ids; all of them by default")
    parser.add_argument("--grader", type=Path, help="use this program, and do not build one")
    arguments = parser.parse_args()
    for lesson in arguments.lessons:
        if lesson not in solutions:
            parser.error(f"there is no lesson {lesson}; course.yaml lists them")

    course = Course((arguments.grader or built_grader()).resolve(), ROOT / "target/mutants")
    equivalent = tomllib.loads(EQUIVALENT.read_text(encoding="utf-8"))
    total: Counter[str] = Counter()
    for lesson in arguments.lessons or solutions:
        solution = solutions[lesson].read_text(encoding="utf-8")
        tally = try_lesson(course, lesson, solution, equivalent.get(lesson, {}))
        print(f"{lesson}: {summary(tally)}", flush=True)
        total += tally
    print(f"In all: {summary(total)}")
    return 1 if total["survived"] or total["listed in vain"] else 0


def summary(tally: Counter[str]) -> str:
    return ", ".join(f"{count} {outcome}" for outcome, count in tally.most_common()) or "no mutants"


if __name__ == "__main__":
    sys.exit(main())
