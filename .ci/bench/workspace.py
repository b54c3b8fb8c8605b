"""Scratch copies of the course, and the programs that it is measured against."""

import os
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PEERS = ROOT / "target" / "bench-peers"
RUSTLINGS_VERSION = "6.5.0"

# Each copy builds in a folder of its own.
os.environ.pop("CARGO_TARGET_DIR", None)


def run(*command: str | Path, cwd: Path, check: bool = True) -> float:
    """Runs a command to its end, and returns the seconds that it took."""
    start = time.perf_counter()
    done = subprocess.run(command, cwd=cwd, input="\n", capture_output=True, text=True, check=False)
    if check and done.returncode != 0:
        raise SystemExit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - start


def install_rustlings(root: Path) -> float:
    version = f"rustlings@{RUSTLINGS_VERSION}"
    return run("cargo", "install", "--locked", "--root", root, version, cwd=ROOT.parent)


def rustlings() -> Path:
    program = PEERS / "bin" / "rustlings"
    if not program.exists():
        install_rustlings(PEERS)
    return program


@dataclass(frozen=True)
class Lesson:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def task(self) -> Path:
        return self.folder / "src" / "task.rs"

    def starter(self) -> str:
        return (self.folder / ".starter.rs").read_text()

    def solution(self, file: str = "task.rs") -> str:
        section = self.folder.parent
        return (section.parents[1] / "solutions" / section.name / self.name / file).read_text()


class Course:
    """What a fresh clone would hold, with uncommitted edits to tracked files."""

    def __init__(self, folder: Path) -> None:
        self.root = folder
        self.grader = folder / "target" / "debug" / "grader"
        for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
        starters = sorted(folder.glob("lessons/*/*/.starter.rs"))
        self.lessons = {path.parent.name: Lesson(path.parent) for path in starters}

    def warm_up(self) -> None:
        run("cargo", "run", "--", "check", "count", cwd=self.root, check=False)


def save(path: Path, text: str) -> None:
    """Saves content that was never seen before, in place."""
    path.write_text(f"// {time.time_ns()}\n" * (1 + time.time_ns() // 1000 % 3) + text)
