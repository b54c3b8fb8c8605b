"""Reads the built book in Chromium: what a phone and a desktop show, and where search leads."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import reference

SMALLEST_LETTER = 10

# Each picture and table of a page: its first words, its letters' size, and how much is out of view.
MEASURE = """async () => {
    await document.fonts.ready;
    const all = document.querySelectorAll(".picture, pre > .language-text, .table-wrapper, html");
    return [...all].map((box) => {
        const svg = box.matches(".picture") && box.querySelector("svg");
        const scale = svg ? svg.getScreenCTM().a : 1;
        const letters = box.matches("html") ? box.querySelector("main") : svg || box;
        const beyond = box.getBoundingClientRect().right - innerWidth;
        return [
            letters.textContent.trim().split(/\\s+/).slice(0, 5).join(" "),
            parseFloat(getComputedStyle(letters).fontSize) * scale,
            Math.max(box.scrollWidth - box.clientWidth, beyond),
        ];
    });
}"""


def layout_faults(page: Page, site: Path) -> Iterator[str]:
    files = [file for file in sorted(site.rglob("*.html")) if file.name != "toc.html"]
    for width in (375, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        sizes = []
        for file in files:
            page.goto(file.as_uri())
            where = f"{file.relative_to(site)} at {width} px"
            for words, size, hidden in page.evaluate(MEASURE):
                sizes.append(size)
                if size < SMALLEST_LETTER or hidden >= 1:
                    yield f"{where}: '{words}' has {size:.1f} px letters and hides {hidden:.0f} px"
            for name in ("Python", "Java"):
                block = f"pre > .language-{name.lower()}"
                labelled = page.locator(f".language:text-is('{name}') + {block}")
                if labelled.count() != page.locator(block).count():
                    yield f"{where}: a block of {name} has no label"
        print(
            f"At {width} px: {len(files)} pages, {len(sizes) - len(files)} pictures and tables, "
            f"smallest letters {min(sizes):.1f} px"
        )


def search_faults(page: Page, site: Path) -> Iterator[str]:
    page.goto((site / "index.html").as_uri())
    page.keyboard.press("s")
    lessons = reference.lessons_by_name()
    for name, lesson in lessons.items():
        page.fill("#mdbook-searchbar", name)
        page.keyboard.press("End")
        page.locator("#mdbook-searchresults-header", has_text=f"'{name}'").wait_for()
        links = page.locator("#mdbook-searchresults a").evaluate_all("all => all.map(a => a.href)")
        found = [link.split("?")[0].removeprefix(site.as_uri() + "/") for link in links[:2]]
        if found != [f"{lesson}.html", "docs.transforms.html"]:
            yield f"a search for {name} gives {found}, not {lesson} and then the reference"
    print(f"Searched for {len(lessons)} names")


def main() -> None:
    site = Path(sys.argv[1]).resolve()
    faults = list(reference.faults())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))
        faults += [*search_faults(page, site), *layout_faults(page, site)]
    if faults:
        sys.exit("\n".join(f"error: {fault}" for fault in faults))


if __name__ == "__main__":
    main()
