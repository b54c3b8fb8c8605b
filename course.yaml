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

  - id: testing
    title: Testing
    lessons:
      - { id: write-a-test, title: Write the test, points: 20 }
