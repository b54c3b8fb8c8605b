# The course: its sections and lessons, in order. Lesson `mean` of section `aggregation` lives in
# lessons/aggregation/mean, and its solution in solutions/aggregation/mean.
version: 1
title: Pipeline Katas

limits:
  test_seconds: 10 # all of a lesson's cases, without the build
  compile_seconds: 120 # one answer, without its dependencies
  memory_mib: 2048
  output_kib: 1024

sections:
  - id: aggregation
    title: Aggregation
    lessons:
      - { id: count, title: Count, points: 10 }
      - { id: sum, title: Sum, points: 10 }
      - { id: mean, title: Mean, points: 10 }
      - { id: min, title: Min, points: 10 }
      - { id: max, title: Max, points: 10 }

  - id: elements
    title: Elements
    lessons:
      - { id: first-pipeline, title: A first pipeline, points: 10 }
      - { id: map, title: Map, points: 10 }
      - { id: filter, title: Filter, points: 10 }
      - { id: flat-map, title: Flat map, points: 10 }
      - { id: par-do, title: ParDo, points: 10 }
      - { id: read-text, title: Reading text, points: 10 }
      - { id: write-text, title: Writing text, points: 10 }

  - id: keys
    title: Keys
    lessons:
      - { id: with-keys, title: With keys, points: 10 }
      - { id: count-per-element, title: Count per element, points: 10 }
      - { id: count-per-key, title: Count per key, points: 10 }
      - { id: sum-per-key, title: Sum per key, points: 10 }
      - { id: mean-per-key, title: Mean per key, points: 10 }
      - { id: min-max-per-key, title: Min and max per key, points: 10 }
      - { id: group-by-key, title: Group by key, points: 10 }
      - { id: co-group-by-key, title: Co-group by key, points: 10 }
      - { id: word-count, title: Word count, points: 10 }

  - id: combiners
    title: Combiners
    lessons:
      - { id: binary-fn, title: A binary function, points: 20 }
      - { id: count-fn, title: Your own Count, points: 20 }
      - { id: mean-fn, title: Your own Mean, points: 20 }
      - { id: sum-fn, title: A sum that survives overflow, points: 20 }
      - { id: float-max, title: Float max, points: 20 }
      - { id: weighted-mean, title: Weighted mean, points: 20 }
      - { id: variance, title: Variance, points: 20 }
      - { id: top-n, title: Top N, points: 20 }
      - { id: distinct-count, title: Distinct count, points: 20 }
      - { id: accumulator-coder, title: An accumulator coder, points: 20 }

  - id: options
    title: Combine's options
    lessons:
      - { id: defaults, title: Empty input and defaults, points: 10 }
      - { id: mean-side-input, title: The mean as a side input, points: 10 }
      - { id: hot-keys, title: Hot keys, points: 10 }

  - id: sketches
    title: Samples and sketches
    lessons:
      - { id: distinct, title: "Distinct, keys and values", points: 10 }
      - { id: fair-sample, title: A fair sample, points: 20 }
      - { id: approx-distinct, title: An approximate distinct count, points: 20 }
      - { id: approx-quantiles, title: Approximate quantiles, points: 20 }

  - id: testing
    title: Testing
    lessons:
      - { id: write-a-test, title: Write the test, points: 20 }

  - id: shapes
    title: Shapes
    lessons:
      - { id: flatten, title: Flatten, points: 10 }
      - { id: partition, title: Partition, points: 10 }
      - { id: branching, title: Branching and tee, points: 10 }
      - { id: map-side-input, title: A map as a side input, points: 10 }
      - { id: several-outputs, title: Several outputs, points: 10 }
      - { id: composite, title: A composite transform, points: 10 }

  - id: time
    title: Time
    lessons:
      - { id: timestamps, title: Timestamps, points: 10 }
      - { id: latest-per-key, title: Latest per key, points: 10 }
      - { id: fixed-windows, title: Fixed windows, points: 10 }
      - { id: sliding-windows, title: Sliding windows, points: 10 }
      - { id: sessions, title: Sessions, points: 10 }
      - { id: global-under-windows, title: A global result under windows, points: 10 }
      - { id: window-report, title: A report by window, points: 10 }

  - id: streams
    title: Streams
    lessons:
      - { id: watermarks, title: Watermarks, points: 10 }
      - { id: early-triggers, title: Early triggers, points: 10 }
      - { id: accumulation-modes, title: Accumulation modes, points: 10 }
      - { id: late-data, title: Late data, points: 10 }
      - { id: processing-time, title: Processing time, points: 10 }
      - { id: composite-triggers, title: Composite triggers, points: 10 }
      - { id: late-sessions, title: Late sessions, points: 10 }
      - { id: stream-join, title: Joining two streams, points: 10 }

  - id: state
    title: State
    lessons:
      - { id: dofn-lifecycle, title: "A DoFn's lifecycle", points: 10 }
      - { id: metrics, title: Metrics, points: 10 }
      - { id: drop-duplicates, title: Dropping duplicates, points: 10 }
      - { id: timers, title: Timers, points: 20 }

  - id: capstone
    title: Capstone
    lessons:
      - { id: sensor-report, title: The sensor report, points: 50 }
      - { id: live-dashboard, title: The live dashboard, points: 50 }
      - { id: on-a-cluster, title: On a cluster, points: 30 }
