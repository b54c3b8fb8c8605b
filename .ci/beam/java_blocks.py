"""Compiles each ```java block of the lessons' READMEs, as printed, and runs it on DirectRunner.

java/Claims.java runs with them.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import jvm
from pages import ROOT, blocks, chosen_lessons

# The blocks get the imports that learners are told to write, on one line.
IMPORTS = blocks(ROOT / "docs/beam.md", "java")[0][1].replace("\n", " ")


def main() -> None:
    pages = [lesson / "README.md" for lesson in chosen_lessons(__doc__)]
    with TemporaryDirectory() as folder:
        sources = []
        for page in pages:
            for line, code in blocks(page, "java"):
                if "PAssert." not in code and "assert " not in code:
                    raise SystemExit(f"error: {page}:{line}: the Java block asserts nothing")
                name = f"{page.resolve().parent.name}_line_{line}".replace("-", "_")
                sources.append(Path(folder, f"In_{name}.java"))
                sources[-1].write_text(as_class(f"In_{name}", line, code), encoding="utf-8")
        sources.append(jvm.SOURCES / "Claims.java")
        jvm.run([jvm.SOURCES / "Blocks.java", *sources], "Blocks", *(it.stem for it in sources))


def as_class(name: str, line: int, code: str) -> str:
    """The block keeps its line numbers, so that an error points into the README."""
    start, end = "Pipeline p = Pipeline.create();", "Blocks.run(p);"
    if start in code:
        if "p.run().waitUntilFinish();" not in code:
            raise SystemExit(f"error: {name}: the Java block creates a pipeline but never runs it")
        start = end = ""
    head = f"{IMPORTS} public class {name} {{ public static void run() throws Exception {{ {start}"
    return head + "\n" * (line - 1) + code + end + "}}\n"


if __name__ == "__main__":
    main()
