"""A copy of the course under target/, in which answers are graded away from the tracked files."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PARTS = ["Cargo.toml", "Cargo.lock", "course.yaml", "lessons", "grader", ".cargo-husky"]


@dataclass
class Verdict:
    status: str
    message: str
    failed_cases: dict[str, str]


class Course:
    def __init__(self, grader: Path, folder: Path) -> None:
        self.grader = grader
        self.folder = folder
        listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"]
        names = subprocess.check_output([*listing, *PARTS], cwd=ROOT, text=True).split("\0")
        wanted = {name for name in names if (ROOT / name).is_file()}
        for name in wanted:
            write_if_changed(folder / name, (ROOT / name).read_bytes())
        for copy in (folder / "lessons").rglob("*"):
            if copy.is_file() and copy.relative_to(folder).as_posix() not in wanted:
                copy.unlink()

    def grade(self, lesson: str, answer: str, seed: int = 0) -> Verdict:
        (task,) = self.folder.glob(f"lessons/*/{lesson}/src/task.rs")
        task.write_text(answer, encoding="utf-8")
        command = [str(self.grader), "check", lesson, "--format", "json", "--seed", str(seed)]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        if not run.stdout:
            raise SystemExit(f"The grader gave no verdict on {lesson}:\n{run.stderr}")
        (report,) = json.loads(run.stdout)["lessons"]
        failed = {case["name"]: case["message"] for case in report["cases"] if not case["passed"]}
        return Verdict(report["status"], report["message"], failed)


def write_if_changed(path: Path, contents: bytes) -> None:
    """Leaves an unchanged file alone, so that cargo does not build it again."""
    if not path.is_file() or path.read_bytes() != contents:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
