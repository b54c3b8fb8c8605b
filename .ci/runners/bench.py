"""Times a lesson on Prism, and the capstone in Rust, Java and Python on one Flink cluster.

Each time is a whole program's, from its start to its report. For Rust and Python that includes
starting Beam's job server. The cluster is already running, and has run each program once.
"""

import argparse
import logging
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from apache_beam.portability.api import beam_fn_api_pb2
from apache_beam.runners.worker.worker_pool_main import BeamFnExternalWorkerPoolServicer

import servers
from readings import write_readings
from servers import COURSE, GRADER, JAVA, ROOT, WORK, Cluster, call, flink_jar, fresh_folder

WORKERS = 2
WARM_UP_LINES = 10_000
PRISM_TURNS = 7


@dataclass(frozen=True)
class Result:
    # The count and the sum for each station and day.
    rows: dict[tuple[str, str], tuple[int, float]]
    worker_mib: float = 0


Job = Callable[[Path, str], Result]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, nargs="*", default=[3_000_000, 30_000_000])
    parser.add_argument(
        "--peers", nargs="*", choices=["Java", "Python"], default=["Java", "Python"]
    )
    parser.add_argument("--turns", type=int, default=3, help="for Rust and Java; Python has one")
    parser.add_argument("--limit", type=float, default=420, help="stop Python after these seconds")
    arguments = parser.parse_args()

    servers.solved_course()
    time_prism()
    if not arguments.lines:
        return
    sdks = {"Rust": rust(), "Java": java(), "Python": python(arguments.limit)}
    sdks = {name: job for name, job in sdks.items() if name in ["Rust", *arguments.peers]}
    file = WORK / "readings.csv"
    with servers.flink_cluster(slots_each=1) as cluster:
        write_readings(file, WARM_UP_LINES)
        for job in sdks.values():
            job(file, cluster.master)
        for lines in arguments.lines:
            write_readings(file, lines)
            print(f"{lines:,} lines", flush=True)
            compare(sdks, file, cluster, arguments.turns)
    file.unlink()


def time_prism() -> None:
    seconds = []
    for _ in range(1 + PRISM_TURNS):
        start = time.perf_counter()
        output = call(GRADER, "run", "mean", "--runner", "prism", cwd=COURSE)
        seconds.append(time.perf_counter() - start)
        if "5.5" not in output:
            raise SystemExit(f"error: mean gave {output!r} on Prism")
    print(f"A warm `grader run mean --runner prism`: {median(seconds[1:]):.2f} s", flush=True)


def compare(sdks: dict[str, Job], file: Path, cluster: Cluster, turns: int) -> None:
    """Prints each figure at once, so that a late failure loses nothing."""
    times: dict[str, list[float]] = {name: [] for name in sdks}
    order = [name for name in sdks if name != "Python"] * turns + ["Python"] * ("Python" in sdks)
    expected, bound = None, dict.fromkeys(sdks, "")
    for name in order:
        start = time.perf_counter()
        try:
            result = sdks[name](file, cluster.master)
        except subprocess.TimeoutExpired as stopped:
            times[name].append(stopped.timeout)
            bound[name] = "under "
            print(f"  {name}: stopped after {stopped.timeout:.0f} s", flush=True)
            cluster.cancel_jobs()
            continue
        times[name].append(time.perf_counter() - start)
        expected = expected or result.rows
        if result.rows != expected or not expected:
            raise SystemExit(f"error: {name} gave {result.rows}, and Rust {expected}")
        peak = f", a worker's peak {result.worker_mib:.1f} MiB" if result.worker_mib else ""
        on_cluster = f"of which {cluster.seconds_of_last_job():.1f} s on the cluster"
        print(f"  {name}: {times[name][-1]:.1f} s, {on_cluster}{peak}", flush=True)
    ours = median(times.pop("Rust"))
    for name, seconds in times.items():
        print(f"  Rust over {name}: {bound[name]}{ours / median(seconds):.3f}", flush=True)


