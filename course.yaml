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
