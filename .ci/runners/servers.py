"""The programs that the checks on real runners start: the course, and a Flink cluster."""

import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
WORK = TARGET / "runners"
COURSE = WORK / "course"
GRADER = WORK / "grader"
JAVA = ["java", "-XX:+UseSerialGC", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn"]
JAVA += [f"--add-opens=java.base/java.{name}=ALL-UNNAMED" for name in ["lang", "net", "util"]]
QUICK_COMPILER = "-XX:TieredStopAtLevel=1"
PATIENT_START = "-Dpekko.remote.startup-timeout=120s"


def call(
    *command: str | Path, cwd: Path = ROOT, timeout: float | None = None, **variables: str
) -> str:
    """Runs a command that must succeed, and returns its standard output."""
    done = attempt(*command, cwd=cwd, timeout=timeout, **variables)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def attempt(
    *command: str | Path, cwd: Path = ROOT, timeout: float | None = None, **variables: str
) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "CARGO_TARGET_DIR": str(TARGET), **variables}
    return subprocess.run(
        command,
        cwd=cwd,
        env=environment,
        input="",
        capture_output=True,
        text=True,
        timeout=timeout,
        check=False,
    )


def solved_course() -> None:
    """Puts a handout with its solutions in place at COURSE, so the working copy stays as it is."""
    call("cargo", "build", "--locked", "--quiet", "--package", "grader")
    shutil.rmtree(COURSE, ignore_errors=True)
    WORK.mkdir(parents=True, exist_ok=True)
    GRADER.unlink(missing_ok=True)
    shutil.copy(TARGET / "debug/grader", GRADER)
    call(GRADER, "export", COURSE, "--with-solutions")
    call(GRADER, "solutions", "apply", cwd=COURSE)


def example(lesson: str, profile: str = "debug") -> Path:
    """Builds a lesson's example from COURSE, able to use a runner."""
    options = ["--features=mini-pipeline/portable", *(["--release"] * (profile == "release"))]
    call("cargo", "build", "--quiet", f"--package=lesson-{lesson}", *options, cwd=COURSE)
    return TARGET / profile / f"lesson-{lesson}"