def rust() -> Job:
    program = servers.example("sensor-report", "release")

    def job(file: Path, master: str) -> Result:
        options = f"--runner=flink --flink_master={master} --parallelism={WORKERS}"
        environment, peak = {**os.environ, "PIPELINE_OPTIONS": options}, 0
        output = subprocess.PIPE
        with subprocess.Popen(
            [program, file], env=environment, stdout=output, stderr=output
        ) as run:
            while run.poll() is None:
                peak = max([peak, *worker_peaks(run.pid, program)])
                time.sleep(0.1)
            report, errors = (text.decode() for text in run.communicate())
        if run.returncode != 0:
            raise SystemExit(errors)
        return Result(rows_in(report), peak / 1024)

    return job


def worker_peaks(driver: int, program: Path) -> Iterator[int]:
    """In KiB, from Linux's own record of each process's peak."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "exe").readlink() == program:
                status = (process / "status").read_text()
                if f"PPid:\t{driver}\n" in status:
                    yield from map(int, re.findall(r"VmHWM:\s*(\d+)", status))


def python(limit: float) -> Job:
    """The program is the one that the course prints."""
    page = (ROOT / "lessons/capstone/sensor-report/BEYOND.md").read_text(encoding="utf-8")
    program = WORK / "report.py"
    program.write_text(page.split("```python\n")[1].split("```")[0], encoding="utf-8")

    def job(file: Path, master: str) -> Result:
        folder = fresh_folder("output")
        with servers.job_service("flink", master) as service, python_workers() as pool:
            options = ["--runner=PortableRunner", f"--job_endpoint={service}"]
            options += ["--environment_type=EXTERNAL", f"--environment_config={pool}"]
            options += [f"--parallelism={WORKERS}", "--environment_cache_millis=60000"]
            options += [f"--input={file}", f"--output={folder}/out"]
            call(sys.executable, program, *options, timeout=limit)
        return written_to(folder)

    return job


class SharedPool(BeamFnExternalWorkerPoolServicer):
    """Both task managers give their workers the same ids, so one would stop the other's worker.

    Left alone, a worker ends when its task manager hangs up.
    """

    def StopWorker(
        self, stop_worker_request: object, unused_context: object
    ) -> beam_fn_api_pb2.StopWorkerResponse:
        return beam_fn_api_pb2.StopWorkerResponse()


@contextmanager
def python_workers() -> Iterator[str]:
    """A process for each worker. LOOPBACK would make them share one interpreter lock."""
    logging.getLogger("apache_beam").setLevel(logging.ERROR)
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    address, server = SharedPool.start(use_process=True)
    try:
        yield address
    finally:
        server.stop(None)


def java() -> Job:
    """Beam's classic Flink runner, which runs Java inside the task managers."""
    classes = fresh_folder("classes")
    source = Path(__file__).with_name("SensorReport.java")
    call("javac", "-proc:none", "-cp", flink_jar(), "-d", classes, source)

    def job(file: Path, master: str) -> Result:
        folder = fresh_folder("output")
        command = [*JAVA, servers.QUICK_COMPILER, f"-Djava.io.tmpdir={folder}"]
        command += ["-cp", f"{flink_jar()}:{classes}", "SensorReport"]
        options = ["--runner=FlinkRunner", f"--flinkMaster={master}", f"--parallelism={WORKERS}"]
        options += ["--fasterCopy=true", "--objectReuse=true"]
        call(*command, file, folder / "out", *options)
        return written_to(folder)

    return job


def written_to(folder: Path) -> Result:
    return Result(rows_in("".join(shard.read_text() for shard in folder.glob("out-report-*"))))


def rows_in(report: str) -> dict[tuple[str, str], tuple[int, float]]:
    rows = re.findall(r"^(\w+)[ ,]+(\d{4}-\d\d-\d\d)[ ,]+(\d+)[ ,]+([^ ,]+)", report, re.MULTILINE)
    return {(station, day): (int(count), float(total)) for station, day, count, total in rows}


if __name__ == "__main__":
    main()
