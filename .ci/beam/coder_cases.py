"""Accumulators, and the bytes that Beam's coders make of them."""

import math
from collections.abc import Iterator
from random import Random

from apache_beam.coders import coders, slow_stream

from cases import Case


def generate(seed: int) -> Iterator[Case]:
    random = Random(seed)
    # Both sides of each point where a varint grows, up to the largest count that Java can hold.
    counts = [2**bits + step for bits in range(0, 63, 7) for step in (-1, 0)] + [2**63 - 1]
    counts += [random.getrandbits(bits) for bits in range(1, 64)]
    sums = [0.0, -0.0, math.inf, -math.inf, math.nan, 5e-324]
    sums += [math.ldexp(random.uniform(-1, 1), random.randint(-999, 999)) for _ in counts[6:]]

    for count, total in zip(counts, sums, strict=True):
        yield case("count_coder", [count], coders.VarIntCoder().encode(count))
        yield case("mean_coder", [count, total], mean_bytes(count, total))


def case(name: str, accumulator: list[float], encoded: bytes) -> Case:
    return {"transform": name, "input": accumulator, "output": [encoded.hex()]}


def mean_bytes(count: int, total: float) -> bytes:
    """Java's layout for Mean, put together from the parts that Python's SDK has."""
    stream = slow_stream.OutputStream()
    stream.write_bigendian_int64(count)
    stream.write(coders.FloatCoder().encode(total))
    return bytes(stream.get())
