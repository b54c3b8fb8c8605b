"""Finds the lessons' pages and the code blocks in them."""

import argparse
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def chosen_lessons(description: str | None) -> list[Path]:
    """The folders on the command line, or else every lesson and the template for new ones."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folders", nargs="*", type=Path, help="lesson folders; by default all")
    crates = sorted(manifest.parent for manifest in ROOT.glob("lessons/*/*/Cargo.toml"))
    lessons = [crate for crate in crates if crate.parent.name != "shared"]
    folders: list[Path] = parser.parse_args().folders
    return folders or [*lessons, ROOT / "solutions/.template/lesson"]


def blocks(page: Path, language: str) -> list[tuple[int, str]]:
    """Each block with the number of its first line. A page without any ends the check."""
    try:
        text = page.read_text(encoding="utf-8")
    except OSError as error:
        raise SystemExit(f"error: {page}: {error.strerror}") from error
    found = re.finditer(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    numbered = [(text.count("\n", 0, block.start(1)) + 1, block[1]) for block in found]
    if not numbered:
        raise SystemExit(f"error: {page} has no ```{language} block under 'In Apache Beam'")
    return numbered
