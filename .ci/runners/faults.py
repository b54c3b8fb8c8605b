"""What goes wrong around a runner must end quickly, say why, and leave nothing behind."""

import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from servers import COURSE, GRADER, attempt, example, free_port, fresh_folder, wait_until

LOOPBACK = {"0100007F", "0000000000000000FFFF00000100007F", "00000000000000000000000001000000"}
ANSWER = """use mini_pipeline::prelude::*;
pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {{
    #[allow(unused)]
    let is_worker = || std::env::var_os("PIPELINE_WORKER_JOB").is_some();
    {}
}}
"""
MEAN = "input.apply(Mean::globally())"


def check(runner: str) -> str:
    # A script that runs in the background would hand down its deafness to Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for ending in [signal.SIGINT, signal.SIGKILL]:
        with endless_job(runner) as (job, _):
            job.send_signal(ending)
    for victim, words in [("runner", "lost the connection"), ("worker", "a worker died")]:
        with endless_job(runner) as (job, children):
            os.kill(children[victim], signal.SIGKILL)
            errors = job.communicate(timeout=30)[1]
            expect(subprocess.CompletedProcess([], job.returncode, "", errors), 2, words)

    nothing = str(fresh_folder("nothing"))
    missing = attempt(example("mean"), PIPELINE_RUNNER=runner, PATH=nothing, XDG_CACHE_HOME=nothing)
    expect(missing, 2, "which is not installed")
    for command in ["run", "check"]:
        expect(grader(command, f"127.0.0.1:{free_port()}"), 2, "cannot reach")
        expect(grader(command, "spark"), 2, "there is no runner")

    with answer(f'{MEAN}.apply(Map::new(|_: f64| -> f64 {{ panic!("no sun") }}))'):
        expect(grader("run", runner), 1, "Map failed: no sun\n  applied at")
    with answer(f"if is_worker() {{ input.apply(Count::globally()); }} {MEAN}"):
        expect(grader("run", runner), 2, "it built a different one")
    with answer(f"{MEAN}.apply(Map::new(move |x: f64| if is_worker() {{ -x }} else {{ x }}))"):
        expect(grader("check", runner), 1, "right on the local runner, but not on")
    keyed = (
        "input.apply(WithKeys::of(|_: &i32| Hut)).apply(Mean::per_key()).apply(Values::create())"
    )
    with answer(f"#[derive(Clone, Debug, PartialEq, Eq, Hash)] struct Hut; {keyed}"):
        expect(grader("run", runner), 2, "mini_pipeline::coder!(Hut")
    return "each ends with its reason, and leaves nothing behind"


def grader(command: str, runner: str) -> subprocess.CompletedProcess[str]:
    return attempt(GRADER, command, "mean", "--runner", runner, cwd=COURSE)


def expect(done: subprocess.CompletedProcess[str], status: int, words: str) -> None:
    said = done.stdout + done.stderr
    if done.returncode != status or words not in said:
        raise SystemExit(f"error: expected {status} and {words!r}, got {done.returncode}:\n{said}")


@contextmanager
def answer(body: str) -> Iterator[None]:
    task = COURSE / "lessons/aggregation/mean/src/task.rs"
    solution = task.read_text()
    task.write_text(ANSWER.format(body))
    try:
        yield
    finally:
        task.write_text(solution)


@contextmanager
def endless_job(runner: str) -> Iterator[tuple[subprocess.Popen[str], dict[str, int]]]:
    """Gives a job in full swing, and the ids of its runner and a worker. The caller ends it."""
    program, temporary = example("sensor-report"), fresh_folder("temporary")
    environment = {**os.environ, "PIPELINE_RUNNER": runner, "TMPDIR": str(temporary)}
    job = subprocess.Popen(
        [program, "--readings", str(10**12)],
        env=environment,
        stderr=subprocess.PIPE,
        text=True,
    )

    def named(*names: str) -> list[int]:
        return [pid for pid, name in descendants(job.pid).items() if name in names]

    try:
        wait_until("a busy worker", lambda: any(ticks(pid) > 50 for pid in named(program.name)))
        started = list(descendants(job.pid))
        addresses = listening([job.pid, *started])
        if not addresses or not addresses <= LOOPBACK:
            raise SystemExit(f"error: something listens beyond loopback: {addresses}")
        yield job, {"runner": named("prism", "java")[0], "worker": named(program.name)[0]}
        job.wait(timeout=30)
    finally:
        job.kill()
    wait_until("every process to end", lambda: not any(map(is_alive, started)), 20)
    wait_until("the temporary files to go", lambda: not any(temporary.iterdir()), 20)


def descendants(pid: int) -> dict[int, str]:
    """The program of each process that this one has started, directly or not, by id."""
    found: dict[int, str] = {}
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in map(int, listing.read_text().split()):
                found |= {child: Path(f"/proc/{child}/exe").readlink().name, **descendants(child)}
    return found


def is_alive(pid: int) -> bool:
    """A process that has ended has no program, even before its parent has noticed."""
    return Path(f"/proc/{pid}/exe").exists()


def ticks(pid: int) -> int:
    return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11])


def listening(pids: list[int]) -> set[str]:
    """The addresses on which these processes listen, as Linux spells them."""
    files = set()
    for descriptor in (each for pid in pids for each in Path(f"/proc/{pid}/fd").iterdir()):
        with suppress(OSError):
            files.add(str(descriptor.readlink()))
    tables = Path("/proc/net").glob("tcp*")
    rows = [line.split() for table in tables for line in table.read_text().splitlines()[1:]]
    ours = [row for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in files]
    return {row[1].split(":")[0] for row in ours}
