"""Our jobs on Polars: `polars_jobs.py JOB PAIRS KEYS`, or `polars_jobs.py LESSON FILE`.

Like `throughput/`, it prints the median seconds and the total of the results.
"""

import sys
import time

import numpy as np
import polars as pl


def pairs(job: str, count: int, keys: int) -> pl.DataFrame:
    index = np.arange(count, dtype=np.uint64)
    mixed = index * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> np.uint64(29))) * np.uint64(0xBF58476D1CE4E5B9) >> np.uint64(20)
    key = mixed % np.uint64(keys)
    if job == "hot-key":
        key[index % 10 != 0] = 0
    frame = pl.DataFrame({"key": key, "value": (index % 3600).astype(np.float64)})
    if job == "text-keys":
        return frame.with_columns(key=pl.format("station-{}", "key"))
    return frame


def per_key(job: str, count: int, keys: int) -> pl.LazyFrame:
    value = pl.col("value")
    results = {"count": value.len(), "sum": value.sum(), "min": value.min(), "max": value.max()}
    groups = [pl.col("key"), *([(value // 60).alias("window")] if job == "windows" else [])]
    return pairs(job, count, keys).lazy().group_by(groups).agg(results.get(job, value.mean()))


def word_count(file: str) -> pl.LazyFrame:
    lines = pl.scan_csv(file, has_header=False, separator="\0", schema={"line": pl.String})
    words = pl.col("line").str.to_lowercase().str.extract_all(r"\w+").explode()
    return lines.select(word=words).group_by("word").agg(value=pl.len())


def sensor_report(file: str) -> pl.LazyFrame:
    schema = pl.Schema({"station": pl.String(), "time": pl.Int64(), "celsius": pl.Float64()})
    celsius = pl.col("celsius")
    return (
        pl.scan_csv(file, has_header=False, schema=schema, ignore_errors=True)
        .filter(celsius.is_between(-100, 100), pl.col("time").is_between(0, 4_102_444_799))
        .group_by(pl.col("station").str.strip_chars().str.to_lowercase(), pl.col("time") // 86400)
        .agg(
            value=pl.len(),
            sum=celsius.sum(),
            mean=celsius.mean(),
            min=celsius.min(),
            max=celsius.max(),
        )
    )


def main() -> None:
    match sys.argv[1:]:
        case ["word-count", file]:
            query = word_count(file)
        case ["sensor-report", file]:
            query = sensor_report(file)
        case [job, count, keys]:
            query = per_key(job, int(count), int(keys))
        case _:
            raise SystemExit(__doc__)
    runs = []
    for _ in range(5):
        start = time.perf_counter()
        total = query.collect()["value"].sum()
        runs.append((time.perf_counter() - start, total))
    print(*sorted(runs)[2])


if __name__ == "__main__":
    main()
