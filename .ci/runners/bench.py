"""Times the capstone in Rust, Python and Java on one Flink cluster, and prints a table.

Each time is a whole program's, from its start to its report. For Rust and Python that includes
starting Beam's job server. The cluster is already running, and has run each program once.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from apache_beam.runners.worker.worker_pool_main import BeamFnExternalWorkerPoolServicer

import servers
from readings import write_readings
from servers import JAVA, ROOT, WORK, call, flink_libraries, fresh_folder

WORKERS = 2
WARM_UP_LINES = 10_000


@dataclass(frozen=True)
class Result:
    # The count and the sum for each station and day.
    rows: dict[tuple[str, str], tuple[int, float]]
    worker_mib: float = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, nargs="+", default=[3_000_000, 30_000_000])
    parser.add_argument(
        "--peers", nargs="*", choices=["Python", "Java"], default=["Python", "Java"]
    )
    arguments = parser.parse_args()

    servers.solved_course()
    sdks = {"Rust": rust(), "Python": python(), "Java": java()}
    sdks = {name: sdks[name] for name in ["Rust", *arguments.peers]}
    file = WORK / "readings.csv"
    with servers.flink_cluster(slots_each=1) as cluster:
        write_readings(file, WARM_UP_LINES)
        for job in sdks.values():
            job(file, cluster.master)
        print("| Lines | SDK | Time | Rust's time over this | Peak of a Rust worker |")
        print("|---|---|---|---|---|")
        for lines in arguments.lines:
            write_readings(file, lines)
            measured = []
            for name, job in sdks.items():
                start = time.perf_counter()
                result = job(file, cluster.master)
                seconds = time.perf_counter() - start
                measured.append((result, seconds))
                ours, our_seconds = measured[0]
                if result.rows != ours.rows or not result.rows:
                    raise SystemExit(f"error: {name} gave {result.rows}, and Rust {ours.rows}")
                peak = f"{result.worker_mib:.0f} MiB" if result.worker_mib else ""
                cells = [
                    f"{lines:,}",
                    name,
                    f"{seconds:.1f} s",
                    f"{our_seconds / seconds:.2f}",
                    peak,
                ]
                print("| " + " | ".join(cells) + " |", flush=True)
    file.unlink()


Job = Callable[[Path, str], Result]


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


def python() -> Job:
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
            call(sys.executable, program, f"--input={file}", f"--output={folder}/out", *options)
        return written_to(folder)

    return job


@contextmanager
def python_workers() -> Iterator[str]:
    """A process for each worker. LOOPBACK would make them share one interpreter lock."""
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    address, server = BeamFnExternalWorkerPoolServicer.start(use_process=True)
    try:
        yield address
    finally:
        server.stop(None)


def java() -> Job:
    """Beam's classic Flink runner, which runs Java inside the task managers."""
    classes = fresh_folder("classes")
    source = Path(__file__).with_name("SensorReport.java")
    call("javac", "-proc:none", "-cp", flink_libraries(), "-d", classes, source)

    def job(file: Path, master: str) -> Result:
        folder = fresh_folder("output")
        command = [*JAVA, "-XX:TieredStopAtLevel=1", f"-Djava.io.tmpdir={folder}"]
        command += ["-cp", f"{flink_libraries()}:{classes}", "SensorReport"]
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