def fetched(runner: str) -> Path:
    """The folder into which the product fetches a runner. Using it once makes sure that it has."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "mini-pipeline"
    if not any(cache.glob(f"{runner}-*/complete")):
        call(example("mean"), PIPELINE_RUNNER=runner)
    return max(cache.glob(f"{runner}-*/complete")).parent


def flink_jar() -> str:
    return f"{fetched('flink')}/job-server.jar"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def is_open(port: int) -> bool:
    with socket.create_connection(("localhost", port)):
        return True


def wait_until(what: str, is_true: Callable[[], object], seconds: float = 180) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if is_true():
                return
        except OSError:
            pass
        time.sleep(0.05)
    raise SystemExit(f"error: waited {seconds} s for {what}; the logs are in {WORK}")


@contextmanager
def running(name: str, *command: str | Path) -> Iterator[subprocess.Popen[bytes]]:
    with (WORK / f"{name}.log").open("w") as log:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def service_for_small_jobs(runner: str, at_once: int) -> Iterator[str]:
    """Neither starts a Flink cluster for each job nor uploads a jar, which would take longer."""
    if runner == "prism":
        with job_service(runner) as service:
            yield service
        return
    # This cluster has the jar already, and Beam sends no jar that has these folders in its path.
    unsent = str(shutil.copy(flink_jar(), fresh_folder("gradle/wrapper")))
    with (
        flink_cluster(4 * at_once, task_managers=1, retries=0, is_brief=True) as cluster,
        job_service(runner, cluster.master, unsent) as service,
    ):
        yield service


@contextmanager
def job_service(runner: str, master: str = "[local]", jar: str | None = None) -> Iterator[str]:
    """One server for many programs. Gives its address."""
    port = free_port()
    if runner == "prism":
        command = [f"{fetched(runner)}/prism", f"--job_port={port}", "--serve_http=false"]
    else:
        folder = fresh_folder("job-server")
        settings = (ROOT / "lessons/shared/portable-runner/src/launch/flink.yaml").read_text()
        (folder / "config.yaml").write_text(settings + "rest.bind-port: 0\n")
        command = [*JAVA, QUICK_COMPILER, f"-Djava.io.tmpdir={folder}"]
        command += [
            "-cp",
            jar or flink_jar(),
            "OnLoopback",
            "org.apache.beam.runners.flink.FlinkJobServerDriver",
        ]
        command += ["--job-host=localhost", f"--job-port={port}", f"--flink-master={master}"]
        command += ["--artifact-port=0", "--expansion-port=0", f"--flink-conf-dir={folder}"]
    with running(runner, *command):
        wait_until(runner, lambda: is_open(port))
        yield f"localhost:{port}"


def fresh_folder(name: str) -> Path:
    shutil.rmtree(WORK / name, ignore_errors=True)
    (WORK / name).mkdir(parents=True)
    return WORK / name


@dataclass
class Cluster:
    master: str
    task_managers: list[subprocess.Popen[bytes]]

    def get(self, path: str, method: str = "GET") -> dict[str, Any]:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        request = urllib.request.Request(f"http://{self.master}/{path}", method=method)
        with direct.open(request, timeout=30) as response:
            return dict(json.load(response))

    def seconds_of_last_job(self) -> float:
        last = max(self.get("jobs/overview")["jobs"], key=lambda job: job["start-time"])
        return float(last["duration"] / 1000)

    def running_jobs(self) -> list[str]:
        return [job["jid"] for job in self.get("jobs/overview")["jobs"] if job["end-time"] < 0]

    def cancel_jobs(self) -> None:
        for job in self.running_jobs():
            self.get(f"jobs/{job}?mode=cancel", "PATCH")
        wait_until("the jobs to be cancelled", lambda: not self.running_jobs())


@contextmanager
def flink_cluster(
    slots_each: int, task_managers: int = 2, retries: int = 10, is_brief: bool = False
) -> Iterator[Cluster]:
    """A standalone cluster on loopback: a job manager and task managers, each a process."""
    folder, rest_port = fresh_folder("cluster"), free_port()
    # Flink's start scripts would work out the sizes.
    memory = {
        "framework.heap.size": "128m",
        "framework.off-heap.size": "128m",
        "task.heap.size": "1536m",
        "task.off-heap.size": "0m",
        "managed.size": "512m",
        "network.min": "512m",
        "network.max": "512m",
        "jvm-metaspace.size": "256m",
        "jvm-overhead.min": "192m",
        "jvm-overhead.max": "192m",
    }
    hosts = ["jobmanager.rpc.address", "jobmanager.bind-host", "rest.address", "rest.bind-address"]
    hosts += ["taskmanager.host", "taskmanager.bind-host"]
    settings = {
        **dict.fromkeys(hosts, "localhost"),
        **{f"taskmanager.memory.{name}": size for name, size in memory.items()},
        "jobmanager.rpc.port": free_port(),
        "rest.port": rest_port,
        "taskmanager.cpu.cores": 1.0,
        "taskmanager.numberOfTaskSlots": slots_each,
        "cluster.evenly-spread-out-slots": "true",
        "taskmanager.network.sort-shuffle.min-buffers": 64,
        "heartbeat.interval": 2000,
        # A busy machine must not look like a dead one.
        **{f"pekko.{name}timeout": "120s" for name in ["ask.", "tcp.", "lookup."]},
        "restart-strategy.type": "fixed-delay",
        "restart-strategy.fixed-delay.attempts": retries,
        "restart-strategy.fixed-delay.delay": "3s",
    }
    (folder / "config.yaml").write_text("".join(f"{k}: {v}\n" for k, v in settings.items()))

    def start(
        name: str, main_class: str, *flags: str
    ) -> AbstractContextManager[subprocess.Popen[bytes]]:
        java = [
            *JAVA,
            "-Xmx1700m",
            PATIENT_START,
            *flags,
            f"-Djava.io.tmpdir={folder}",
            "-cp",
            flink_jar(),
        ]
        return running(
            name, *java, "OnLoopback", f"org.apache.flink.runtime.{main_class}", "-c", folder
        )

    with ExitStack() as stack:
        stack.enter_context(
            start(
                "job-manager",
                "entrypoint.StandaloneSessionClusterEntrypoint",
                QUICK_COMPILER,
            )
        )
        flags = [QUICK_COMPILER] * is_brief
        workers = [
            start(f"task-manager-{n + 1}", "taskexecutor.TaskManagerRunner", *flags)
            for n in range(task_managers)
        ]
        cluster = Cluster(f"localhost:{rest_port}", list(map(stack.enter_context, workers)))
        wait_until(
            "the cluster", lambda: cluster.get("overview")["taskmanagers"] == len(workers), 400
        )
        yield cluster
