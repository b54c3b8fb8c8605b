"""Compiles the Go column of docs/beam.md's tables, and runs what that page says of Go."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from pages import ROOT

PAGE = ROOT / "docs/beam.md"
PACKAGES = {
    "beam": "",
    "debug": "/x/debug",
    "textio": "/io/textio",
    "window": "/core/graph/window",
    "trigger": "/core/graph/window/trigger",
    **{name: f"/transforms/{name}" for name in ["filter", "stats", "top"]},
    **{name: f"/testing/{name}" for name in ["passert", "teststream"]},
}
# Go has no statement that takes a type and a function alike.
TYPES = {"beam.EventTime", "beam.PaneInfo", "beam.SideInput"}


def main() -> None:
    names = list(go_column(PAGE.read_text(encoding="utf-8")))
    if not names:
        raise SystemExit(f"error: {PAGE} has no table whose last column is Go")
    if not shutil.which("go"):
        raise SystemExit("error: go is missing; install the version in .ci/beam/go/go.mod")
    # The same folder each time lets Go reuse what it has built.
    module = ROOT / "target/beam-go"
    shutil.copytree(Path(__file__).parent / "go", module, dirs_exist_ok=True)
    (module / "names.go").write_text(source(names), encoding="utf-8")
    run = subprocess.run(
        ["go", "run", "."], cwd=module, capture_output=True, text=True, check=False
    )
    if run.returncode:
        raise SystemExit(f"error: the Go of {PAGE} failed\n{run.stderr}")
    print(f"{len(names)} Go names compiled.")


def go_column(page: str) -> Iterator[tuple[int, str]]:
    """Each piece of code in the column, with its line."""
    in_table = False
    for number, line in enumerate(page.splitlines(), 1):
        in_table = line.endswith("| Go |") or (in_table and line.startswith("|"))
        if in_table:
            yield from ((number, name) for name in re.findall("`(.+?)`", line.split("|")[-2]))


def source(names: list[tuple[int, str]]) -> str:
    root = "github.com/apache/beam/sdks/v2/go/pkg/beam"
    imports = "".join(f'import "{root}{path}"\n' for path in PACKAGES.values())
    # A `//line` comment makes the compiler point into the page.
    body = "".join(f"//line {PAGE}:{line}\n{statement(name)}\n" for line, name in names)
    parameters = "t func(beam.Scope, beam.PCollection), s beam.Scope, input beam.PCollection"
    return f"package main\n{imports}func _({parameters}) {{\n{body}}}\n"


def statement(name: str) -> str:
    if name in TYPES:
        return f"var _ {name}"
    if name.endswith(")"):
        return name
    return f"_ = {name}" if "." in name else f"_ = methods{{}}.{name}"


if __name__ == "__main__":
    main()
