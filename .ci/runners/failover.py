"""Runs the capstone on a standalone Flink cluster, and kills a task manager in mid-job."""

import os
import subprocess

from readings import write_readings
from servers import WORK, Cluster, call, example, flink_cluster, solved_course, wait_until

LINES = 2_000_000


def main() -> None:
    solved_course()
    # Unoptimised, so that the job is long enough to be hit.
    program, file = example("sensor-report"), WORK / "readings.csv"
    write_readings(file, LINES)
    expected = call(program, file)

    with flink_cluster(slots_each=2) as cluster:
        options = f"--runner=flink --flink_master={cluster.master} --parallelism=2"
        environment = {**os.environ, "PIPELINE_OPTIONS": options}
        with subprocess.Popen([program, file], env=environment, stdout=subprocess.PIPE) as job:
            wait_until("both task managers to read", lambda: len(readers(cluster)) == 2, 300)
            cluster.task_managers[0].kill()
            report = job.communicate(timeout=900)[0].decode()
        attempts = [task["attempt"] for task in reading_tasks(cluster)]
        if job.returncode != 0 or report != expected:
            raise SystemExit(
                f"error: the report differs:\n{report}\nfrom the local one:\n{expected}"
            )
        if max(attempts) == 0:
            raise SystemExit("error: the job was not retried, so the kill came too late")
    file.unlink()
    print(f"The report on {LINES:,} lines is right. The reading tasks' retries: {attempts}.")


def reading_tasks(cluster: Cluster) -> list[dict[str, int]]:
    tasks = []
    for job in cluster.get("jobs")["jobs"]:
        for vertex in cluster.get(f"jobs/{job['id']}").get("vertices", []):
            if "ParDo(Parse)" in vertex["name"]:
                tasks += cluster.get(f"jobs/{job['id']}/vertices/{vertex['id']}")["subtasks"]
    return tasks


def readers(cluster: Cluster) -> set[object]:
    """The task managers that have been reading lines for some seconds."""
    tasks = reading_tasks(cluster)
    busy = [task for task in tasks if str(task["status"]) == "RUNNING" and task["duration"] > 4000]
    return {task["taskmanager-id"] for task in busy}


if __name__ == "__main__":
    main()
