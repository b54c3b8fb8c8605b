"""Holds docs/transforms.md against mini-pipeline, the lessons and their solutions."""

import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/transforms.md").read_text()
LIBRARY = ROOT / "lessons/shared/mini-pipeline/src"


def lessons_by_name() -> dict[str, str]:
    """Each name as one would search for it, with its lesson as `SECTION/ID`."""
    lines = re.findall(
        r"^- (`.*?`):.*?\]\(\.\./lessons/(\S+)/README", PAGE, re.MULTILINE | re.DOTALL
    )
    named = [(name, at) for names, at in lines for name in re.findall(r"`([\w:!]+)[^`]*`", names)]
    lessons = dict(named)
    for name, lesson in named:
        if re.search(r"::\w+_", name):
            lessons.setdefault(name.split("::")[1], lesson)
    return lessons


def prelude() -> set[str]:
    module = (LIBRARY / "lib.rs").read_text().split("pub mod prelude {")[1].split("\n}")[0]
    return set(re.findall(r"\b[A-Z]\w*", re.sub("//.*", "", module)))


def printed(lesson: Path) -> str:
    """The Rust that a lesson's page shows."""
    text = (lesson / "README.md").read_text().split("## In Apache Beam")[0]
    spans = re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL)
    return "\n".join([*spans, (lesson / ".starter.rs").read_text()])


def faults() -> Iterator[str]:
    listed, types = lessons_by_name(), prelude()
    sources = "".join(file.read_text() for file in LIBRARY.glob("[ct]*/*.rs"))
    functions = set(re.findall(r"pub fn (\w+_\w+)", sources))
    words, wanted = {}, set(types)
    for solution in sorted(ROOT.glob("solutions/[!.]*/*/task.rs")):
        place = solution.parent.relative_to(ROOT / "solutions").as_posix()
        code = printed(ROOT / "lessons" / place)
        answer = re.sub("//.*", "", solution.read_text())
        words[place] = set(re.findall(r"\w+", code + answer))
        wanted |= {it for it in re.findall(r"\w+::\w+", code) if it.split("::")[0] in types}
        wanted |= functions & set(re.findall(r"\w+", code))
        for body in re.findall(r"^pub fn .*?\{\n(.*?)^\}", answer, re.MULTILINE | re.DOTALL):
            if "".join(body.split()).removeprefix("input") in "".join(PAGE.split()):
                yield f"docs/transforms.md shows the answer to {place}"
    for name in sorted(wanted - listed.keys()):
        yield f"docs/transforms.md has no line for {name}"
    for name, place in listed.items():
        users = [it for it in words if words[it] >= set(re.findall(r"\w+", name))]
        prose = (ROOT / "lessons" / place / "README.md").read_text()
        if users and place not in users and f" {name.lower()} " not in prose:
            yield f"docs/transforms.md sends {name} to {place}, but it is used in {users[:3]}"
