"""An input for the capstone."""

import random
from pathlib import Path

DIFFERENT_LINES = 100_000
STATIONS = ["beach", "harbour", "hut", "summit"]


def write_readings(file: Path, lines: int) -> None:
    """One line in a hundred is bad. Quarters add up exactly, so every order gives one report."""
    dice = random.Random(1)

    def line() -> str:
        celsius = "NaN" if dice.random() < 0.01 else dice.randrange(-120, 160) / 4
        return f"{dice.choice(STATIONS)},{1767225600 + dice.randrange(3 * 86400)},{celsius}\n"

    piece = [line() for _ in range(DIFFERENT_LINES)]
    with file.open("w") as output:
        for start in range(0, lines, DIFFERENT_LINES):
            output.writelines(piece[: lines - start])
