"""The Mean kata as a script on Python Beam, for `commands.py` to time."""

import apache_beam as beam
from apache_beam.runners.portability.fn_api_runner.fn_runner import FnApiRunner
from apache_beam.testing.util import assert_that, equal_to
from apache_beam.transforms.combiners import Mean

with beam.Pipeline(runner=FnApiRunner()) as pipeline:
    mean = pipeline | beam.Create(range(1, 11)) | Mean.Globally()
    assert_that(mean, equal_to([5.5]))
