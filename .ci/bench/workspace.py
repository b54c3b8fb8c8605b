"""Scratch copies of the course, and the programs that it is measured against."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from functools import cache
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


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mib: float
    output: str


def weigh(*command: str | Path, cwd: Path) -> Cost:
    """The memory is that process's alone: the system's own account would give the largest rustc."""
    with tempfile.TemporaryFile("w+") as output:
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen(command, cwd=cwd, stdout=output, stderr=subprocess.PIPE)
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.005)
        seconds = time.perf_counter() - start
        _, errors = process.communicate()
        if process.returncode != 0:
            raise SystemExit(f"{command} failed:\n{errors.decode()}")
        output.seek(0)
        return Cost(seconds, peak / 1024, output.read())


@cache
def python() -> Path:
    """The interpreter that has Beam and Polars, without the script that installs them."""
    run(ROOT / ".ci" / "python", "--version", cwd=ROOT)
    return ROOT / "target" / "venv" / "bin" / "python"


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

    @property
    def is_capstone(self) -> bool:
        return self.folder.parent.name == "capstone"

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

    def forget(self, lesson: Lesson) -> None:
        """Removes the lesson's verdict and its builds, as if it had never been opened."""
        (self.root / ".grader" / "progress" / lesson.name).unlink(missing_ok=True)
        for builds in self.root.glob(f"target/grader/*/check/{lesson.name}"):
            shutil.rmtree(builds)

    def warm_up(self) -> None:
        run("cargo", "run", "--", "check", "count", cwd=self.root, check=False)


def save(path: Path, text: str) -> None:
    """Saves content that was never seen before, in place."""
    path.write_text(f"// {time.time_ns()}\n" * (1 + time.time_ns() // 1000 % 3) + text)
